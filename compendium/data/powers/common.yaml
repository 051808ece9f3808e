Strength:
  text: Hits deal {amount} more.
Dexterity:
  text: Cards give {amount} more [Block].
Focus:
  text: Each [Orb] but [Plasma] is {amount} stronger.
Vulnerable:
  debuff: true
  magic: 50
  text: Takes 50% more from hits, for {amount} turns.
Weakened:
  name: Weak
  debuff: true
  magic: 25
  text: Hits deal 25% less, for {amount} turns.
Frail:
  debuff: true
  magic: 25
  text: Cards give 25% less [Block], for {amount} turns.
Poison:
  debuff: true
  text: "Each turn start: loses {amount} HP, then this drops by 1."
Artifact:
  text: Cancels the next {amount} debuffs.
Thorns:
  text: Attackers take {amount} per hit.
Metallicize:
  text: "Each turn end: +{amount} [Block]."
Plated Armor:
  text: "Each turn end: +{amount} [Block]. Drops by 1 when a hit takes HP."
Regeneration:
  name: Regen
  text: "Each turn end: heal {amount}, then this drops by 1."
Ritual:
  text: "Each turn end: +{amount} [Strength]."
Vigor:
  text: Your next [Attack] deals {amount} more per hit.
Buffer:
  text: Cancels the next {amount} losses of HP.
IntangiblePlayer:
  name: Intangible
  text: Each hit or HP loss is cut to 1, for {amount} turns.
Flex:
  name: Strength Down
  debuff: true
  text: "At turn end: -{amount} [Strength]."
DexLoss:
  name: Dexterity Down
  debuff: true
  text: "At turn end: -{amount} [Dexterity]."
Shackled:
  debuff: true
  text: "At its turn end: +{amount} [Strength]."
Pen Nib:
  text: Your next [Attack] hits for double.
DuplicationPower:
  name: Duplication
  text: This turn, your next {amount} cards play twice.
Confusion:
  debuff: true
  text: Each card you draw gets a random cost, 0 to 3.
No Draw:
  debuff: true
  text: No more draws this turn.
Next Turn Block:
  text: "Next turn: +{amount} [Block]."
Energized:
  text: "Next turn: +{amount} energy."
Draw Card:
  text: "Next turn: draw {amount} extra."
Barricade:
  text: Keeps [Block] between turns.
Blur:
  text: Keep your [Block] for {amount} more turns.
Mantra:
  magic: 10
  text: At 10, spend 10 and go into [Divinity].
Equilibrium:
  text: For {amount} turns, [Retain] each card that is not [Ethereal].
