Strike_R:
  name: Strike
  type: ATTACK
  rarity: BASIC
  cost: 1
  target: enemy
  damage: 6
  tags: [strike, starter_strike]
  text: Hit for {damage}.
  upgrade: {damage: 9}
Defend_R:
  name: Defend
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 5
  tags: [starter_defend]
  text: +{block} [Block].
  upgrade: {block: 8}
Bash:
  type: ATTACK
  rarity: BASIC
  cost: 2
  target: enemy
  damage: 8
  magic: 2
  text: Hit for {damage}. Inflict {magic} [Vulnerable].
  upgrade: {damage: 10, magic: 3}
Anger:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 6
  text: Hit for {damage}. Add a copy to discard pile.
  upgrade: {damage: 8}
Body Slam:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  per: block
  text: Hit for as much as your [Block].
  upgrade: {cost: 0}
Clash:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 14
  text: Hit for {damage}. Needs a hand of only [Attack]s.
  upgrade: {damage: 18}
Cleave:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: all
  damage: 8
  text: Hit all for {damage}.
  upgrade: {damage: 11}
Clothesline:
  type: ATTACK
  rarity: COMMON
  cost: 2
  target: enemy
  damage: 12
  magic: 2
  text: Hit for {damage}. Inflict {magic} [Weakened].
  upgrade: {damage: 14, magic: 3}
Headbutt:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 9
  tags: [picks, reads_discard_pile]
  text: Hit for {damage}. Pick a discard-pile card to top the draw pile.
  upgrade: {damage: 12}
Heavy Blade:
  type: ATTACK
  rarity: COMMON
  cost: 2
  target: enemy
  damage: 14
  magic: 3
  per: strength
  text: Hit for {damage}; [Strength] counts x{magic}.
  upgrade: {magic: 5}
Iron Wave:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 5
  block: 5
  text: +{block} [Block]. Hit for {damage}.
  upgrade: {damage: 7, block: 7}
Perfected Strike:
  type: ATTACK
  rarity: COMMON
  cost: 2
  target: enemy
  damage: 6
  magic: 2
  per: strikes
  tags: [strike]
  text: Hit for {damage}, +{magic} per card of yours with [Strike] in its name.
  upgrade: {magic: 3}
Pommel Strike:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 9
  magic: 1
  tags: [strike, draws]
  text: Hit for {damage}. Draw {magic}.
  upgrade: {damage: 10, magic: 2}
Sword Boomerang:
  type: ATTACK
  rarity: COMMON
  cost: 1
  damage: 3
  magic: 3
  hits_from: magic
  tags: [random, repeats]
  text: Hit a random enemy for {damage}, x{magic}.
  upgrade: {magic: 4}
Thunderclap:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: all
  damage: 4
  extra: 1
  text: Hit all for {damage}; inflict {extra} [Vulnerable] on all.
  upgrade: {damage: 7}
Twin Strike:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 5
  hits: 2
  tags: [strike, repeats]
  text: Hit for {damage} x{hits}.
  upgrade: {damage: 7}
Wild Strike:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 12
  count: 1
  makes: [Wound]
  tags: [strike]
  text: Hit for {damage}. Mix {count} [card:Wound] into draw pile.
  upgrade: {damage: 17}
Blood for Blood:
  type: ATTACK
  rarity: UNCOMMON
  cost: 4
  target: enemy
  damage: 18
  extra: 1
  text: Hit for {damage}. Cost -{extra} each time you lose HP this fight.
  upgrade: {cost: 3, damage: 22}
Carnage:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 20
  ethereal: true
  text: Hit for {damage}.
  upgrade: {damage: 28}
Dropkick:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 5
  energy: 1
  draw: 1
  tags: [draws]
  text: "Hit for {damage}. If target has [Vulnerable]: +{energy} energy, draw {draw}."
  upgrade: {damage: 8}
Hemokinesis:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 15
  magic: 2
  text: Lose {magic} HP. Hit for {damage}.
  upgrade: {damage: 20}
Pummel:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 2
  magic: 4
  hits_from: magic
  tags: [repeats]
  exhaust: true
  text: Hit for {damage} x{magic}.
  upgrade: {magic: 5}
Rampage:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 8
  magic: 5
  text: Hit for {damage}. Grows by {magic} per play this fight.
  upgrade: {magic: 8}
Reckless Charge:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 7
  count: 1
  makes: [Dazed]
  text: Hit for {damage}. Mix {count} [card:Dazed] into draw pile.
  upgrade: {damage: 10}
