Byrd:
  hp: {0: [25, 31], 7: [26, 33]}
  powers: {Flight: {0: 3, 17: 4}}
  text: Knocked down, it switches to [move:Stunned].
  pattern:
    - opening: [{either: [Caw, Peck], chance: 0.375}]
    - {when: {after: [Stunned]}, move: Butt}
    - {when: {after: [Butt]}, move: Fly}
    - odds:
        - {percent: 50, move: Peck, limit: 2, instead: {either: [Swoop, Caw], chance: 0.4}}
        - {percent: 20, move: Swoop, limit: 1, instead: {either: [Caw, Peck], chance: 0.375}}
        - {percent: 30, move: Caw, limit: 1, instead: {either: [Swoop, Peck], chance: 0.2857}}
  moves:
    Peck: {id: 1, intent: ATTACK, damage: 1, hits: {0: 5, 2: 6}}
    Swoop: {id: 3, intent: ATTACK, damage: {0: 12, 2: 14}}
    Caw: {id: 6, intent: BUFF, gain: {Strength: 1}}
    Stunned: {id: 4, intent: STUN, note: Does nothing.}
    Butt: {id: 5, intent: ATTACK, damage: 3}
    Fly: {id: 2, intent: UNKNOWN, gain: {Flight: {0: 3, 17: 4}}}

Chosen:
  hp: {0: [95, 99], 7: [98, 103]}
  pattern:
    - opening: {0: [Poke, Hex], 17: [Hex]}
    - when: {after: [Debilitate, Drain]}
      odds:
        - {percent: 40, move: Jolt}
        - {percent: 60, move: Poke}
    - odds:
        - {percent: 50, move: Debilitate}
        - {percent: 50, move: Drain}
  moves:
    Poke: {id: 5, intent: ATTACK, damage: {0: 5, 2: 6}, hits: 2}
    Jolt: {id: 1, intent: ATTACK, damage: {0: 18, 2: 21}}
    Hex: {id: 4, intent: STRONG_DEBUFF, inflict: {Hex: 1}}
    Debilitate: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 12}, inflict: {Vulnerable: 2}}
    Drain: {id: 2, intent: DEBUFF, inflict: {Weakened: 3}, gain: {Strength: 3}}

Mugger:
  hp: {0: [48, 52], 7: [50, 54]}
  powers: {Thievery: {0: 15, 17: 20}}
  text: Kill it to get your gold back.
  pattern:
    - opening: [Mug, Mug]
    - {when: {after: [Mug]}, either: [Smoke Screen, Lunge], chance: 0.5}
    - {when: {after: [Lunge]}, move: Smoke Screen}
    - Escape
  moves:
    Mug: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}}
    Lunge: {id: 4, intent: ATTACK, damage: {0: 16, 2: 18}}
    Smoke Screen: {id: 2, intent: DEFEND, block: {0: 11, 17: 17}}
    Escape: {id: 3, intent: ESCAPE, note: Leaves the fight.}

Shelled Parasite:
  hp: {0: [68, 72], 7: [70, 75]}
  block: 14
  powers: {Plated Armor: 14}
  text: It loses a turn when its [power:Plated Armor] is gone.
  pattern:
    - opening: [{0: {either: [Double Strike, Suck]}, 17: Fell}]
    - odds:
        - {percent: 20, move: Fell, limit: 1, instead: {reroll: later}}
        - {percent: 40, move: Double Strike, limit: 2, instead: Suck}
        - {percent: 40, move: Suck, limit: 2, instead: Double Strike}
  moves:
    Fell: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 18, 2: 21}, inflict: {Frail: 2}}
    Double Strike: {id: 2, intent: ATTACK, damage: {0: 6, 2: 7}, hits: 2}
    Suck: {id: 3, intent: ATTACK_BUFF, damage: {0: 10, 2: 12}, note: Heals by the HP that you lose.}
    Stunned: {id: 4, intent: STUN, note: Does nothing.}

