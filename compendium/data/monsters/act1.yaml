Cultist:
  hp: {0: [48, 54], 7: [50, 56]}
  text: Buffs itself once, then attacks every turn, harder each time.
  moves:
    Incantation: {id: 3, intent: BUFF, gain: {Ritual: {0: 3, 2: 4, 17: 5}}}
    Dark Strike: {id: 1, intent: ATTACK, damage: 6}

JawWorm:
  name: Jaw Worm
  hp: {0: [40, 44], 7: [42, 46]}
  text: >-
    Opens with its plain attack, then picks at random, favouring its buff. Only its [Block]ing attack
    can come twice in a row. In a pack of three, each starts with its buff already in effect.
  moves:
    Chomp: {id: 1, intent: ATTACK, damage: {0: 11, 2: 12}}
    Bellow: {id: 2, intent: DEFEND_BUFF, block: {0: 6, 17: 9}, gain: {Strength: {0: 3, 2: 4, 17: 5}}}
    Thrash: {id: 3, intent: ATTACK_DEFEND, damage: 7, block: 5}

FuzzyLouseNormal:
  name: Louse
  hp: {0: [10, 15], 7: [11, 16]}
  rolled_powers: &curl {Curl Up: {0: [3, 7], 7: [4, 8], 17: [9, 12]}}
  text: Mostly attacks, at most twice in a row, and sometimes gains [Strength].
  moves:
    Bite: &bite {id: 3, intent: ATTACK, damage_roll: {0: [5, 7], 2: [6, 8]}}
    Grow: {id: 4, intent: BUFF, gain: {Strength: {0: 3, 17: 4}}}

FuzzyLouseDefensive:
  name: Louse
  hp: {0: [11, 17], 7: [12, 18]}
  rolled_powers: *curl
  text: Mostly attacks, at most twice in a row, and sometimes inflicts [power:Weakened].
  moves:
    Bite: *bite
    Spit Web: {id: 4, intent: DEBUFF, inflict: {Weakened: 2}}

AcidSlime_S:
  name: Acid Slime (S)
  hp: {0: [8, 12], 7: [9, 13]}
  text: Alternates its two moves. From [term:Ascension] 17 it always opens with the debuff.
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: {0: 3, 2: 4}}
    Lick: {id: 2, intent: DEBUFF, inflict: {Weakened: 1}}

AcidSlime_M:
  name: Acid Slime (M)
  hp: {0: [28, 32], 7: [29, 34]}
  text: Picks at random, never the same move three times in a row.
  moves:
    Corrosive Spit: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 7, 2: 8}, discard_pile: {Slimed: 1}}
    Tackle: {id: 2, intent: ATTACK, damage: {0: 10, 2: 12}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Weakened: 1}}

AcidSlime_L:
  name: Acid Slime (L)
  hp: {0: [65, 69], 7: [68, 72]}
  powers: {Split: null}
  text: Picks at random, never the same move three times in a row. At half HP it divides instead.
  moves:
    Corrosive Spit: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 11, 2: 12}, discard_pile: {Slimed: 2}}
    Tackle: {id: 2, intent: ATTACK, damage: {0: 16, 2: 18}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Weakened: 2}}
    Split: {id: 3, intent: UNKNOWN, note: "Becomes two [monster:AcidSlime_M], each with its current HP."}

SpikeSlime_S:
  name: Spike Slime (S)
  hp: {0: [10, 14], 7: [11, 15]}
  text: Attacks every turn.
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: {0: 5, 2: 6}}

SpikeSlime_M:
  name: Spike Slime (M)
  hp: {0: [28, 32], 7: [29, 34]}
  text: Favours its debuff, but never uses a move three times in a row.
  moves:
    Flame Tackle: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 10}, discard_pile: {Slimed: 1}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Frail: 1}}

SpikeSlime_L:
  name: Spike Slime (L)
  hp: {0: [64, 70], 7: [67, 73]}
  powers: {Split: null}
  text: Favours its debuff, but never uses a move three times in a row. At half HP it divides instead.
  moves:
    Flame Tackle: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 16, 2: 18}, discard_pile: {Slimed: 2}}
    Lick: {id: 4, intent: DEBUFF, inflict: {Frail: {0: 2, 17: 3}}}
    Split: {id: 3, intent: UNKNOWN, note: "Becomes two [monster:SpikeSlime_M], each with its current HP."}

FungiBeast:
  name: Fungi Beast
  hp: {0: [22, 28], 7: [24, 28]}
  powers: {Spore Cloud: 2}
  text: Attacks at most twice in a row and never buffs twice in a row.
  moves:
    Bite: {id: 1, intent: ATTACK, damage: 6}
    Grow: {id: 2, intent: BUFF, gain: {Strength: {0: 3, 2: 4, 17: 5}}}

Looter:
  hp: {0: [44, 48], 7: [46, 50]}
  powers: {Thievery: {0: 15, 17: 20}}
  text: Attacks two or three times, [Block]s, then flees with your gold. Kill it to get the gold back.
  moves:
    Mug: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}}
    Lunge: {id: 4, intent: ATTACK, damage: {0: 12, 2: 14}}
    Smoke Screen: {id: 2, intent: DEFEND, block: 6}
    Escape: {id: 3, intent: ESCAPE, note: Leaves the fight.}

