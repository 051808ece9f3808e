Cultist:
  hp: {0: [48, 54], 7: [50, 56]}
  pattern:
    - opening: [Incantation]
      cycle: [Dark Strike]
  moves:
    Incantation: {id: 3, intent: BUFF, gain: {Ritual: {0: 3, 2: 4, 17: 5}}}
    Dark Strike: {id: 1, intent: ATTACK, damage: 6}

JawWorm:
  name: Jaw Worm
  hp: {0: [40, 44], 7: [42, 46]}
  text: In a pack, each starts with [move:Bellow] already in effect.
  pattern:
    - {when: {in_pack: false}, opening: [Chomp]}
    - odds:
        - {percent: 25, move: Chomp, limit: 1, instead: {either: [Bellow, Thrash], chance: 0.5625}}
        - {percent: 30, move: Thrash, limit: 2, instead: {either: [Chomp, Bellow], chance: 0.357}}
        - {percent: 45, move: Bellow, limit: 1, instead: {either: [Chomp, Thrash], chance: 0.416}}
  moves:
    Chomp: {id: 1, intent: ATTACK, damage: {0: 11, 2: 12}}
    Bellow: {id: 2, intent: DEFEND_BUFF, block: {0: 6, 17: 9}, gain: {Strength: {0: 3, 2: 4, 17: 5}}}
    Thrash: {id: 3, intent: ATTACK_DEFEND, damage: 7, block: 5}

FuzzyLouseNormal:
  name: Louse
  hp: {0: [10, 15], 7: [11, 16]}
  rolled_powers: &curl {Curl Up: {0: [3, 7], 7: [4, 8], 17: [9, 12]}}
  pattern:
    - odds:
        - {percent: 25, move: Grow, limit: {0: 2, 17: 1}}
        - {percent: 75, move: Bite, limit: 2}
  moves:
    Bite: &bite {id: 3, intent: ATTACK, damage_roll: {0: [5, 7], 2: [6, 8]}}
    Grow: {id: 4, intent: BUFF, gain: {Strength: {0: 3, 17: 4}}}

FuzzyLouseDefensive:
  name: Louse
  hp: {0: [11, 17], 7: [12, 18]}
  rolled_powers: *curl
  pattern:
    - odds:
        - {percent: 25, move: Spit Web, limit: {0: 2, 17: 1}}
        - {percent: 75, move: Bite, limit: 2}
  moves:
    Bite: *bite
    Spit Web: {id: 4, intent: DEBUFF, inflict: {Weakened: 2}}

AcidSlime_S:
  name: Acid Slime (S)
  hp: {0: [8, 12], 7: [9, 13]}
  pattern:
    - opening: [{0: {either: [Tackle, Lick]}, 17: Lick}]
    - {move: Tackle, limit: 1, instead: Lick}
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: {0: 3, 2: 4}}
    Lick: {id: 2, intent: DEBUFF, inflict: {Weakened: 1}}

AcidSlime_M:
  name: Acid Slime (M)
  hp: {0: [28, 32], 7: [29, 34]}
  pattern:
    - odds:
        - {percent: {0: 30, 17: 40}, move: Corrosive Spit, limit: 2, instead: {either: [Tackle, Lick]}}
        - {percent: 40, move: Tackle, limit: {0: 1, 17: 2}, instead: {either: [Corrosive Spit, Lick], chance: {0: 0.4, 17: 0.5}}}
        - {percent: {0: 30, 17: 20}, move: Lick, limit: {0: 2, 17: 1}, instead: {either: [Corrosive Spit, Tackle], chance: 0.4}}
  moves:
    Corrosive Spit: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 7, 2: 8}, discard_pile: {Slimed: 1}}
    Tackle: {id: 2, intent: ATTACK, damage: {0: 10, 2: 12}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Weakened: 1}}