Searing Blow:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 12
  tags: [endless_upgrades]
  text: Hit for {damage}. No limit on [Upgrade]s.
  upgrade: {damage: 16}
Sever Soul:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 16
  text: "[Exhaust] each non-[Attack] in hand. Hit for {damage}."
  upgrade: {damage: 22}
Uppercut:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 13
  magic: 1
  text: Hit for {damage}. Inflict {magic} [Weakened], {magic} [Vulnerable].
  upgrade: {magic: 2}
Whirlwind:
  type: ATTACK
  rarity: UNCOMMON
  cost: -1
  target: all
  damage: 5
  hits_from: energy
  tags: [repeats]
  text: Hit all for {damage}, X times.
  upgrade: {damage: 8}
Bludgeon:
  type: ATTACK
  rarity: RARE
  cost: 3
  target: enemy
  damage: 32
  text: Hit for {damage}.
  upgrade: {damage: 42}
Feed:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: enemy
  damage: 10
  magic: 3
  exhaust: true
  tags: [healing]
  text: "Hit for {damage}. [Fatal]: +{magic} max HP."
  upgrade: {damage: 12, magic: 4}
Fiend Fire:
  type: ATTACK
  rarity: RARE
  cost: 2
  target: enemy
  damage: 7
  hits_from: hand
  tags: [repeats]
  exhaust: true
  text: "[Exhaust] your hand; hit for {damage} per card."
  upgrade: {damage: 10}
Immolate:
  type: ATTACK
  rarity: RARE
  cost: 2
  target: all
  damage: 21
  count: 1
  makes: [Burn]
  text: Hit all for {damage}. Add {count} [card:Burn] to discard pile.
  upgrade: {damage: 28}
Reaper:
  type: ATTACK
  rarity: RARE
  cost: 2
  target: all
  damage: 4
  exhaust: true
  tags: [healing]
  text: Hit all for {damage}. Heal the HP they lose.
  upgrade: {damage: 5}
Armaments:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 5
  tags: [picks]
  text: +{block} [Block]. [Upgrade] a card in hand for this fight.
  upgrade:
    tags: []
    text: +{block} [Block]. [Upgrade] your hand for this fight.
Flex:
  type: SKILL
  rarity: COMMON
  cost: 0
  magic: 2
  text: +{magic} [Strength] this turn.
  upgrade: {magic: 4}
Havoc:
  type: SKILL
  rarity: COMMON
  cost: 1
  tags: [random]
  text: Play the draw pile's top card free, then [Exhaust] it.
  upgrade: {cost: 0}
Shrug It Off:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 8
  extra: 1
  tags: [draws]
  text: +{block} [Block]. Draw {extra}.
  upgrade: {block: 11}
True Grit:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 7
  tags: [random]
  text: +{block} [Block]. [Exhaust] a random card in hand.
  upgrade:
    block: 9
    tags: [picks]
    text: +{block} [Block]. Pick a card in hand to [Exhaust].
Warcry:
  type: SKILL
  rarity: COMMON
  cost: 0
  magic: 1
  exhaust: true
  tags: [draws, picks]
  text: Draw {magic}. Pick a card in hand to top the draw pile.
  upgrade: {magic: 2}
Battle Trance:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 3
  tags: [draws]
  text: Draw {magic}, then no more draws this turn.
  upgrade: {magic: 4}
Bloodletting:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 2
  extra: 3
  text: Lose {extra} HP. +{magic} energy.
  upgrade: {magic: 3}
Burning Pact:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 2
  tags: [draws, picks]
  text: Pick a card in hand to [Exhaust]. Draw {magic}.
  upgrade: {magic: 3}
Disarm:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  target: enemy
  magic: 2
  exhaust: true
  text: Target gets -{magic} [Strength].
  upgrade: {magic: 3}
Dual Wield:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  tags: [picks, fetches]
  text: Pick an [Attack] or [Power] in hand; get {magic} more of it.
  upgrade: {magic: 2}
Entrench:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  extra: 2
  text: Your [Block] x{extra}.
  upgrade: {cost: 1}
Flame Barrier:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  block: 12
  magic: 4
  text: +{block} [Block]. Until next turn, attackers take {magic} per hit.
  upgrade: {block: 16, magic: 6}
Ghostly Armor:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 10
  ethereal: true
  text: +{block} [Block].
  upgrade: {block: 13}