SlaverBlue:
  name: Slaver
  hp: {0: [46, 50], 7: [48, 52]}
  text: Attacks every turn, never the same way three times in a row.
  moves:
    Stab: {id: 1, intent: ATTACK, damage: {0: 12, 2: 13}}
    Rake: {id: 4, intent: ATTACK_DEBUFF, damage: {0: 7, 2: 8}, inflict: {Weakened: {0: 1, 17: 2}}}

SlaverRed:
  name: Slaver
  hp: {0: [46, 50], 7: [48, 52]}
  text: Opens with its plain attack. Once a fight, at a random turn, it inflicts [power:Entangled].
  moves:
    Stab: {id: 1, intent: ATTACK, damage: {0: 13, 2: 14}}
    Entangle: {id: 2, intent: STRONG_DEBUFF, inflict: {Entangled: 1}}
    Scrape: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 9}, inflict: {Vulnerable: {0: 1, 17: 2}}}

GremlinWarrior:
  name: Mad Gremlin
  hp: {0: [20, 24], 7: [21, 25]}
  powers: {Angry: {0: 1, 17: 2}}
  text: Attacks every turn.
  moves:
    Scratch: {id: 1, intent: ATTACK, damage: {0: 4, 2: 5}}

GremlinThief:
  name: Sneaky Gremlin
  hp: {0: [10, 14], 7: [11, 15]}
  text: Attacks every turn.
  moves:
    Puncture: {id: 1, intent: ATTACK, damage: {0: 9, 2: 10}}

GremlinFat:
  name: Fat Gremlin
  hp: {0: [13, 17], 7: [14, 18]}
  text: Attacks every turn.
  moves:
    Smash: {id: 2, intent: ATTACK_DEBUFF, damage: {0: 4, 2: 5}, inflict: {Weakened: 1, Frail: {17: 1}}}

GremlinTsundere:
  name: Shield Gremlin
  hp: {0: [12, 15], 7: [13, 17]}
  text: Shields its allies, and attacks once it is alone.
  moves:
    Protect: {id: 1, intent: DEFEND, amount: {0: 7, 7: 8, 17: 11}, note: "Gives a random ally {amount} [Block]."}
    Shield Bash: {id: 2, intent: ATTACK, damage: {0: 6, 2: 8}}

GremlinWizard:
  name: Gremlin Wizard
  hp: {0: [21, 25], 7: [22, 26]}
  text: >-
    Attacks on its third turn and every fourth turn after that. From [term:Ascension] 17 it attacks every
    turn once it has begun.
  moves:
    Charging: {id: 2, intent: UNKNOWN, note: Does nothing.}
    Ultimate Blast: {id: 1, intent: ATTACK, damage: {0: 25, 2: 30}}

GremlinNob:
  name: Gremlin Nob
  kind: elite
  hp: {0: [82, 86], 8: [85, 90]}
  text: >-
    Buffs itself once, then attacks every turn, the plain attack at most twice in a row. From
    [term:Ascension] 18 it repeats the debuffing attack followed by two plain ones.
  moves:
    Bellow: {id: 3, intent: BUFF, gain: {Anger: {0: 2, 18: 3}}}
    Rush: {id: 1, intent: ATTACK, damage: {0: 14, 3: 16}}
    Skull Bash: {id: 2, intent: ATTACK_DEBUFF, damage: {0: 6, 3: 8}, inflict: {Vulnerable: 2}}

Lagavulin:
  kind: elite
  hp: {0: [109, 111], 8: [112, 115]}
  block: 8
  powers: {Metallicize: 8}
  text: >-
    Sleeps for three turns or until it loses HP, and loses its [Metallicize] on waking. It then
    repeats two attacks and a debuff. In an event it starts awake, with the debuff.
  moves:
    Sleep: {id: 5, intent: SLEEP, note: Does nothing.}
    Stunned: {id: 4, intent: STUN, note: Does nothing.}
    Attack: {id: 3, intent: ATTACK, damage: {0: 18, 3: 20}}
    Siphon Soul: {id: 1, intent: STRONG_DEBUFF, inflict: {Dexterity: {0: -1, 18: -2}, Strength: {0: -1, 18: -2}}}

Sentry:
  kind: elite
  hp: {0: [38, 42], 8: [39, 45]}
  powers: {Artifact: 1}
  text: Alternates its two moves. The middle one of three opens with the attack, any other with the debuff.
  moves:
    Bolt: {id: 3, intent: DEBUFF, discard_pile: {Dazed: {0: 2, 18: 3}}}
    Beam: {id: 4, intent: ATTACK, damage: {0: 9, 3: 10}}

SlimeBoss:
  name: Slime Boss
  kind: boss
  hp: {0: [140, 140], 9: [150, 150]}
  powers: {Split: null}
  text: Repeats a debuff, a pause and a heavy attack. At half HP it divides instead.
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
  text: >-
    Repeats its first four moves in order. When [power:Mode Shift] runs out it closes up and uses
    the last three, then resumes with its many-hit attack.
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
  text: >-
    Waits a turn, then makes an attack that grows with your HP. After that it repeats seven moves:
    single hit, double hit, single hit, buff, double hit, single hit, six hits.
  moves:
    Activate: {id: 5, intent: UNKNOWN, note: Does nothing.}
    Divider: {id: 1, intent: ATTACK, hits: 6, amount: 12, note: "Hits six times, each for 1 plus 1 per {amount} HP that you have."}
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
