The run:
  - Climb 3 acts, a room per floor; each act ends in a boss. At 0 HP the run is over.
  - HP, gold, deck, [Relic]s and potions carry on between rooms. Healing stops at max HP.
  - A new act heals you fully (from [term:Ascension] {/basics/act_heal_from}, by {/basics/act_heal_percent}% of what you lack).
  - Holding the [term:Ruby Key], [term:Emerald Key] and [term:Sapphire Key] after act 3 opens act 4. Keys do nothing else.
  - Each [term:Ascension] level makes the game harder; at {/basics/two_bosses_from}, act 3 has two bosses.
  - A [Relic] works by itself. There is no limit on [Relic]s, deck size or copies of a card.

Rooms:
  - Follow the map's paths; you cannot go back.
  - "[term:Monster]: a fight for gold, 1 of {/basics/card_reward} cards and sometimes a potion."
  - "[term:Elite]: a harder fight that adds a [Relic] and offers rare cards more often."
  - "[term:Burning Elite]: stronger still, and holds the [term:Emerald Key]."
  - "[term:Unknown]: usually an event, else a fight, shop or chest."
  - "[term:Rest Site]: one of [term:Rest] (heal {/basics/rest_percent}% of max HP), [term:Smith] (upgrade a card), [term:Recall] (the [term:Ruby Key])."
  - "[term:Shop]: sells cards, [Relic]s, potions and one card removal, {/basics/removal_price_step} gold dearer after each use."
  - "[term:Treasure]: a [Relic], or the [term:Sapphire Key] in its place."
  - "[term:Boss]: gives a choice of rare cards, then of boss [Relic]s, which often have a drawback."
  - Any reward can be left. Later acts sometimes offer cards already upgraded.

Fights:
  - A fight is won when no enemy is left. An enemy that flees keeps any gold it stole.
  - Your deck is shuffled into a draw pile. You see which cards are in each pile, but not the draw order.
  - Each turn you get {/basics/energy} energy and draw {/basics/draw} cards.
  - "A hand holds {/basics/max_hand}: further draws are lost, and new cards go to the discard pile."
  - Play any number of cards in any order. Each costs energy; a cost of X spends it all.
  - Played cards go to the discard pile. It is reshuffled when you must draw from an empty draw pile.
  - At turn end you discard your hand and lose unspent energy. Enemies then move in order.
  - An intent shows an enemy's next move. 6x2 is 2 hits of 6, all modifiers included.
  - A buff intent helps the enemy's side; a debuff intent weakens you or adds cards to your piles.
  - Enemies can have [Block] too, and lose it when their turn starts.
  - "[Block] stops damage, but not an effect that makes one lose HP."
  - Modifiers apply to each hit, additions first, and the result is rounded down.
  - "[Dexterity] and [Frail] change only the [Block] that cards give."
  - Gaining a buff or debuff again adds to its amount. Those counted in turns drop by 1 a round.
  - Buffs, debuffs and cards created or changed in a fight end with it.

Potions:
  - You have {/basics/potion_slots} slots ({/basics/fewer_slots} from [term:Ascension] {/basics/fewer_slots_from}). Taking a potion needs a free one; you may discard one.
  - Most work only in a fight. Using one is not playing a card.

Wording:
  - '"Hit" is attack damage, which modifiers change; "deal" is fixed damage. "All" is all enemies.'
  - '"Get" puts a new card in hand. "Mix" puts it at a random place.'
  - A card in hand shows its figures with all modifiers applied.
