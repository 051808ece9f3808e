Darkling:
  hp: {0: [48, 56], 7: [50, 59]}
  powers: {Life Link: null}
  text: Struck down while another stands, it first spends a turn on [move:Regrow].
  pattern:
    - {when: {half_dead: true}, move: Reincarnate}
    - opening: [{odds: [{percent: 50, move: Harden}, {percent: 50, move: Nip}]}]
    - odds:
        - {percent: 40, move: Chomp, limit: 1, when: {in_middle: false}, instead: {reroll: later}}
        - {percent: 30, move: Harden, limit: 1}
        - {percent: 30, move: Nip, limit: 2, instead: {reroll: [0, 99]}}
  moves:
    Nip: {id: 3, intent: ATTACK, damage_roll: {0: [7, 11], 2: [9, 13]}}
    Chomp: {id: 1, intent: ATTACK, damage: {0: 8, 2: 9}, hits: 2}
    Harden: {id: 2, intent: {0: DEFEND, 17: DEFEND_BUFF}, block: 12, gain: {Strength: {17: 2}}}
    Regrow: {id: 4, intent: UNKNOWN, note: Does nothing.}
    Reincarnate: {id: 5, intent: BUFF, amount: 50, note: "Returns with {amount}% of its HP."}

Orb Walker:
  hp: {0: [90, 96], 7: [92, 102]}
  powers: {Generic Strength Up Power: {0: 3, 17: 5}}
  pattern:
    - odds:
        - {percent: 40, move: Swipe, limit: 2}
        - {percent: 60, move: Laser, limit: 2}
  moves:
    Laser: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 11}, draw_pile: {Burn: 1}, discard_pile: {Burn: 1}}
    Swipe: {id: 2, intent: ATTACK, damage: {0: 15, 2: 16}}

Spiker:
  hp: {0: [42, 56], 7: [44, 60]}
  powers: {Thorns: {0: 3, 2: 4, 17: 7}}
  pattern:
    - {when: {used: {Spike: 6}}, move: Cut}
    - odds:
        - {percent: 50, move: Cut, limit: 1}
        - {percent: 50, move: Spike}
  moves:
    Cut: {id: 1, intent: ATTACK, damage: {0: 7, 2: 9}}
    Spike: {id: 2, intent: BUFF, gain: {Thorns: 2}}

Repulsor:
  hp: {0: [29, 35], 7: [31, 38]}
  pattern:
    - odds:
        - {percent: 20, move: Ram, limit: 1}
        - {percent: 80, move: Repulse}
  moves:
    Repulse: {id: 1, intent: DEBUFF, draw_pile: {Dazed: 2}}
    Ram: {id: 2, intent: ATTACK, damage: {0: 11, 2: 13}}

Exploder:
  hp: {0: [30, 30], 7: [30, 35]}
  powers: {Explosive: 3}
  pattern:
    - {when: {from_turn: "{/monsters/Exploder/powers/Explosive}"}, move: Explode}
    - Slam
  moves:
    Slam: {id: 1, intent: ATTACK, damage: {0: 9, 2: 11}}
    Explode: {id: 2, intent: UNKNOWN, note: "Its [power:Explosive] goes off."}

Transient:
  hp: [999, 999]
  powers: {Fading: {0: 5, 17: 6}, Shifting: null}
  moves:
    Attack: {id: 1, intent: ATTACK, damage: {0: 30, 2: 40}, growth: {damage: 10, per: turn}}

Maw:
  name: The Maw
  hp: [300, 300]
  pattern:
    - opening: [Roar]
    - {when: {after: [Nom]}, move: Drool}
    - odds:
        - {percent: 50, move: Nom}
        - {percent: 50, move: Slam, limit: 1, instead: Drool}
  moves:
    Roar: {id: 2, intent: STRONG_DEBUFF, inflict: {Weakened: {0: 3, 17: 5}, Frail: {0: 3, 17: 5}}}
    Slam: {id: 3, intent: ATTACK, damage: {0: 25, 2: 30}}
    Drool: {id: 4, intent: BUFF, gain: {Strength: {0: 3, 17: 5}}}
    Nom: {id: 5, intent: ATTACK, damage: 5, growth: {hits: 1, per: turn, every: 2}}