SphericGuardian:
  name: Spheric Guardian
  hp: [20, 20]
  block: 40
  powers: {Barricade: null, Artifact: 3}
  pattern:
    - opening: [Activate, Rattle]
      cycle: [Slam, Harden]
  moves:
    Activate: {id: 2, intent: DEFEND, block: {0: 25, 17: 35}}
    Rattle: {id: 4, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 11}, inflict: {Frail: 5}}
    Slam: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}, hits: 2}
    Harden: {id: 3, intent: ATTACK_DEFEND, damage: {0: 10, 2: 11}, block: 15}

Centurion:
  hp: {0: [76, 80], 7: [78, 83]}
  pattern:
    - when: {allies: 0}
      odds:
        - {percent: 65, move: Slash, limit: 2}
        - {percent: 35, move: Fury, limit: 2, when: {unless_streak: {Protect: 2}}}
    - odds:
        - {percent: 65, move: Slash, limit: 2}
        - {percent: 35, move: Protect, limit: 2}
  moves:
    Slash: {id: 1, intent: ATTACK, damage: {0: 12, 2: 14}}
    Protect: {id: 2, intent: DEFEND, amount: {0: 15, 17: 20}, note: "Gives its ally {amount} [Block]."}
    Fury: {id: 3, intent: ATTACK, damage: {0: 6, 2: 7}, hits: 3}

Healer:
  name: Mystic
  hp: {0: [48, 56], 7: [50, 58]}
  pattern:
    - {when: {wounds_above: {0: 15, 17: 20}}, move: Heal, limit: 2}
    - odds:
        - {percent: 40, move: Buff, limit: 2}
        - {percent: 60, move: Attack, limit: {0: 2, 17: 1}}
  moves:
    Attack: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 9}, inflict: {Frail: 2}}
    Heal: {id: 2, intent: BUFF, amount: {0: 16, 17: 20}, note: "All enemies heal {amount} HP."}
    Buff: {id: 3, intent: BUFF, allies: true, gain: {Strength: {0: 2, 2: 3, 17: 4}}}

SnakePlant:
  name: Snake Plant
  hp: {0: [75, 79], 7: [78, 82]}
  powers: {Malleable: 3}
  pattern:
    - odds:
        - {percent: 65, move: Chomp, limit: 2}
        - {percent: 35, move: Enfeebling Spores, limit: 1, gap: {17: 2}}
  moves:
    Chomp: {id: 1, intent: ATTACK, damage: {0: 7, 2: 8}, hits: 3}
    Enfeebling Spores: {id: 2, intent: STRONG_DEBUFF, inflict: {Frail: 2, Weakened: 2}}

Snecko:
  hp: {0: [114, 120], 7: [120, 125]}
  pattern:
    - opening: [Perplexing Glare]
    - odds:
        - {percent: 40, move: Tail Whip}
        - {percent: 60, move: Bite, limit: 2}
  moves:
    Perplexing Glare: {id: 1, intent: STRONG_DEBUFF, inflict: {Confusion: null}}
    Bite: {id: 2, intent: ATTACK, damage: {0: 15, 2: 18}}
    Tail Whip: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 10}, inflict: {Weakened: {17: 2}, Vulnerable: 2}}

BanditChild:
  name: Pointy
  hp: {0: [30, 30], 7: [34, 34]}
  moves:
    Attack: {id: 1, intent: ATTACK, damage: {0: 5, 2: 6}, hits: 2}

BanditLeader:
  name: Romeo
  hp: {0: [35, 39], 7: [37, 41]}
  pattern:
    - opening: [Mock, Agonizing Slash]
    - {move: Cross Slash, limit: {0: 1, 17: 2}, instead: Agonizing Slash}
  moves:
    Mock: {id: 2, intent: UNKNOWN, note: Does nothing.}
    Agonizing Slash: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 12}, inflict: {Weakened: {0: 2, 17: 3}}}
    Cross Slash: {id: 1, intent: ATTACK, damage: {0: 15, 2: 17}}

