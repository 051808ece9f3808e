Byrd:
  hp: {0: [25, 31], 7: [26, 33]}
  powers: {Flight: {0: 3, 17: 4}}
  text: >-
    In the air it picks among its first three moves at random. Knocked down, it loses a turn, makes
    a feeble attack, then takes off again.
  moves:
    Peck: {id: 1, intent: ATTACK, damage: 1, hits: {0: 5, 2: 6}}
    Swoop: {id: 3, intent: ATTACK, damage: {0: 12, 2: 14}}
    Caw: {id: 6, intent: BUFF, gain: {Strength: 1}}
    Stunned: {id: 4, intent: STUN, note: Does nothing.}
    Butt: {id: 5, intent: ATTACK, damage: 3}
    Fly: {id: 2, intent: UNKNOWN, gain: {Flight: {0: 3, 17: 4}}}

Chosen:
  hp: {0: [95, 99], 7: [98, 103]}
  text: >-
    Inflicts [power:Hex] on its second turn (its first from [term:Ascension] 17), then alternates between
    one of its two other debuffs and one of its two plain attacks.
  moves:
    Poke: {id: 5, intent: ATTACK, damage: {0: 5, 2: 6}, hits: 2}
    Jolt: {id: 1, intent: ATTACK, damage: {0: 18, 2: 21}}
    Hex: {id: 4, intent: STRONG_DEBUFF, inflict: {Hex: 1}}
    Debilitate: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 12}, inflict: {Vulnerable: 2}}
    Drain: {id: 2, intent: DEBUFF, inflict: {Weakened: 3}, gain: {Strength: 3}}

Mugger:
  hp: {0: [48, 52], 7: [50, 54]}
  powers: {Thievery: {0: 15, 17: 20}}
  text: Attacks two or three times, [Block]s, then flees with your gold. Kill it to get the gold back.
  moves:
    Mug: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}}
    Lunge: {id: 4, intent: ATTACK, damage: {0: 16, 2: 18}}
    Smoke Screen: {id: 2, intent: DEFEND, block: {0: 11, 17: 17}}
    Escape: {id: 3, intent: ESCAPE, note: Leaves the fight.}

Shelled Parasite:
  hp: {0: [68, 72], 7: [70, 75]}
  block: 14
  powers: {Plated Armor: 14}
  text: >-
    Attacks every turn, never with its heaviest attack twice in a row; from [term:Ascension] 17 it opens
    with that one. It loses a turn when its [power:Plated Armor] is gone.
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
  text: Uses its first two moves once each, then alternates the other two.
  moves:
    Activate: {id: 2, intent: DEFEND, block: {0: 25, 17: 35}}
    Rattle: {id: 4, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 11}, inflict: {Frail: 5}}
    Slam: {id: 1, intent: ATTACK, damage: {0: 10, 2: 11}, hits: 2}
    Harden: {id: 3, intent: ATTACK_DEFEND, damage: {0: 10, 2: 11}, block: 15}

Centurion:
  hp: {0: [76, 80], 7: [78, 83]}
  text: Attacks or shields its ally. Once alone, it makes a triple attack instead of shielding.
  moves:
    Slash: {id: 1, intent: ATTACK, damage: {0: 12, 2: 14}}
    Protect: {id: 2, intent: DEFEND, amount: {0: 15, 17: 20}, note: "Gives its ally {amount} [Block]."}
    Fury: {id: 3, intent: ATTACK, damage: {0: 6, 2: 7}, hits: 3}

Healer:
  name: Mystic
  hp: {0: [48, 56], 7: [50, 58]}
  text: >-
    Heals whenever its side has lost enough HP to use a whole heal, at most twice in a row.
    Otherwise it attacks or buffs.
  moves:
    Attack: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 9}, inflict: {Frail: 2}}
    Heal: {id: 2, intent: BUFF, amount: {0: 16, 17: 20}, note: "All enemies heal {amount} HP."}
    Buff: {id: 3, intent: BUFF, allies: true, gain: {Strength: {0: 2, 2: 3, 17: 4}}}

SnakePlant:
  name: Snake Plant
  hp: {0: [75, 79], 7: [78, 82]}
  powers: {Malleable: 3}
  text: Mostly attacks, at most twice in a row, and never debuffs twice in a row.
  moves:
    Chomp: {id: 1, intent: ATTACK, damage: {0: 7, 2: 8}, hits: 3}
    Enfeebling Spores: {id: 2, intent: STRONG_DEBUFF, inflict: {Frail: 2, Weakened: 2}}