Infernal Blade:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  exhaust: true
  tags: [random]
  text: Get a random [Attack], free this turn.
  upgrade: {cost: 0}
Intimidate:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  target: all
  magic: 1
  exhaust: true
  text: Inflict {magic} [Weakened] on all.
  upgrade: {magic: 2}
Power Through:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 15
  extra: 2
  makes: [Wound]
  tags: [fetches]
  text: Get {extra} [card:Wound] in hand. +{block} [Block].
  upgrade: {block: 20}
Rage:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 3
  text: This turn, +{magic} [Block] per [Attack] you play.
  upgrade: {magic: 5}
Second Wind:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 5
  text: "[Exhaust] each non-[Attack] in hand; +{block} [Block] per card."
  upgrade: {block: 7}
Seeing Red:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  extra: 2
  exhaust: true
  text: +{extra} energy.
  upgrade: {cost: 0}
Sentinel:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 5
  extra: 2
  text: "+{block} [Block]. On its [Exhaust]: +{extra} energy."
  upgrade: {block: 8, extra: 3}
Shockwave:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  target: all
  magic: 3
  exhaust: true
  text: Inflict {magic} [Weakened], {magic} [Vulnerable] on all.
  upgrade: {magic: 5}
Spot Weakness:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  target: enemy
  magic: 3
  text: +{magic} [Strength] if target plans to attack.
  upgrade: {magic: 4}
Double Tap:
  type: SKILL
  rarity: RARE
  cost: 1
  magic: 1
  text: This turn, play your next {magic} [Attack](s) twice.
  upgrade: {magic: 2}
Exhume:
  type: SKILL
  rarity: RARE
  cost: 1
  exhaust: true
  tags: [picks, fetches, reads_exhaust_pile]
  text: Pick a card from the [Exhaust] pile into hand.
  upgrade: {cost: 0}
Impervious:
  type: SKILL
  rarity: RARE
  cost: 2
  block: 30
  exhaust: true
  text: +{block} [Block].
  upgrade: {block: 40}
Limit Break:
  type: SKILL
  rarity: RARE
  cost: 1
  extra: 2
  exhaust: true
  text: Your [Strength] x{extra}.
  upgrade: {exhaust: false}
Offering:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 3
  extra: 6
  energy: 2
  exhaust: true
  tags: [draws]
  text: Lose {extra} HP. +{energy} energy. Draw {magic}.
  upgrade: {magic: 5}
Combust:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 5
  text: "Each turn end: lose {/powers/Combust/magic} HP, deal {magic} to all."
  upgrade: {magic: 7}
Dark Embrace:
  type: POWER
  rarity: UNCOMMON
  cost: 2
  magic: 1
  text: "On each [Exhaust]: draw {magic}."
  upgrade: {cost: 1}
Evolve:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "On drawing a [Status]: draw {magic}."
  upgrade: {magic: 2}
Feel No Pain:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: "On each [Exhaust]: +{magic} [Block]."
  upgrade: {magic: 4}
Fire Breathing:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 6
  text: "On drawing a [Status] or [Curse]: deal {magic} to all."
  upgrade: {magic: 10}
Inflame:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: +{magic} [Strength].
  upgrade: {magic: 3}
Metallicize:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: "Each turn end: +{magic} [Block]."
  upgrade: {magic: 4}
Rupture:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "When a card costs you HP: +{magic} [Strength]."
  upgrade: {magic: 2}
Barricade:
  type: POWER
  rarity: RARE
  cost: 3
  text: Keep your [Block] between turns.
  upgrade: {cost: 2}
Berserk:
  type: POWER
  rarity: RARE
  cost: 0
  magic: 2
  energy: 1
  text: "Take {magic} [Vulnerable]. Each turn start: +{energy} energy."
  upgrade: {magic: 1}
Brutality:
  type: POWER
  rarity: RARE
  cost: 0
  magic: 1
  text: "Each turn start: lose {magic} HP, draw {magic}."
  upgrade: {innate: true}
Corruption:
  type: POWER
  rarity: RARE
  cost: 3
  text: "[Skill]s are free, and [Exhaust] when played."
  upgrade: {cost: 2}
Demon Form:
  type: POWER
  rarity: RARE
  cost: 3
  magic: 2
  text: "Each turn start: +{magic} [Strength]."
  upgrade: {magic: 3}
Juggernaut:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 5
  text: "On gaining [Block]: deal {magic} to a random enemy."
  upgrade: {magic: 7}
