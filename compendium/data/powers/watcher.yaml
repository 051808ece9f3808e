Adaptation:
  name: Rushdown
  text: "On going into [Wrath]: draw {amount}."
BattleHymn:
  name: Battle Hymn
  text: "Each turn start: get {amount} [card:Smite]."
BlockReturnPower:
  name: Block Return
  debuff: true
  text: Each hit on it gives you {amount} [Block].
Collect:
  magic: 1
  text: For {amount} turns, start with {magic} [card:Miracle]+.
Controlled:
  name: Mental Fortress
  text: +{amount} [Block] per [Stance] change.
DevaForm:
  name: Deva
  magic: 1
  text: "Each turn start: extra energy, which begins at {magic} a copy and grows by {amount}."
DevotionPower:
  name: Devotion
  text: "Each turn start: +{amount} [Mantra]."
EndTurnDeath:
  name: Blasphemer
  text: You die as your next turn starts.
EnergyDownPower:
  name: Fasting
  debuff: true
  text: "Each turn start: -{amount} energy."
EstablishmentPower:
  name: Establishment
  text: On each [Retain], that card costs {amount} less this fight.
FreeAttackPower:
  name: Free Attack Power
  text: Your next {amount} [Attack]s are free.
LikeWaterPower:
  name: Like Water
  text: "Each turn end in [Calm]: +{amount} [Block]."
MasterRealityPower:
  name: Master Reality
  text: Cards made in this fight come with their [Upgrade].
Nirvana:
  text: +{amount} [Block] per [Scry].
PathToVictoryPower:
  name: Mark
  debuff: true
  text: Loses {amount} HP whenever you play [card:PathToVictory].
Study:
  text: "Each turn end: mix {amount} [card:Insight] into draw pile."
WaveOfTheHandPower:
  name: Wave of the Hand
  text: "This turn, on gaining [Block]: inflict {amount} [Weakened] on all."
WireheadingPower:
  name: Foresight
  text: "Each turn start: [Scry] {amount}."
WrathNextTurnPower:
  name: Simmering Rage
  text: "Next turn: go into [Wrath]."
