Bandage Up:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 4
  exhaust: true
  tags: [healing]
  text: Heal {magic}.
  upgrade: {magic: 6}
Blind:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  target: enemy
  magic: 2
  text: Inflict {magic} [Weakened].
  upgrade:
    target: all
    text: Inflict {magic} [Weakened] on all.
Dark Shackles:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  target: enemy
  magic: 9
  exhaust: true
  text: Target gets -{magic} [Strength] this turn.
  upgrade: {magic: 15}
Deep Breath:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 1
  tags: [draws]
  text: Mix discard pile into draw pile. Draw {magic}.
  upgrade: {magic: 2}
Discovery:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  exhaust: true
  tags: [random, picks]
  text: Pick 1 of {/basics/discovery} random cards into hand, free this turn.
  upgrade: {exhaust: false}
Dramatic Entrance:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: all
  damage: 8
  innate: true
  exhaust: true
  text: Hit all for {damage}.
  upgrade: {damage: 12}
Enlightenment:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  extra: 1
  text: Cards now in hand cost at most {extra} this turn.
  upgrade:
    text: Cards now in hand cost at most {extra} this fight.
Finesse:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  block: 2
  extra: 1
  tags: [draws]
  text: +{block} [Block]. Draw {extra}.
  upgrade: {block: 4}
Flash of Steel:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 3
  extra: 1
  tags: [draws]
  text: Hit for {damage}. Draw {extra}.
  upgrade: {damage: 6}
Forethought:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  tags: [picks]
  text: Pick a card in hand to go under the draw pile; free until played.
  upgrade:
    text: Pick any cards in hand to go under the draw pile; free until played.
Good Instincts:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  block: 6
  text: +{block} [Block].
  upgrade: {block: 9}
Impatience:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 2
  tags: [draws]
  text: Draw {magic} if you hold no [Attack].
  upgrade: {magic: 3}
Jack Of All Trades:
  name: Jack of All Trades
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 1
  exhaust: true
  tags: [random]
  text: Get {magic} random [Colorless] card(s).
  upgrade: {magic: 2}
Madness:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  exhaust: true
  tags: [random]
  text: A random card in hand is free this fight.
  upgrade: {cost: 0}
Mind Blast:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  per: draw_pile
  innate: true
  text: Hit for the size of your draw pile.
  upgrade: {cost: 1}
Panacea:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 1
  exhaust: true
  text: +{magic} [Artifact].
  upgrade: {magic: 2}
PanicButton:
  name: Panic Button
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  block: 30
  magic: 2
  exhaust: true
  text: +{block} [Block]; then cards give none for {magic} turns.
  upgrade: {block: 40}
Purity:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 3
  exhaust: true
  tags: [picks]
  text: Pick up to {magic} cards in hand to [Exhaust].
  upgrade: {magic: 5}
Swift Strike:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 7
  tags: [strike]
  text: Hit for {damage}.
  upgrade: {damage: 10}
Trip:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  target: enemy
  magic: 2
  text: Inflict {magic} [Vulnerable].
  upgrade:
    target: all
    text: Inflict {magic} [Vulnerable] on all.
Apotheosis:
  type: SKILL
  rarity: RARE
  cost: 2
  exhaust: true
  text: "[Upgrade] every card of yours for this fight."
  upgrade: {cost: 1}
Chrysalis:
  type: SKILL
  rarity: RARE
  cost: 2
  magic: 3
  exhaust: true
  tags: [random]
  text: Mix {magic} random [Skill]s, free this fight, into draw pile.
  upgrade: {magic: 5}
HandOfGreed:
  name: Hand of Greed
  type: ATTACK
  rarity: RARE
  cost: 2
  target: enemy
  damage: 20
  magic: 20
  text: "Hit for {damage}. [Fatal]: +{magic} gold."
  upgrade: {damage: 25, magic: 25}
Magnetism:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 1
  text: "Each turn start: get {magic} random [Colorless] card(s)."
  upgrade: {cost: 1}
Master of Strategy:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 3
  exhaust: true
  tags: [draws]
  text: Draw {magic}.
  upgrade: {magic: 4}
Mayhem:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 1
  text: "Each turn start: play the draw pile's top {magic} card(s) free."
  upgrade: {cost: 1}
Metamorphosis:
  type: SKILL
  rarity: RARE
  cost: 2
  magic: 3
  exhaust: true
  tags: [random]
  text: Mix {magic} random [Attack]s, free this fight, into draw pile.
  upgrade: {magic: 5}
Panache:
  type: POWER
  rarity: RARE
  cost: 0
  magic: 10
  text: Each {/powers/Panache/magic} cards you play in a turn deal {magic} to all.
  upgrade: {magic: 14}
Sadistic Nature:
  type: POWER
  rarity: RARE
  cost: 0
  magic: 5
  text: An enemy takes {magic} each time you debuff it.
  upgrade: {magic: 7}
Secret Technique:
  type: SKILL
  rarity: RARE
  cost: 0
  exhaust: true
  tags: [picks, fetches, reads_draw_pile]
  text: Pick a [Skill] from draw pile into hand.
  upgrade: {exhaust: false}
Secret Weapon:
  type: SKILL
  rarity: RARE
  cost: 0
  exhaust: true
  tags: [picks, fetches, reads_draw_pile]
  text: Pick an [Attack] from draw pile into hand.
  upgrade: {exhaust: false}
The Bomb:
  type: SKILL
  rarity: RARE
  cost: 2
  magic: 40
  text: After {/powers/TheBomb/magic} turn ends, deal {magic} to all.
  upgrade: {magic: 50}