Snecko:
  hp: {0: [114, 120], 7: [120, 125]}
  text: Opens with [power:Confusion], then attacks every turn, the plain attack at most twice in a row.
  moves:
    Perplexing Glare: {id: 1, intent: STRONG_DEBUFF, inflict: {Confusion: null}}
    Bite: {id: 2, intent: ATTACK, damage: {0: 15, 2: 18}}
    Tail Whip: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 8, 2: 10}, inflict: {Weakened: {17: 2}, Vulnerable: 2}}

BanditChild:
  name: Pointy
  hp: {0: [30, 30], 7: [34, 34]}
  text: Attacks every turn.
  moves:
    Attack: {id: 1, intent: ATTACK, damage: {0: 5, 2: 6}, hits: 2}

BanditLeader:
  name: Romeo
  hp: {0: [35, 39], 7: [37, 41]}
  text: Waits a turn, then alternates its attacks. From [term:Ascension] 17 the plain one comes twice each time.
  moves:
    Mock: {id: 2, intent: UNKNOWN, note: Does nothing.}
    Agonizing Slash: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 12}, inflict: {Weakened: {0: 2, 17: 3}}}
    Cross Slash: {id: 1, intent: ATTACK, damage: {0: 15, 2: 17}}

BanditBear:
  name: Bear
  hp: {0: [38, 42], 7: [40, 44]}
  text: Opens with its debuff, then alternates its attacks.
  moves:
    Hug: {id: 2, intent: STRONG_DEBUFF, inflict: {Dexterity: {0: -2, 17: -4}}}
    Lunge: {id: 3, intent: ATTACK_DEFEND, damage: {0: 9, 2: 10}, block: 9}
    Maul: {id: 1, intent: ATTACK, damage: {0: 18, 2: 20}}

BookOfStabbing:
  name: Book of Stabbing
  kind: elite
  hp: {0: [160, 164], 8: [168, 172]}
  powers: {Painful Stabs: null}
  text: Attacks every turn, mostly with many hits, but not so three times in a row.
  moves:
    Multi-Stab:
      id: 1
      intent: ATTACK
      damage: {0: 6, 3: 7}
      hits: 2
      note: {0: One more hit with each use., 18: One more hit with each turn.}
    Single Stab: {id: 2, intent: ATTACK, damage: {0: 21, 3: 24}}

GremlinLeader:
  name: Gremlin Leader
  kind: elite
  hp: {0: [140, 148], 8: [145, 155]}
  text: >-
    Comes with two helpers, which flee when it dies. It may summon while it has fewer than two, and
    buffs only while it has any. It never repeats a move.
  moves:
    Rally: {id: 2, intent: UNKNOWN, amount: 2, note: "Summons {amount} random helpers."}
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
  text: Attacks every turn.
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
  text: >-
    Summons, then repeats six moves: double hit, buff, double hit, buff, huge attack, and a lost
    turn (from [term:Ascension] 19, a buff). Its helpers die with it.
  moves:
    Spawn: {id: 4, intent: UNKNOWN, note: "Summons two [monster:BronzeOrb]."}
    Flail: {id: 1, intent: ATTACK, damage: {0: 7, 4: 8}, hits: 2}
    Boost: {id: 5, intent: DEFEND_BUFF, block: {0: 9, 9: 12}, gain: {Strength: {0: 3, 4: 4}}}
    Great Beam: {id: 2, intent: ATTACK, damage: {0: 45, 4: 50}}
    Stunned: {id: 3, intent: STUN, note: Does nothing.}

BronzeOrb:
  name: Orb
  hp: {0: [52, 58], 9: [54, 60]}
  text: Takes a card once, usually at once. Otherwise it attacks or shields its master.
  moves:
    Beam: {id: 1, intent: ATTACK, damage: 8}
    Support Beam: {id: 2, intent: DEFEND, amount: 12, note: "Gives [monster:BronzeAutomaton] {amount} [Block]."}
    Stasis: {id: 3, intent: STRONG_DEBUFF, note: "Holds one of the rarest cards of your draw pile in [power:Stasis]."}

Champ:
  name: The Champ
  kind: boss
  hp: {0: [420, 420], 9: [440, 440]}
  text: >-
    Uses its pure debuff every fourth turn and picks at random in between, never repeating a move
    and [Block]ing at most twice a fight. Below half HP it sheds its debuffs, then makes its double
    attack every third turn.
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
  text: >-
    Summons first and debuffs on its fourth turn. Otherwise it attacks, buffs, or replaces dead
    helpers. Its helpers die with it.
  moves:
    Spawn: {id: 1, intent: UNKNOWN, note: "Summons two [monster:TorchHead]."}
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
    Revive: {id: 5, intent: UNKNOWN, note: "Replaces each dead [monster:TorchHead]."}

TorchHead:
  name: Torch Head
  hp: {0: [38, 40], 9: [40, 45]}
  text: Attacks every turn.
  moves:
    Tackle: {id: 1, intent: ATTACK, damage: 7}
