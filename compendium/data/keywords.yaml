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
  text: Use up your oldest [Orb] for its stronger effect.
Lightning:
  color: defect
  group: orb
  text: "[Orb]. End of turn: 3 damage to a random enemy. [Evoke]: 8."
Frost:
  color: defect
  group: orb
  text: "[Orb]. End of turn: +2 [Block]. [Evoke]: +5."
Dark:
  color: defect
  group: orb
  text: >-
    [Orb]. Holds 6 damage and adds 6 at the end of each turn. [Evoke]: deal it to the enemy with
    the least HP.
Plasma:
  color: defect
  group: orb
  text: "[Orb]. Start of turn: +1 energy. [Evoke]: +2. Ignores [power:Focus]."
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
  text: "[Stance]. You deal and take double attack damage."
Calm:
  color: watcher
  group: stance
  text: "[Stance]. Leaving it gives 2 energy."
Divinity:
  color: watcher
  group: stance
  text: >-
    [Stance]. Entering it gives 3 energy, and you deal triple attack damage. It ends when your next
    turn starts.