BanditBear:
  name: Bear
  hp: {0: [38, 42], 7: [40, 44]}
  pattern:
    - opening: [Hug]
      cycle: [Lunge, Maul]
  moves:
    Hug: {id: 2, intent: STRONG_DEBUFF, inflict: {Dexterity: {0: -2, 17: -4}}}
    Lunge: {id: 3, intent: ATTACK_DEFEND, damage: {0: 9, 2: 10}, block: 9}
    Maul: {id: 1, intent: ATTACK, damage: {0: 18, 2: 20}}

BookOfStabbing:
  name: Book of Stabbing
  kind: elite
  hp: {0: [160, 164], 8: [168, 172]}
  powers: {Painful Stabs: null}
  pattern:
    - odds:
        - {percent: 15, move: Single Stab, limit: 1}
        - {percent: 85, move: Multi-Stab, limit: 2}
  moves:
    Multi-Stab:
      id: 1
      intent: ATTACK
      damage: {0: 6, 3: 7}
      hits: 2
      growth: {hits: 1, per: {0: use, 18: turn}}
    Single Stab: {id: 2, intent: ATTACK, damage: {0: 21, 3: 24}}

GremlinLeader:
  name: Gremlin Leader
  kind: elite
  hp: {0: [140, 148], 8: [145, 155]}
  text: Comes with helpers, which flee when it dies.
  pattern:
    - when: {allies: 0}
      odds:
        - {percent: 75, move: Rally, limit: 1}
        - {percent: 25, move: Stab, limit: 1}
    - when: {allies: 1}
      odds:
        - {percent: 50, move: Rally, limit: 1, instead: {reroll: later}}
        - {percent: 30, move: Encourage, limit: 1}
        - {percent: 20, move: Stab, limit: 1, instead: {reroll: [0, 80]}}
    - odds:
        - {percent: 66, move: Encourage, limit: 1}
        - {percent: 34, move: Stab, limit: 1}
  moves:
    Rally: {id: 2, intent: UNKNOWN, amount: 2, note: "Summons up to {amount} random helpers."}
    Encourage:
      id: 3
      intent: DEFEND_BUFF
      allies: true
      gain: {Strength: {0: 3, 3: 4, 18: 5}}
      amount: {0: 6, 18: 10}
      note: Its helpers gain {amount} [Block].
    Stab: {id: 4, intent: ATTACK, damage: 6, hits: 3}

SlaverBoss:
  name: Taskmaster
  kind: elite
  hp: {0: [54, 60], 8: [57, 64]}
  moves:
    Scouring Whip:
      id: 2
      intent: ATTACK_DEBUFF
      damage: 7
      discard_pile: {Wound: {0: 1, 3: 2, 18: 3}}
      gain: {Strength: {18: 1}}

BronzeAutomaton:
  name: Bronze Automaton
  kind: boss
  hp: {0: [300, 300], 9: [320, 320]}
  powers: {Artifact: 3}
  text: Its helpers die with it.
  pattern:
    - opening: [Spawn]
      cycle: [Flail, Boost, Flail, Boost, Great Beam, {0: Stunned, 19: Boost}]
  moves:
    Spawn: {id: 4, intent: UNKNOWN, amount: 2, note: "Summons up to {amount} [monster:BronzeOrb]."}
    Flail: {id: 1, intent: ATTACK, damage: {0: 7, 4: 8}, hits: 2}
    Boost: {id: 5, intent: DEFEND_BUFF, block: {0: 9, 9: 12}, gain: {Strength: {0: 3, 4: 4}}}
    Great Beam: {id: 2, intent: ATTACK, damage: {0: 45, 4: 50}}
    Stunned: {id: 3, intent: STUN, note: Does nothing.}

