Strength:
  any_enemy: true
  text: Hits deal {amount} more.
Dexterity:
  text: Cards give {amount} more [Block].
Focus:
  text: Each [Orb] but [Plasma] is {amount} stronger.
Vulnerable:
  debuff: true
  magic: 50
  text: Takes {magic}% more from hits, for {amount} turns.
Weakened:
  name: Weak
  debuff: true
  magic: 25
  text: Hits deal {magic}% less, for {amount} turns.
Frail:
  debuff: true
  magic: 25
  text: Cards give {magic}% less [Block], for {amount} turns.
Poison:
  debuff: true
  text: "Each turn start: loses {amount} HP, then this drops by 1."
Artifact:
  any_enemy: true
  text: Cancels the next {amount} debuffs.
Thorns:
  any_enemy: true
  text: Attackers take {amount} per hit.
Metallicize:
  any_enemy: true
  text: "Each turn end: +{amount} [Block]."
Plated Armor:
  any_enemy: true
  text: "Each turn end: +{amount} [Block]. Drops by 1 when a hit takes HP."
Regeneration:
  name: Regen
  text: "Each turn end: heal {amount}, then this drops by 1."
Ritual:
  any_enemy: true
  text: "Each turn end: +{amount} [Strength]."
Vigor:
  text: Your next [Attack] deals {amount} more per hit.
Buffer:
  any_enemy: true
  text: Cancels the next {amount} losses of HP.
IntangiblePlayer:
  name: Intangible
  magic: 1
  text: Each hit or HP loss is cut to {magic}, for {amount} turns.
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
  magic: 2
  text: Your next [Attack] does x{magic} damage.
DuplicationPower:
  name: Duplication
  text: This turn, your next {amount} cards play twice.
Confusion:
  debuff: true
  text: Each card you draw gets a random cost, 0 to {/basics/max_random_cost}.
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
  any_enemy: true
  text: Keeps [Block] between turns.
Blur:
  text: Keep your [Block] for {amount} more turns.
Mantra:
  magic: 10
  text: At {magic}, spend {magic} and go into [Divinity].
Equilibrium:
  text: For {amount} turns, [Retain] each card that is not [Ethereal].