AcidSlime_L:
  name: Acid Slime (L)
  hp: {0: [65, 69], 7: [68, 72]}
  powers: {Split: null}
  pattern:
    - odds:
        - {percent: {0: 30, 17: 40}, move: Corrosive Spit, limit: 2, instead: {either: [Tackle, Lick], chance: {17: 0.6}}}
        - {percent: {0: 40, 17: 30}, move: Tackle, limit: {0: 1, 17: 2}, instead: {either: [Corrosive Spit, Lick], chance: {0: 0.4, 17: 0.6}}}
        - {percent: 30, move: Lick, limit: {0: 2, 17: 1}, instead: {either: [Corrosive Spit, Tackle], chance: 0.4}}
  moves:
    Corrosive Spit: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 11, 2: 12}, discard_pile: {Slimed: 2}}
    Tackle: {id: 2, intent: ATTACK, damage: {0: 16, 2: 18}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Weakened: 2}}
    Split: {id: 3, intent: UNKNOWN, note: "Divides into a pair of [monster:AcidSlime_M], each with its current HP."}

SpikeSlime_S:
  name: Spike Slime (S)
  hp: {0: [10, 14], 7: [11, 15]}
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: {0: 5, 2: 6}}

SpikeSlime_M:
  name: Spike Slime (M)
  hp: {0: [28, 32], 7: [29, 34]}
  pattern: &spike
    - odds:
        - {percent: 30, move: Flame Tackle, limit: 2}
        - {percent: 70, move: Lick, limit: {0: 2, 17: 1}}
  moves:
    Flame Tackle: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 10}, discard_pile: {Slimed: 1}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Frail: 1}}

SpikeSlime_L:
  name: Spike Slime (L)
  hp: {0: [64, 70], 7: [67, 73]}
  powers: {Split: null}
  pattern: *spike
  moves:
    Flame Tackle: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 16, 2: 18}, discard_pile: {Slimed: 2}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Frail: {0: 2, 17: 3}}}
    Split: {id: 3, intent: UNKNOWN, note: "Divides into a pair of [monster:SpikeSlime_M], each with its current HP."}

FungiBeast:
  name: Fungi Beast
  hp: {0: [22, 28], 7: [24, 28]}
  powers: {Spore Cloud: 2}
  pattern:
    - odds:
        - {percent: 60, move: Bite, limit: 2}
        - {percent: 40, move: Grow, limit: 1}
  moves:
    Bite: {id: 1, intent: ATTACK, damage: 6}
    Grow: {id: 2, intent: BUFF, gain: {Strength: {0: 3, 2: 4, 17: 5}}}

Looter:
  hp: {0: [44, 48], 7: [46, 50]}
  powers: {Thievery: {0: 15, 17: 20}}
  text: Kill it to get your gold back.
  pattern:
    - opening: [Mug, Mug]
    - {when: {after: [Mug]}, either: [Smoke Screen, Lunge], chance: 0.5}
    - {when: {after: [Lunge]}, move: Smoke Screen}
    - Escape
  moves:
    Mug: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}}
    Lunge: {id: 4, intent: ATTACK, damage: {0: 12, 2: 14}}
    Smoke Screen: {id: 2, intent: DEFEND, block: 6}
    Escape: {id: 3, intent: ESCAPE, note: Leaves the fight.}

SlaverBlue:
  name: Slaver
  hp: {0: [46, 50], 7: [48, 52]}
  pattern:
    - odds:
        - {percent: 40, move: Rake, limit: {0: 2, 17: 1}}
        - {percent: 60, move: Stab, limit: 2}
  moves:
    Stab: {id: 1, intent: ATTACK, damage: {0: 12, 2: 13}}
    Rake: {id: 4, intent: ATTACK_DEBUFF, damage: {0: 7, 2: 8}, inflict: {Weakened: {0: 1, 17: 2}}}

