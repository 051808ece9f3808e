Darkling:
  hp: {0: [48, 56], 7: [50, 59]}
  powers: {Life Link: null}
  text: >-
    Picks among its first three moves at random; the middle one of a pack never makes the double
    attack. Struck down while another stands, it gets up again on its second turn.
  moves:
    Nip: {id: 3, intent: ATTACK, damage_roll: {0: [7, 11], 2: [9, 13]}}
    Chomp: {id: 1, intent: ATTACK, damage: {0: 8, 2: 9}, hits: 2}
    Harden: {id: 2, intent: {0: DEFEND, 17: DEFEND_BUFF}, block: 12, gain: {Strength: {17: 2}}}
    Regrow: {id: 4, intent: UNKNOWN, note: Does nothing.}
    Reincarnate: {id: 5, intent: BUFF, note: Returns with half its HP.}

Orb Walker:
  hp: {0: [90, 96], 7: [92, 102]}
  powers: {Generic Strength Up Power: {0: 3, 17: 5}}
  text: Attacks every turn, never the same way three times in a row.
  moves:
    Laser: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 10, 2: 11}, draw_pile: {Burn: 1}, discard_pile: {Burn: 1}}
    Swipe: {id: 2, intent: ATTACK, damage: {0: 15, 2: 16}}

Spiker:
  hp: {0: [42, 56], 7: [44, 60]}
  powers: {Thorns: {0: 3, 2: 4, 17: 7}}
  text: Attacks or buffs, never attacking twice in a row. After six buffs it only attacks.
  moves:
    Cut: {id: 1, intent: ATTACK, damage: {0: 7, 2: 9}}
    Spike: {id: 2, intent: BUFF, gain: {Thorns: 2}}

Repulsor:
  hp: {0: [29, 35], 7: [31, 38]}
  text: Mostly clogs your draw pile, and never attacks twice in a row.
  moves:
    Repulse: {id: 1, intent: DEBUFF, draw_pile: {Dazed: 2}}
    Ram: {id: 2, intent: ATTACK, damage: {0: 11, 2: 13}}

Exploder:
  hp: {0: [30, 30], 7: [30, 35]}
  powers: {Explosive: 3}
  text: Attacks twice, then blows up.
  moves:
    Slam: {id: 1, intent: ATTACK, damage: {0: 9, 2: 11}}
    Explode: {id: 2, intent: UNKNOWN, note: "Its [power:Explosive] goes off."}

Transient:
  hp: [999, 999]
  powers: {Fading: {0: 5, 17: 6}, Shifting: null}
  text: Attacks harder every turn until it fades. Hurting it softens that turn's attack.
  moves:
    Attack: {id: 1, intent: ATTACK, damage: {0: 30, 2: 40}, amount: 10, note: "{amount} more each turn."}

Maw:
  name: The Maw
  hp: [300, 300]
  text: Opens with its debuff, then picks at random, never repeating a move. It buffs only after an attack.
  moves:
    Roar: {id: 2, intent: STRONG_DEBUFF, inflict: {Weakened: {0: 3, 17: 5}, Frail: {0: 3, 17: 5}}}
    Slam: {id: 3, intent: ATTACK, damage: {0: 25, 2: 30}}
    Drool: {id: 4, intent: BUFF, gain: {Strength: {0: 3, 17: 5}}}
    Nom: {id: 5, intent: ATTACK, damage: 5, note: "Hits once for every two turns so far, rounded up."}

Serpent:
  name: Spire Growth
  hp: {0: [170, 170], 7: [190, 190]}
  text: >-
    Inflicts [power:Constricted] early (from [term:Ascension] 17, first) and otherwise attacks, never the
    same way three times in a row.
  moves:
    Quick Tackle: {id: 1, intent: ATTACK, damage: {0: 16, 2: 18}}
    Constrict: {id: 2, intent: STRONG_DEBUFF, inflict: {Constricted: {0: 10, 17: 12}}}
    Smash: {id: 3, intent: ATTACK, damage: {0: 22, 2: 25}}

