# What the sequel says to a model beyond the first game's prompts. [Brackets] mark game names.
aim: >-
  Your aim is to win the run: climb through three acts, and defeat the boss of the third. The run
  ends if your HP reaches 0.

rules: |-
  ## The run
  Climb 3 acts, a room per floor; each act ends in a boss. At 0 HP the run is over.
  HP, gold, deck, [Relic]s and potions carry on between rooms. A [Relic] works by itself.
  Each [term:Ascension] level makes the game harder.
  Cards, [Relic]s and potions come with the game's own text. lookup repeats the text of any that you have met.
  Your deck is shown as it was in the last fight, with your choices since. A card that an event or a [Relic] adds or changes may show only in the next fight.
  ## Rooms
  Follow the map's paths; you cannot go back.
  [term:Ancient]: opens an act, and offers a gift.
  [term:Monster]: a fight for gold, a choice of cards and sometimes a potion.
  [term:Elite]: a harder fight that adds a [Relic].
  [term:Unknown]: usually an event, else a fight, shop or chest.
  [term:Rest Site]: heal, or upgrade a card.
  [term:Shop]: sells cards, [Relic]s, potions and one card removal.
  [term:Treasure]: a chest with a [Relic].
  Claim each reward that you want, gold too. The rest are lost when you leave.
  ## Fights
  A fight is won when no enemy is left.
  Your deck is shuffled into a draw pile. You see which cards are in each pile, but not the draw order.
  Each turn your energy is refilled and you draw 5 cards. A hand holds 10.
  Play any number of cards in any order. Each costs energy; a cost of X spends it all.
  A card's figures include your own buffs and debuffs, but not those of its target.
  Played cards go to the discard pile. It is reshuffled when you must draw from an empty draw pile.
  A [Power] card lasts for the fight. An [Attack] or a [Skill] acts once. [Status] and [Curse] cards clutter your deck.
  At turn end you discard your hand and lose unspent energy. Enemies then move in order.
  An intent shows an enemy's next move. 6x2 is 2 hits of 6.
  [Block] absorbs attack damage, and is lost when its owner's next turn starts.

lookup: "Look up anything that you have met by its name, or: rules, deck, map, history, notes, memory, a pile."
unsupported: >-
  The game is showing the screen "{name}", which cannot be controlled from here. Ask the person at
  the game to deal with it.
moved:
  touched: The game has moved since you last saw it, so this call was not finished.
  resumed: The connection to the game broke during this call, which may have taken effect.

# The words with a capital that the `random` reskin leaves alone.
words:
  # anywhere
  plain: >-
    a all an and attack boss buff bundle card cell common debuff deck discard draw enemies enemy
    energy event fight floor gold hand heal hp i max of pile potion rare removal remove rest shop
    the transform uncommon unknown upgrade upgraded x
  # at the start of a sentence
  openers: >-
    add adds after allows also although another any applies apply are as at because become before
    both but by can cannot causes choose continue copy cost costs counts creatures damage deal deals
    decrease decreases do does double downgrade draw duplicate during each either end enter every
    exit fill find first for from gain gains get give grants has have he how if immediately in
    increase increases instead is it its keep lasts leave lose loses make marks may move moves must
    needs negates next no none not nothing obtain offer on once one only open or other otherwise pay
    pick play player plays prevent prevents proceed procure put raise random read receive reduce
    reduces remove removed removes repeat replace requires return search see select set she should
    shuffle since skip some spend start stop struggles swap take takes that their then there these
    they this those three to trade transformed transforms trigger triple try turn two uncover unless
    unlocks until upon use was we what when whenever where which while who why will win with you
    your
