Block:
  group: mechanic
  text: Absorbs damage before HP does. Its owner loses it at the start of their next turn.
Exhaust:
  group: mechanic
  text: The card leaves play until the fight ends.
Ethereal:
  group: mechanic
  text: If it is in your hand when your turn ends, [Exhaust] it.
Innate:
  group: mechanic
  text: Starts each fight in your hand.
Retain:
  group: mechanic
  text: Stays in your hand when your turn ends.
Unplayable:
  group: mechanic
  text: Cannot be played.
Fatal:
  group: mechanic
  text: Applies if the card kills an enemy that is not a [power:Minion].
Upgrade:
  text: Improves a card, once; its name gains a +. In a fight, it lasts for that fight.
Transform:
  text: Replaces a card with a random one.
Attack:
  text: A card type that deals damage.
Skill:
  group: card type
  text: A card type with an effect other than a direct hit.
Power:
  group: card type
  text: A card type played once a fight, whose effect lasts until the fight ends.
Status:
  group: card type
  text: A card type that clogs your piles until the fight ends.
Curse:
  group: card type
  text: A harmful card type that stays in your deck.
Colorless:
  text: A card that belongs to no character.
Strike:
  text: Some effects count the cards that have this in their name.
Relic:
  text: An item whose effect lasts for the run.
Potion:
  text: An item used once, for no energy.
Orb:
  color: defect
  text: >-
    Sits in a slot and acts each turn; it has a stronger effect when you [Evoke] it.
    [power:Focus] adds to both figures.
Channel:
  color: defect
  group: mechanic
  text: Put an [Orb] in your first empty slot. If none is empty, first [Evoke] the oldest.
Evoke:
  color: defect
  group: mechanic
  text: Use up your front (oldest) [Orb] for its stronger effect.
Lightning:
  color: defect
  group: orb
  passive: 3
  evoke: 8
  text: "[Orb]. End of turn: {passive} damage to a random enemy. [Evoke]: {evoke}."
Frost:
  color: defect
  group: orb
  passive: 2
  evoke: 5
  text: "[Orb]. End of turn: +{passive} [Block]. [Evoke]: +{evoke}."
Dark:
  color: defect
  group: orb
  passive: 6
  evoke: 6
  text: >-
    [Orb]. Holds {evoke} damage and adds {passive} at the end of each turn. [Evoke]: deal it to the
    enemy with the least HP.
Plasma:
  color: defect
  group: orb
  passive: 1
  evoke: 2
  text: "[Orb]. Start of turn: +{passive} energy. [Evoke]: +{evoke}. Ignores [power:Focus]."
Scry:
  color: watcher
  group: mechanic
  text: See that many cards from the top of your draw pile and discard any of them.
Stance:
  color: watcher
  text: You are in at most one; entering another leaves it.
Wrath:
  color: watcher
  group: stance
  damage_given: 2
  damage_received: 2
  text: "[Stance]. You deal x{damage_given} attack damage, and take x{damage_received}."
Calm:
  color: watcher
  group: stance
  energy_on_exit: 2
  text: "[Stance]. Leaving it gives {energy_on_exit} energy."
Divinity:
  color: watcher
  group: stance
  damage_given: 3
  energy_on_entry: 3
  text: >-
    [Stance]. Entering it gives {energy_on_entry} energy, and you deal x{damage_given} attack damage.
    It ends when your next turn starts.
