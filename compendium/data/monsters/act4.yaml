SpireShield:
  name: Spire Shield
  kind: elite
  hp: {0: [110, 110], 8: [125, 125]}
  powers: {Artifact: {0: 1, 18: 2}}
  text: You are [power:Surrounded] until it or its partner dies.
  pattern:
    - cycle: [{either: [Fortify, Shove]}, {move: Shove, limit: 1, instead: Fortify}, Smash]
  moves:
    Shove:
      id: 1
      intent: ATTACK_DEBUFF
      damage: {0: 12, 3: 14}
      inflict: {Strength: -1}
      note: If you have [Orb] slots, it may take [Focus] instead.
    Fortify: {id: 2, intent: DEFEND, allies: true, block: 30}
    Smash:
      id: 3
      intent: ATTACK_DEFEND
      damage: {0: 34, 3: 38}
      block: {18: 99}
      note: {0: "Gains as much [Block] as the attack's damage.", 18: ""}

SpireSpear:
  name: Spire Spear
  kind: elite
  hp: {0: [160, 160], 8: [180, 180]}
  powers: {Artifact: {0: 1, 18: 2}}
  pattern:
    - cycle: [{move: Burn Strike, limit: 1, instead: Piercer}, Impale, {either: [Piercer, Burn Strike]}]
  moves:
    Burn Strike:
      id: 1
      intent: ATTACK_DEBUFF
      damage: {0: 5, 3: 6}
      hits: 2
      discard_pile: {0: {Burn: 2}, 18: {}}
      top_of_draw_pile: {Burn: {18: 2}}
    Piercer: {id: 2, intent: BUFF, allies: true, gain: {Strength: 2}}
    Impale: {id: 3, intent: ATTACK, damage: 10, hits: {0: 3, 3: 4}}

CorruptHeart:
  name: Corrupt Heart
  kind: boss
  hp: {0: [750, 750], 9: [800, 800]}
  powers: {Invincible: {0: 300, 19: 200}, BeatOfDeath: {0: 1, 19: 2}}
  text: Before it gains [Strength], it undoes any that is negative.
  pattern:
    - {when: {turn: 4}, move: First Buff}
    - {when: {turn: 7}, move: Second Buff}
    - {when: {turn: 10}, move: Third Buff}
    - {when: {turn: 13}, move: Fourth Buff}
    - opening: [Debilitate]
      cycle: [{either: [Blood Shots, Echo]}, {move: Echo, limit: 1, instead: Blood Shots}, Fifth Buff]
  moves:
    Debilitate:
      id: 3
      intent: STRONG_DEBUFF
      inflict: {Vulnerable: 2, Weakened: 2, Frail: 2}
      draw_pile: {Dazed: 1, Slimed: 1, Wound: 1, Burn: 1, Void: 1}
    Blood Shots: {id: 1, intent: ATTACK, damage: 2, hits: {0: 12, 4: 15}}
    Echo: {id: 2, intent: ATTACK, damage: {0: 40, 4: 45}}
    First Buff: {id: 4, intent: BUFF, gain: {Strength: 2, Artifact: 2}}
    Second Buff: {id: 4, intent: BUFF, gain: {Strength: 2, BeatOfDeath: 1}}
    Third Buff: {id: 4, intent: BUFF, gain: {Strength: 2, Painful Stabs: null}}
    Fourth Buff: {id: 4, intent: BUFF, gain: {Strength: 12}}
    Fifth Buff: {id: 4, intent: BUFF, gain: {Strength: 52}}