Serpent:
  name: Spire Growth
  hp: {0: [170, 170], 7: [190, 190]}
  pattern:
    - 17: {when: {player_lacks: Constricted}, move: Constrict, limit: 1}
    - odds:
        - {percent: 50, move: Quick Tackle, limit: 2}
        - percent: 50
          move: Constrict
          limit: 1
          when: {player_lacks: Constricted}
          instead: {move: Smash, limit: 2, instead: Quick Tackle}
  moves:
    Quick Tackle: {id: 1, intent: ATTACK, damage: {0: 16, 2: 18}}
    Constrict: {id: 2, intent: STRONG_DEBUFF, inflict: {Constricted: {0: 10, 17: 12}}}
    Smash: {id: 3, intent: ATTACK, damage: {0: 22, 2: 25}}

WrithingMass:
  name: Writhing Mass
  hp: {0: [160, 160], 7: [175, 175]}
  powers: {Compulsive: null, Malleable: 3}
  pattern:
    - opening:
        - odds: [{percent: 33, move: Multi-Strike}, {percent: 33, move: Flail}, {percent: 34, move: Wither}]
    - odds:
        - {percent: 10, move: Strong Strike, limit: 1, instead: {reroll: later}}
        - {percent: 10, move: Implant, limit: 1, when: {has_implanted: false}, instead: {either: [Strong Strike, {reroll: later}], chance: 0.1}}
        - {percent: 20, move: Wither, limit: 1, instead: {either: [{reroll: earlier}, {reroll: later}], chance: 0.4}}
        - {percent: 30, move: Multi-Strike, limit: 1, instead: {either: [Flail, {reroll: earlier}], chance: 0.3}}
        - {percent: 30, move: Flail, limit: 1, instead: {reroll: earlier}}
  moves:
    Strong Strike: {id: 0, intent: ATTACK, damage: {0: 32, 2: 38}}
    Multi-Strike: {id: 1, intent: ATTACK, damage: {0: 7, 2: 9}, hits: 3}
    Flail: {id: 2, intent: ATTACK_DEFEND, damage: {0: 15, 2: 16}, block: {0: 15, 2: 16}}
    Wither: {id: 3, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 12}, inflict: {Weakened: 2, Vulnerable: 2}}
    Implant: {id: 4, intent: STRONG_DEBUFF, note: "Adds [card:Parasite] to your deck for good."}

GiantHead:
  name: Giant Head
  kind: elite
  hp: {0: [500, 500], 8: [520, 520]}
  powers: {Slow: 0}
  pattern:
    - {when: {from_turn: {0: 5, 18: 4}}, move: It Is Time}
    - odds:
        - {percent: 50, move: Glare, limit: 2}
        - {percent: 50, move: Count, limit: 2}
  moves:
    Glare: {id: 1, intent: DEBUFF, inflict: {Weakened: 1}}
    Count: {id: 3, intent: ATTACK, damage: 13}
    It Is Time: {id: 2, intent: ATTACK, damage: {0: 30, 3: 40}, growth: {damage: 5, per: use, most: 6}}

Nemesis:
  kind: elite
  hp: {0: [185, 185], 8: [200, 200]}
  text: Gains [power:Intangible] after each move, unless it has it.
  pattern:
    - opening: [{odds: [{percent: 50, move: Attack}, {percent: 50, move: Debuff}]}]
    - odds:
        - {percent: 30, move: Scythe, limit: 1, instead: {either: [Attack, Debuff]}}
        - {percent: 35, move: Attack, limit: 2, instead: {either: [Scythe, Debuff]}}
        - {percent: 35, move: Debuff, limit: 1, instead: {either: [Scythe, Attack]}}
  moves:
    Attack: {id: 2, intent: ATTACK, damage: {0: 6, 3: 7}, hits: 3}
    Scythe: {id: 3, intent: ATTACK, damage: 45}
    Debuff: {id: 4, intent: DEBUFF, discard_pile: {Burn: {0: 3, 18: 5}}}

Reptomancer:
  kind: elite
  hp: {0: [180, 190], 8: [190, 200]}
  text: Comes with helpers, which die with it.
  pattern:
    - opening: [Summon]
    - odds:
        - {percent: 33, move: Snake Strike, limit: 1, instead: {reroll: later}}
        - {percent: 33, move: Summon, limit: 2, when: {has_room: true}, instead: Snake Strike}
        - {percent: 34, move: Big Bite, limit: 1, instead: {reroll: earlier}}
  moves:
    Snake Strike: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 13, 3: 16}, hits: 2, inflict: {Weakened: 1}}
    Summon: {id: 2, intent: UNKNOWN, amount: {0: 1, 18: 2}, note: "Summons {amount} [monster:Dagger], while it has room."}
    Big Bite: {id: 3, intent: ATTACK, damage: {0: 30, 3: 34}}

