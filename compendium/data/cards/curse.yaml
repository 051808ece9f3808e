AscendersBane:
  name: Ascender's Bane
  type: CURSE
  rarity: SPECIAL
  cost: -2
  ethereal: true
  tags: [unremovable]
  text: Stays in your deck for good.
CurseOfTheBell:
  name: Curse of the Bell
  type: CURSE
  rarity: SPECIAL
  cost: -2
  tags: [unremovable]
  text: Stays in your deck for good.
Necronomicurse:
  type: CURSE
  rarity: SPECIAL
  cost: -2
  tags: [unremovable]
  text: Stays in your deck for good; back in hand after [Exhaust].
Pride:
  type: CURSE
  rarity: SPECIAL
  cost: 1
  innate: true
  exhaust: true
  text: "In hand at turn end: a copy tops the draw pile."
Clumsy:
  type: CURSE
  rarity: CURSE
  cost: -2
  ethereal: true
  text: Does nothing.
Decay:
  type: CURSE
  rarity: CURSE
  cost: -2
  magic: 2
  text: "In hand at turn end: take {magic} damage."
Doubt:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 1
  text: "In hand at turn end: take {extra} [Weakened]."
Injury:
  type: CURSE
  rarity: CURSE
  cost: -2
  text: Does nothing.
Normality:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 3
  text: "In hand: at most {extra} card plays a turn."
Pain:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 1
  text: "In hand: each card you play costs {extra} HP."
Parasite:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 3
  text: "If it leaves your deck: -{extra} max HP."
Regret:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 1
  text: "In hand at turn end: lose {extra} HP per card in hand."
Shame:
  type: CURSE
  rarity: CURSE
  cost: -2
  extra: 1
  text: "In hand at turn end: take {extra} [Frail]."
Writhe:
  type: CURSE
  rarity: CURSE
  cost: -2
  innate: true
  text: Does nothing.