SlaverRed:
  name: Slaver
  hp: {0: [46, 50], 7: [48, 52]}
  pattern:
    - opening: [Stab]
    - when: {unused: [Entangle]}
      odds:
        - {percent: 75, move: Scrape, limit: {0: 2, 17: 1}, instead: Stab}
        - {percent: 25, move: Entangle}
    - odds:
        - {percent: 55, move: Scrape, limit: {0: 2, 17: 1}}
        - {percent: 45, move: Stab, limit: 2}
  moves:
    Stab: {id: 1, intent: ATTACK, damage: {0: 13, 2: 14}}
    Entangle: {id: 2, intent: STRONG_DEBUFF, inflict: {Entangled: 1}}
    Scrape: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 9}, inflict: {Vulnerable: {0: 1, 17: 2}}}

GremlinWarrior:
  name: Mad Gremlin
  hp: {0: [20, 24], 7: [21, 25]}
  powers: {Angry: {0: 1, 17: 2}}
  moves:
    Scratch: {id: 1, intent: ATTACK, damage: {0: 4, 2: 5}}

GremlinThief:
  name: Sneaky Gremlin
  hp: {0: [10, 14], 7: [11, 15]}
  moves:
    Puncture: {id: 1, intent: ATTACK, damage: {0: 9, 2: 10}}

GremlinFat:
  name: Fat Gremlin
  hp: {0: [13, 17], 7: [14, 18]}
  moves:
    Smash: {id: 2, intent: ATTACK_DEBUFF, damage: {0: 4, 2: 5}, inflict: {Weakened: 1, Frail: {17: 1}}}

GremlinTsundere:
  name: Shield Gremlin
  hp: {0: [12, 15], 7: [13, 17]}
  pattern:
    - opening: [Protect]
    - {when: {after: [Shield Bash]}, move: Shield Bash}
    - {when: {allies: 0}, move: Shield Bash}
    - Protect
  moves:
    Protect: {id: 1, intent: DEFEND, amount: {0: 7, 7: 8, 17: 11}, note: "Gives a random ally {amount} [Block]."}
    Shield Bash: {id: 2, intent: ATTACK, damage: {0: 6, 2: 8}}

GremlinWizard:
  name: Gremlin Wizard
  hp: {0: [21, 25], 7: [22, 26]}
  pattern:
    - 0: {cycle: [Charging, Charging, Ultimate Blast, Charging]}
      17: {opening: [Charging, Charging], cycle: [Ultimate Blast]}
  moves:
    Charging: {id: 2, intent: UNKNOWN, note: Does nothing.}
    Ultimate Blast: {id: 1, intent: ATTACK, damage: {0: 25, 2: 30}}

GremlinNob:
  name: Gremlin Nob
  kind: elite
  hp: {0: [82, 86], 8: [85, 90]}
  pattern:
    - opening: [Bellow]
    - 0: {odds: [{percent: 33, move: Skull Bash}, {percent: 67, move: Rush, limit: 2}]}
      18: {move: Skull Bash, gap: 2, instead: Rush}
  moves:
    Bellow: {id: 3, intent: BUFF, gain: {Anger: {0: 2, 18: 3}}}
    Rush: {id: 1, intent: ATTACK, damage: {0: 14, 3: 16}}
    Skull Bash: {id: 2, intent: ATTACK_DEBUFF, damage: {0: 6, 3: 8}, inflict: {Vulnerable: 2}}

Lagavulin:
  kind: elite
  hp: {0: [109, 111], 8: [112, 115]}
  block: 8
  powers: {Metallicize: 8}
  numbers: {naps: 3}
  text: >-
    Wakes after {naps} turns or on losing HP, and then loses its [Metallicize]. In an event it
    starts awake, with [move:Siphon Soul].
  pattern:
    - {when: {asleep: true}, move: Sleep}
    - {move: Attack, limit: 2, instead: Siphon Soul}
  moves:
    Sleep: {id: 5, intent: SLEEP, note: Does nothing.}
    Stunned: {id: 4, intent: STUN, note: Does nothing.}
    Attack: {id: 3, intent: ATTACK, damage: {0: 18, 3: 20}}
    Siphon Soul: {id: 1, intent: STRONG_DEBUFF, inflict: {Dexterity: {0: -1, 18: -2}, Strength: {0: -1, 18: -2}}}

