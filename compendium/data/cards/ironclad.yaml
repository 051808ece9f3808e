Strike_R:
  name: Strike
  type: ATTACK
  rarity: BASIC
  cost: 1
  target: enemy
  damage: 6
  tags: [strike, starter_strike]
  text: Hit for {damage}.
  upgrade: {damage: 9}
Defend_R:
  name: Defend
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 5
  tags: [starter_defend]
  text: +{block} [Block].
  upgrade: {block: 8}
Bash:
  type: ATTACK
  rarity: BASIC
  cost: 2
  target: enemy
  damage: 8
  magic: 2
  text: Hit for {damage}. Inflict {magic} [Vulnerable].
  upgrade: {damage: 10, magic: 3}
