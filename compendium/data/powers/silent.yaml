Accuracy:
  text: Each [card:Shiv] hits for {amount} more.
After Image:
  text: +{amount} [Block] per card you play.
Burst:
  text: This turn, your next {amount} [Skill]s play twice.
Choked:
  debuff: true
  text: Loses {amount} HP per card you play this turn.
CorpseExplosionPower:
  name: Corpse Explosion
  debuff: true
  text: Its death deals its max HP x{amount} to all enemies.
Double Damage:
  magic: 2
  text: "[Attack]s do x{magic} damage, for {amount} turns."
Envenom:
  text: Each hit of yours that takes HP inflicts {amount} [Poison].
Infinite Blades:
  text: "Each turn start: get {amount} [card:Shiv]."
Night Terror:
  name: Nightmare
  text: "Next turn: get {amount} copies of the chosen card."
Noxious Fumes:
  text: "Each turn start: inflict {amount} [Poison] on all."
Phantasmal:
  text: "[Attack]s do x{/powers/Double Damage/magic} damage on your next {amount} turns."
Retain Cards:
  name: Well-Laid Plans
  text: "Each turn end: pick up to {amount} to [Retain]."
Thousand Cuts:
  text: Each card you play deals {amount} to all.
Tools Of The Trade:
  name: Tools Of The Trade
  text: "Each turn start: draw {amount}, pick {amount} to discard."
Wraith Form v2:
  name: Wraith Form
  debuff: true
  text: "Each turn end: {amount} [Dexterity]."