BronzeOrb:
  name: Orb
  hp: {0: [52, 58], 9: [54, 60]}
  pattern:
    - when: {unused: [Stasis]}
      odds:
        - {percent: 25, move: Beam, limit: 2, instead: Support Beam}
        - {percent: 75, move: Stasis}
    - odds:
        - {percent: 70, move: Beam, limit: 2}
        - {percent: 30, move: Support Beam, limit: 2}
  moves:
    Beam: {id: 1, intent: ATTACK, damage: 8}
    Support Beam: {id: 2, intent: DEFEND, amount: 12, note: "Gives [monster:BronzeAutomaton] {amount} [Block]."}
    Stasis: {id: 3, intent: STRONG_DEBUFF, note: "Holds one of the rarest cards of your draw pile in [power:Stasis]."}

Champ:
  name: The Champ
  kind: boss
  hp: {0: [420, 420], 9: [440, 440]}
  pattern:
    - {when: {used: {Outrage: 1}}, move: Execute, gap: 2}
    - {when: {hp_below: 50}, move: Outrage, most: 1}
    - {when: {every: 4, unused: [Outrage]}, move: Taunt}
    - odds:
        - {percent: {0: 16, 19: 31}, move: Defensive Stance, limit: 1, most: 2}
        - {percent: {0: 15, 19: 0}, move: Gloat, limit: 1, when: {unless_after: [Defensive Stance]}}
        - {percent: 25, move: Face Slap, limit: 1}
        - {percent: 44, move: Heavy Slash, limit: 1, instead: Face Slap}
  moves:
    Heavy Slash: {id: 1, intent: ATTACK, damage: {0: 16, 4: 18}}
    Face Slap: {id: 4, intent: ATTACK_DEBUFF, damage: {0: 12, 4: 14}, inflict: {Frail: 2, Vulnerable: 2}}
    Defensive Stance: {id: 2, intent: DEFEND_BUFF, block: {0: 15, 9: 18, 19: 20}, gain: {Metallicize: {0: 5, 9: 6, 19: 7}}}
    Gloat: {id: 5, intent: BUFF, gain: {Strength: {0: 2, 4: 3, 19: 4}}}
    Taunt: {id: 6, intent: DEBUFF, inflict: {Weakened: 2, Vulnerable: 2}}
    Outrage: {id: 7, intent: BUFF, gain: {Strength: {0: 6, 4: 9, 19: 12}}, note: Removes its debuffs first.}
    Execute: {id: 3, intent: ATTACK, damage: 10, hits: 2}

TheCollector:
  name: The Collector
  kind: boss
  hp: {0: [282, 282], 9: [300, 300]}
  text: Its helpers die with it.
  pattern:
    - opening: [Spawn]
    - {when: {turn: 4}, move: Mega Debuff}
    - odds:
        - {percent: 26, move: Revive, limit: 1, when: {has_room: true}}
        - {percent: 45, move: Fireball, limit: 2}
        - {percent: 29, move: Buff, limit: 1, instead: Fireball}
  moves:
    Spawn: {id: 1, intent: UNKNOWN, amount: 2, note: "Summons up to {amount} [monster:TorchHead]."}
    Fireball: {id: 2, intent: ATTACK, damage: {0: 18, 4: 21}}
    Buff:
      id: 3
      intent: DEFEND_BUFF
      allies: true
      gain: {Strength: {0: 3, 4: 4, 19: 5}}
      amount: {0: 15, 9: 18, 19: 23}
      note: It gains {amount} [Block].
    Mega Debuff:
      id: 4
      intent: STRONG_DEBUFF
      inflict: {Weakened: {0: 3, 19: 5}, Vulnerable: {0: 3, 19: 5}, Frail: {0: 3, 19: 5}}
    Revive: {id: 5, intent: UNKNOWN, note: "Summons a [monster:TorchHead] to each free place."}

TorchHead:
  name: Torch Head
  hp: {0: [38, 40], 9: [40, 45]}
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: 7}
