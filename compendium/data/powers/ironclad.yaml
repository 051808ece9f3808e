Berserk:
  text: "Each turn start: +{amount} energy."
Brutality:
  text: "Each turn start: lose {amount} HP, draw {amount}."
Combust:
  magic: 1
  text: "Each turn end: deal {amount} to all; lose {magic} HP per copy played."
Corruption:
  text: "[Skill]s are free, and [Exhaust] when played."
Dark Embrace:
  text: "On each [Exhaust]: draw {amount}."
Demon Form:
  text: "Each turn start: +{amount} [Strength]."
Double Tap:
  text: This turn, your next {amount} [Attack]s play twice.
Evolve:
  text: "On drawing a [Status]: draw {amount}."
Feel No Pain:
  text: "On each [Exhaust]: +{amount} [Block]."
Fire Breathing:
  text: "On drawing a [Status] or [Curse]: deal {amount} to all."
Flame Barrier:
  text: Until next turn, attackers take {amount} per hit.
Juggernaut:
  text: "On gaining [Block]: deal {amount} to a random enemy."
Rage:
  text: This turn, +{amount} [Block] per [Attack] you play.
Rupture:
  text: "When a card costs you HP: +{amount} [Strength]."
