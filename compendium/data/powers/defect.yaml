Amplify:
  text: This turn, your next {amount} [Power]s play twice.
Bias:
  debuff: true
  text: "Each turn start: -{amount} [Focus]."
Creative AI:
  text: "Each turn start: get {amount} random [Power]s."
Draw:
  name: Machine Learning
  text: Draw {amount} extra each turn.
Echo Form:
  text: Your first {amount} cards of a turn play twice.
Electro:
  text: "[Lightning] strikes all enemies."
EnergizedBlue:
  name: Energized
  text: "Next turn: +{amount} energy."
Heatsink:
  text: Draw {amount} per [Power] you play.
Hello:
  text: "Each turn start: get {amount} random common cards."
Lockon:
  name: Lock-On
  debuff: true
  magic: 50
  text: Takes {magic}% more from [Orb]s, for {amount} turns.
Loop:
  text: "Each turn start: front [Orb] does its passive x{amount}."
Rebound:
  text: This turn, your next {amount} cards top the draw pile once played.
Repair:
  text: Heal {amount} after this fight.
StaticDischarge:
  name: Static Discharge
  text: "When a hit takes your HP: [Channel] {amount} [Lightning]."
Storm:
  text: "[Channel] {amount} [Lightning] per [Power] you play."
