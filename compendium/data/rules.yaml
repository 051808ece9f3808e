The run:
  - Climb 3 acts, a room per floor; each act ends in a boss. At 0 HP the run is over.
  - HP, gold, deck, [Relic]s and potions carry on between rooms. A new act heals you.
  - Holding all 3 keys after act 3 opens act 4.
  - Each [term:Ascension] level makes the game harder; at 20, act 3 has two bosses.

Rooms:
  - Follow the map's paths upward; you cannot go back.
  - "[term:Monster]: a fight for gold, 1 of 3 cards and sometimes a potion. Any reward can be skipped."
  - "[term:Elite]: a harder fight that adds a [Relic]. A [term:Burning Elite] is stronger and holds the [term:Emerald Key]."
  - "[term:Unknown]: usually an event, else a fight, shop or chest."
  - "[term:Rest Site]: one of [term:Rest] (heal 30% of max HP), [term:Smith] (upgrade a card), [term:Recall] (the [term:Ruby Key])."
  - "[term:Shop]: sells cards, [Relic]s, potions and one card removal, dearer after each use."
  - "[term:Treasure]: a [Relic], or the [term:Sapphire Key] in its place."
  - "[term:Boss]: gives a choice of rare cards, then of boss [Relic]s."

Fights:
  - Your deck is shuffled into a draw pile. Each turn you get 3 energy and draw 5; a hand holds 10.
  - Cards cost energy; X spends it all. Played cards go to the discard pile, which is reshuffled when you must draw from an empty pile.
  - At turn end you discard your hand and lose unspent energy. Enemies then act in order.
  - Intents show each enemy's next move. 6x2 is 2 hits of 6, all modifiers included.
  - Modifiers apply per hit, additions first, rounded down.
  - Buffs, debuffs and cards created or changed in a fight end with it. Those counted in turns drop by 1 a round.
  - Potions can be discarded at any time. Taking one needs a free slot.

Card text:
  - '"Hit" is attack damage, which modifiers change; "deal" is fixed damage. "All" is all enemies.'
  - '"Get" puts a new card in hand. "Mix" puts it at a random place.'