Sentry:
  kind: elite
  hp: {0: [38, 42], 8: [39, 45]}
  powers: {Artifact: 1}
  pattern:
    - opening: [{when: {in_middle: true}, move: Beam, instead: Bolt}]
    - {move: Beam, limit: 1, instead: Bolt}
  moves:
    Bolt: {id: 3, intent: DEBUFF, discard_pile: {Dazed: {0: 2, 18: 3}}}
    Beam: {id: 4, intent: ATTACK, damage: {0: 9, 3: 10}}

SlimeBoss:
  name: Slime Boss
  kind: boss
  hp: {0: [140, 140], 9: [150, 150]}
  powers: {Split: null}
  pattern:
    - cycle: [Goop Spray, Preparing, Slam]
  moves:
    Goop Spray: {id: 4, intent: STRONG_DEBUFF, discard_pile: {Slimed: {0: 3, 19: 5}}}
    Preparing: {id: 2, intent: UNKNOWN, note: Does nothing.}
    Slam: {id: 1, intent: ATTACK, damage: {0: 35, 4: 38}}
    Split:
      id: 3
      intent: UNKNOWN
      note: Becomes [monster:SpikeSlime_L] and [monster:AcidSlime_L], each with its current HP.

TheGuardian:
  name: The Guardian
  kind: boss
  hp: {0: [240, 240], 9: [250, 250]}
  powers: {Mode Shift: {0: 30, 9: 35, 19: 40}}
  text: When [power:Mode Shift] runs out, it switches to [move:Defensive Mode].
  pattern:
    - opening: [Charging Up]
    - {when: {after: [Charging Up]}, move: Fierce Bash}
    - {when: {after: [Fierce Bash]}, move: Vent Steam}
    - {when: {after: [Spin]}, move: Charging Up}
    - {when: {after: [Defensive Mode]}, move: Roll Attack}
    - {when: {after: [Roll Attack]}, move: Twin Slam}
    - Spin
  moves:
    Charging Up: {id: 6, intent: DEFEND, block: 9}
    Fierce Bash: {id: 2, intent: ATTACK, damage: {0: 32, 4: 36}}
    Vent Steam: {id: 7, intent: STRONG_DEBUFF, inflict: {Weakened: 2, Vulnerable: 2}}
    Spin: {id: 5, intent: ATTACK, damage: 5, hits: 4}
    Defensive Mode: {id: 1, intent: BUFF, gain: {Sharp Hide: {0: 3, 19: 4}}}
    Roll Attack: {id: 3, intent: ATTACK, damage: {0: 9, 4: 10}}
    Twin Slam:
      id: 4
      intent: ATTACK_BUFF
      damage: 8
      hits: 2
      amount: 10
      note: Loses [power:Sharp Hide] and regains [power:Mode Shift], {amount} higher than before.

Hexaghost:
  kind: boss
  hp: {0: [250, 250], 9: [264, 264]}
  pattern:
    - opening: [Activate, Divider]
      cycle: [Sear, Tackle, Sear, Kindle, Tackle, Sear, Inferno]
  moves:
    Activate: {id: 5, intent: UNKNOWN, note: Does nothing.}
    Divider: {id: 1, intent: ATTACK, hits: 6, amount: 12, extra: 1, note: "Hits {hits} times, each for {extra} plus your HP divided by {amount}."}
    Sear: {id: 4, intent: ATTACK_DEBUFF, damage: 6, discard_pile: {Burn: {0: 1, 19: 2}}}
    Tackle: {id: 2, intent: ATTACK, damage: {0: 5, 4: 6}, hits: 2}
    Kindle: {id: 3, intent: DEFEND_BUFF, block: 12, gain: {Strength: {0: 2, 19: 3}}}
    Inferno:
      id: 6
      intent: ATTACK_DEBUFF
      damage: {0: 2, 4: 3}
      hits: 6
      discard_pile: {Burn: 3}
      note: Upgrades every [card:Burn] in your draw and discard piles, and all that it adds from now on.