Thinking Ahead:
  type: SKILL
  rarity: RARE
  cost: 0
  extra: 2
  exhaust: true
  tags: [draws, picks]
  text: Draw {extra}. Pick a card in hand to top the draw pile.
  upgrade: {exhaust: false}
Transmutation:
  type: SKILL
  rarity: RARE
  cost: -1
  exhaust: true
  tags: [random]
  text: Get X random [Colorless] cards, free this turn.
  upgrade:
    text: Get X random [Colorless] cards with their [Upgrade], free this turn.
Violence:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 3
  exhaust: true
  tags: [random, fetches, reads_draw_pile]
  text: Take {magic} random [Attack]s from draw pile into hand.
  upgrade: {magic: 4}

# From events
Ghostly:
  name: Apparition
  type: SKILL
  rarity: SPECIAL
  cost: 1
  magic: 1
  exhaust: true
  ethereal: true
  text: +{magic} [IntangiblePlayer].
  upgrade: {ethereal: false}
Bite:
  type: ATTACK
  rarity: SPECIAL
  cost: 1
  target: enemy
  damage: 7
  magic: 2
  tags: [healing]
  text: Hit for {damage}. Heal {magic}.
  upgrade: {damage: 8, magic: 3}
J.A.X.:
  type: SKILL
  rarity: SPECIAL
  cost: 0
  magic: 2
  extra: 3
  text: Lose {extra} HP. +{magic} [Strength].
  upgrade: {magic: 3}
RitualDagger:
  name: Ritual Dagger
  type: ATTACK
  rarity: SPECIAL
  cost: 1
  target: enemy
  damage: 15
  magic: 3
  misc: "{/cards/RitualDagger/damage}"
  exhaust: true
  text: "Hit for {damage}. [Fatal]: grows by {magic} for the run."
  upgrade: {magic: 5}

# Made by other cards
Shiv:
  type: ATTACK
  rarity: SPECIAL
  cost: 0
  target: enemy
  damage: 4
  exhaust: true
  text: Hit for {damage}.
  upgrade: {damage: 6}
Miracle:
  type: SKILL
  rarity: SPECIAL
  cost: 0
  extra: 1
  retain: true
  exhaust: true
  text: +{extra} energy.
  upgrade: {extra: 2}
Insight:
  type: SKILL
  rarity: SPECIAL
  cost: 0
  magic: 2
  retain: true
  exhaust: true
  tags: [draws]
  text: Draw {magic}.
  upgrade: {magic: 3}
Smite:
  type: ATTACK
  rarity: SPECIAL
  cost: 1
  target: enemy
  damage: 12
  retain: true
  exhaust: true
  text: Hit for {damage}.
  upgrade: {damage: 16}
Safety:
  type: SKILL
  rarity: SPECIAL
  cost: 1
  block: 12
  retain: true
  exhaust: true
  text: +{block} [Block].
  upgrade: {block: 16}
ThroughViolence:
  name: Through Violence
  type: ATTACK
  rarity: SPECIAL
  cost: 0
  target: enemy
  damage: 20
  retain: true
  exhaust: true
  text: Hit for {damage}.
  upgrade: {damage: 30}
Beta:
  type: SKILL
  rarity: SPECIAL
  cost: 2
  count: 1
  makes: [Omega]
  exhaust: true
  text: Mix {count} [card:Omega] into draw pile.
  upgrade: {cost: 1}
Omega:
  type: POWER
  rarity: SPECIAL
  cost: 3
  magic: 50
  text: "Each turn end: deal {magic} to all."
  upgrade: {magic: 60}
Expunger:
  type: ATTACK
  rarity: SPECIAL
  cost: 1
  target: enemy
  damage: 9
  tags: [repeats]
  text: Hit for {damage}, times the X that made it.
  upgrade: {damage: 15}
BecomeAlmighty:
  name: Become Almighty
  type: POWER
  rarity: SPECIAL
  cost: -2
  magic: "{/cards/Wish/damage}"
  text: +{magic} [Strength].
  upgrade: {magic: "{/cards/Wish/upgrade/damage}"}
FameAndFortune:
  name: Fame and Fortune
  type: SKILL
  rarity: SPECIAL
  cost: -2
  magic: "{/cards/Wish/magic}"
  text: +{magic} gold.
  upgrade: {magic: "{/cards/Wish/upgrade/magic}"}
LiveForever:
  name: Live Forever
  type: POWER
  rarity: SPECIAL
  cost: -2
  magic: "{/cards/Wish/block}"
  text: +{magic} [Plated Armor].
  upgrade: {magic: "{/cards/Wish/upgrade/block}"}

# Offered by a potion
Wrath:
  type: SKILL
  rarity: SPECIAL
  cost: -2
  text: Go into [Wrath].
Calm:
  type: SKILL
  rarity: SPECIAL
  cost: -2
  text: Go into [Calm].

# Statuses
Burn:
  type: STATUS
  rarity: COMMON
  cost: -2
  magic: 2
  text: "In hand at turn end: take {magic} damage."
  upgrade: {magic: 4}
Dazed:
  type: STATUS
  rarity: COMMON
  cost: -2
  ethereal: true
  text: Does nothing.
Slimed:
  type: STATUS
  rarity: COMMON
  cost: 1
  exhaust: true
  text: Does nothing.
Void:
  type: STATUS
  rarity: COMMON
  cost: -2
  energy: 1
  ethereal: true
  text: "When drawn: -{energy} energy."
Wound:
  type: STATUS
  rarity: COMMON
  cost: -2
  text: Does nothing.
