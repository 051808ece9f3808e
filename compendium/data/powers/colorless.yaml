Magnetism:
  text: "Each turn start: get {amount} random [Colorless] cards."
Mayhem:
  text: "Each turn start: the draw pile's top {amount} cards play free."
NoBlockPower:
  name: No Block
  debuff: true
  text: Cards give no [Block], for {amount} turns.
OmegaPower:
  name: Omega
  text: "Each turn end: deal {amount} to all."
Panache:
  magic: 5
  text: Play {amount} more cards this turn to damage all enemies.
Sadistic:
  text: An enemy takes {amount} each time you debuff it.
TheBomb:
  name: The Bomb
  magic: 3
  text: After {amount} turn ends, damages all enemies.