Dagger:
  hp: [20, 25]
  pattern:
    - opening: [Stab]
      cycle: [Explode]
  moves:
    Stab: {id: 1, intent: ATTACK_DEBUFF, damage: 9, discard_pile: {Wound: 1}}
    Explode: {id: 2, intent: ATTACK, damage: 25, note: Then it dies.}

AwakenedOne:
  name: Awakened One
  kind: boss
  hp: {0: [300, 300], 9: [320, 320]}
  powers: {Regenerate: {0: 10, 19: 15}, Curiosity: {0: 1, 19: 2}, Unawakened: null, Strength: {4: 2}}
  text: The first time that it falls, it uses [move:Rebirth]. Its helpers flee when it dies for good.
  pattern:
    - opening: [Slash]
    - when: {unused: [Rebirth]}
      odds:
        - {percent: 25, move: Soul Strike, limit: 1}
        - {percent: 75, move: Slash, limit: 2}
    - {when: {after: [Rebirth]}, move: Dark Echo}
    - odds:
        - {percent: 50, move: Sludge, limit: 2}
        - {percent: 50, move: Tackle, limit: 2}
  moves:
    Slash: {id: 1, intent: ATTACK, damage: 20}
    Soul Strike: {id: 2, intent: ATTACK, damage: 6, hits: 4}
    Rebirth: {id: 3, intent: UNKNOWN, note: "Returns at full HP, without its debuffs or [power:Curiosity]."}
    Dark Echo: {id: 5, intent: ATTACK, damage: 40}
    Sludge: {id: 6, intent: ATTACK_DEBUFF, damage: 18, draw_pile: {Void: 1}}
    Tackle: {id: 8, intent: ATTACK, damage: 10, hits: 3}

TimeEater:
  name: Time Eater
  kind: boss
  hp: {0: [456, 456], 9: [480, 480]}
  powers: {Time Warp: 0}
  pattern:
    - {when: {hp_below: "{/monsters/TimeEater/moves/Haste/amount}"}, move: Haste, most: 1}
    - odds:
        - {percent: 45, move: Reverberate, limit: 2, instead: {reroll: [50, 99]}}
        - {percent: 35, move: Head Slam, limit: 1, instead: {either: [Reverberate, Ripple], chance: 0.66}}
        - {percent: 20, move: Ripple, limit: 1, instead: {reroll: [0, 74]}}
  moves:
    Reverberate: {id: 2, intent: ATTACK, damage: {0: 7, 4: 8}, hits: 3}
    Ripple: {id: 3, intent: DEFEND_DEBUFF, block: 20, inflict: {Vulnerable: 1, Weakened: 1, Frail: {19: 1}}}
    Head Slam:
      id: 4
      intent: ATTACK_DEBUFF
      damage: {0: 26, 4: 32}
      inflict: {Draw Reduction: 1}
      discard_pile: {Slimed: {19: 2}}
    Haste: {id: 5, intent: BUFF, block: {19: 32}, amount: 50, note: "Removes its debuffs and heals to {amount}% HP."}

Deca:
  kind: boss
  hp: {0: [250, 250], 9: [265, 265]}
  powers: {Artifact: {0: 2, 19: 3}}
  moves:
    Beam: {id: 0, intent: ATTACK_DEBUFF, damage: {0: 10, 4: 12}, hits: 2, discard_pile: {Dazed: 2}}
    Square of Protection:
      id: 2
      intent: {0: DEFEND, 19: DEFEND_BUFF}
      allies: true
      block: 16
      gain: {Plated Armor: {19: 3}}

Donu:
  kind: boss
  hp: {0: [250, 250], 9: [265, 265]}
  powers: {Artifact: {0: 2, 19: 3}}
  moves:
    Circle of Power: {id: 2, intent: BUFF, allies: true, gain: {Strength: 3}}
    Beam: {id: 0, intent: ATTACK, damage: {0: 10, 4: 12}, hits: 2}