WrithingMass:
  name: Writhing Mass
  hp: {0: [160, 160], 7: [175, 175]}
  powers: {Compulsive: null, Malleable: 3}
  text: Picks at random, and picks anew whenever an attack hurts it. It [Curse]s you at most once.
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
  text: Uses its two light moves for four turns (three from [term:Ascension] 18), then only its heavy attack.
  moves:
    Glare: {id: 1, intent: DEBUFF, inflict: {Weakened: 1}}
    Count: {id: 3, intent: ATTACK, damage: 13}
    It Is Time: {id: 2, intent: ATTACK, damage: {0: 30, 3: 40}, amount: 5, note: "{amount} more with each use, up to six times."}

Nemesis:
  kind: elite
  hp: {0: [185, 185], 8: [200, 200]}
  text: >-
    Has [power:Intangible] on every second turn. It never opens with its heavy attack, and only its
    triple attack can come twice in a row.
  moves:
    Attack: {id: 2, intent: ATTACK, damage: {0: 6, 3: 7}, hits: 3}
    Scythe: {id: 3, intent: ATTACK, damage: 45}
    Debuff: {id: 4, intent: DEBUFF, discard_pile: {Burn: {0: 3, 18: 5}}}

Reptomancer:
  kind: elite
  hp: {0: [180, 190], 8: [190, 200]}
  text: Comes with two helpers, which die with it. It summons first, then picks at random.
  moves:
    Snake Strike: {id: 1, intent: ATTACK_DEBUFF, damage: {0: 13, 3: 16}, hits: 2, inflict: {Weakened: 1}}
    Summon: {id: 2, intent: UNKNOWN, amount: {0: 1, 18: 2}, note: "Summons {amount} [monster:Dagger], up to four in all."}
    Big Bite: {id: 3, intent: ATTACK, damage: {0: 30, 3: 34}}

Dagger:
  hp: [20, 25]
  text: Uses its two moves in order.
  moves:
    Stab: {id: 1, intent: ATTACK_DEBUFF, damage: 9, discard_pile: {Wound: 1}}
    Explode: {id: 2, intent: ATTACK, damage: 25, note: Then it dies.}

AwakenedOne:
  name: Awakened One
  kind: boss
  hp: {0: [300, 300], 9: [320, 320]}
  powers: {Regenerate: {0: 10, 19: 15}, Curiosity: {0: 1, 19: 2}, Unawakened: null, Strength: {4: 2}}
  text: >-
    Has two lives. In the first it uses its first two moves. In the second it opens with its heavy
    attack and then uses the last two. Its helpers flee when it dies for good.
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
  text: >-
    Picks among its first three moves at random; only the triple attack can come twice in a row.
    The first time that it starts a turn below half HP, it recovers.
  moves:
    Reverberate: {id: 2, intent: ATTACK, damage: {0: 7, 4: 8}, hits: 3}
    Ripple: {id: 3, intent: DEFEND_DEBUFF, block: 20, inflict: {Vulnerable: 1, Weakened: 1, Frail: {19: 1}}}
    Head Slam:
      id: 4
      intent: ATTACK_DEBUFF
      damage: {0: 26, 4: 32}
      inflict: {Draw Reduction: 1}
      discard_pile: {Slimed: {19: 2}}
    Haste: {id: 5, intent: BUFF, block: {19: 32}, note: Removes its debuffs and heals to half HP.}

Deca:
  kind: boss
  hp: {0: [250, 250], 9: [265, 265]}
  powers: {Artifact: {0: 2, 19: 3}}
  text: Alternates its two moves, the attack first.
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
  text: Alternates its two moves, the buff first.
  moves:
    Circle of Power: {id: 2, intent: BUFF, allies: true, gain: {Strength: 3}}
    Beam: {id: 0, intent: ATTACK, damage: {0: 10, 4: 12}, hits: 2}
