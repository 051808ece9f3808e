Strike_G:
  name: Strike
  type: ATTACK
  rarity: BASIC
  cost: 1
  target: enemy
  damage: 6
  tags: [strike, starter_strike]
  text: Hit for {damage}.
  upgrade: {damage: 9}
Defend_G:
  name: Defend
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 5
  tags: [starter_defend]
  text: +{block} [Block].
  upgrade: {block: 8}
Neutralize:
  type: ATTACK
  rarity: BASIC
  cost: 0
  target: enemy
  damage: 3
  magic: 1
  text: Hit for {damage}. Inflict {magic} [Weakened].
  upgrade: {damage: 4, magic: 2}
Survivor:
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 8
  count: 1
  tags: [picks]
  text: +{block} [Block]. Pick {count} to discard.
  upgrade: {block: 11}
Bane:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  hits: 2
  hits_from: poison
  tags: [repeats]
  text: Hit for {damage}; x{hits} if target has [Poison].
  upgrade: {damage: 10}
Dagger Spray:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: all
  damage: 4
  hits: 2
  tags: [repeats]
  text: Hit all for {damage} x{hits}.
  upgrade: {damage: 6}
Dagger Throw:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 9
  count: 1
  draw: 1
  tags: [draws, picks]
  text: Hit for {damage}. Draw {draw}. Pick {count} to discard.
  upgrade: {damage: 12}
Flying Knee:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 8
  extra: 1
  text: Hit for {damage}. +{extra} energy next turn.
  upgrade: {damage: 11}
Poisoned Stab:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 6
  magic: 3
  text: Hit for {damage}. Inflict {magic} [Poison].
  upgrade: {damage: 8, magic: 4}
Quick Slash:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 8
  extra: 1
  tags: [draws]
  text: Hit for {damage}. Draw {extra}.
  upgrade: {damage: 12}
Slice:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 6
  text: Hit for {damage}.
  upgrade: {damage: 9}
Underhanded Strike:
  name: Sneaky Strike
  type: ATTACK
  rarity: COMMON
  cost: 2
  target: enemy
  damage: 12
  extra: 2
  tags: [strike]
  text: Hit for {damage}. +{extra} energy if you discarded this turn.
  upgrade: {damage: 16}
Sucker Punch:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  magic: 1
  text: Hit for {damage}. Inflict {magic} [Weakened].
  upgrade: {damage: 9, magic: 2}
All Out Attack:
  name: All-Out Attack
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: all
  damage: 10
  tags: [random]
  text: Hit all for {damage}. Discard a random card.
  upgrade: {damage: 14}
Backstab:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 11
  innate: true
  exhaust: true
  text: Hit for {damage}.
  upgrade: {damage: 15}
Choke:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 12
  magic: 3
  text: Hit for {damage}. Target loses {magic} HP per later card this turn.
  upgrade: {magic: 5}
Dash:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 10
  block: 10
  text: +{block} [Block]. Hit for {damage}.
  upgrade: {damage: 13, block: 13}
Endless Agony:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 4
  exhaust: true
  text: "Hit for {damage}. When drawn: get a copy."
  upgrade: {damage: 6}
Eviscerate:
  type: ATTACK
  rarity: UNCOMMON
  cost: 3
  target: enemy
  damage: 7
  hits: 3
  extra: 1
  tags: [repeats]
  text: Hit for {damage} x{hits}. Cost -{extra} per discard this turn.
  upgrade: {damage: 9}
Finisher:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 6
  tags: [repeats]
  text: Hit for {damage} per earlier [Attack] this turn.
  upgrade: {damage: 8}
Flechettes:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 4
  hits_from: skills
  tags: [repeats]
  text: Hit for {damage} per [Skill] in hand.
  upgrade: {damage: 6}
Heel Hook:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 5
  energy: 1
  draw: 1
  tags: [draws]
  text: "Hit for {damage}. If target has [Weakened]: +{energy} energy, draw {draw}."
  upgrade: {damage: 8}
Masterful Stab:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 12
  extra: 1
  text: Hit for {damage}. Cost +{extra} each time you lose HP this fight.
  upgrade: {damage: 16}
Predator:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 15
  extra: 2
  text: Hit for {damage}. Draw {extra} extra next turn.
  upgrade: {damage: 20}
Riddle With Holes:
  name: Riddle with Holes
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 3
  hits: 5
  tags: [repeats]
  text: Hit for {damage} x{hits}.
  upgrade: {damage: 4}
Skewer:
  type: ATTACK
  rarity: UNCOMMON
  cost: -1
  target: enemy
  damage: 7
  hits_from: energy
  tags: [repeats]
  text: Hit for {damage}, X times.
  upgrade: {damage: 10}
Die Die Die:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: all
  damage: 13
  exhaust: true
  text: Hit all for {damage}.
  upgrade: {damage: 17}
Glass Knife:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: enemy
  damage: 8
  extra: 2
  hits: 2
  tags: [repeats]
  text: Hit for {damage} x{hits}. Shrinks by {extra} per play this fight.
  upgrade: {damage: 12}
Grand Finale:
  type: ATTACK
  rarity: RARE
  cost: 0
  target: all
  damage: 50
  text: Hit all for {damage}. Needs an empty draw pile.
  upgrade: {damage: 60}
Unload:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: enemy
  damage: 14
  text: Hit for {damage}. Discard each non-[Attack].
  upgrade: {damage: 18}
Acrobatics:
  type: SKILL
  rarity: COMMON
  cost: 1
  magic: 3
  count: 1
  tags: [draws, picks]
  text: Draw {magic}. Pick {count} to discard.
  upgrade: {magic: 4}
Backflip:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 5
  extra: 2
  tags: [draws]
  text: +{block} [Block]. Draw {extra}.
  upgrade: {block: 8}
Blade Dance:
  type: SKILL
  rarity: COMMON
  cost: 1
  magic: 3
  makes: [Shiv]
  tags: [fetches]
  text: Get {magic} [card:Shiv] in hand.
  upgrade: {magic: 4}
Cloak And Dagger:
  name: Cloak and Dagger
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 6
  magic: 1
  makes: [Shiv]
  tags: [fetches]
  text: +{block} [Block]. Get {magic} [card:Shiv] in hand.
  upgrade: {magic: 2}
Deadly Poison:
  type: SKILL
  rarity: COMMON
  cost: 1
  target: enemy
  magic: 5
  text: Inflict {magic} [Poison].
  upgrade: {magic: 7}
Deflect:
  type: SKILL
  rarity: COMMON
  cost: 0
  block: 4
  text: +{block} [Block].
  upgrade: {block: 7}
Dodge and Roll:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 4
  text: +{block} [Block] now and again next turn.
  upgrade: {block: 6}
Outmaneuver:
  type: SKILL
  rarity: COMMON
  cost: 1
  extra: 2
  text: +{extra} energy next turn.
  upgrade: {extra: 3}
PiercingWail:
  name: Piercing Wail
  type: SKILL
  rarity: COMMON
  cost: 1
  target: all
  magic: 6
  exhaust: true
  text: All enemies get -{magic} [Strength] this turn.
  upgrade: {magic: 8}
Prepared:
  type: SKILL
  rarity: COMMON
  cost: 0
  magic: 1
  tags: [draws, picks]
  text: Draw {magic}. Pick {magic} to discard.
  upgrade: {magic: 2}
Blur:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 5
  text: +{block} [Block]. Keep your [Block] into next turn.
  upgrade: {block: 8}
Bouncing Flask:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  magic: 3
  extra: 3
  tags: [random]
  text: Inflict {extra} [Poison] on a random enemy, x{magic}.
  upgrade: {magic: 4}
Calculated Gamble:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  exhaust: true
  tags: [draws]
  text: Discard your hand; draw as many.
  upgrade: {exhaust: false}
Catalyst:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  target: enemy
  extra: 2
  exhaust: true
  text: Target's [Poison] x{extra}.
  upgrade: {extra: 3}
Concentrate:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 3
  extra: 2
  tags: [picks]
  text: Pick {magic} to discard. +{extra} energy.
  upgrade: {magic: 2}
Crippling Poison:
  name: Crippling Cloud
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  target: all
  magic: 4
  extra: 2
  exhaust: true
  text: Inflict {magic} [Poison], {extra} [Weakened] on all.
  upgrade: {magic: 7}
Distraction:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  exhaust: true
  tags: [random]
  text: Get a random [Skill], free this turn.
  upgrade: {cost: 0}
Escape Plan:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  block: 3
  draw: 1
  tags: [draws]
  text: Draw {draw}; if you drew a [Skill], +{block} [Block].
  upgrade: {block: 5}
Expertise:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 6
  tags: [draws]
  text: Draw up to a hand of {magic}.
  upgrade: {magic: 7}
Leg Sweep:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  target: enemy
  block: 11
  magic: 2
  text: Inflict {magic} [Weakened]. +{block} [Block].
  upgrade: {block: 14, magic: 3}
Reflex:
  type: SKILL
  rarity: UNCOMMON
  cost: -2
  magic: 2
  text: "When an effect discards it: draw {magic}."
  upgrade: {magic: 3}
Setup:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  tags: [picks]
  text: Pick a card in hand to top the draw pile; free until played.
  upgrade: {cost: 0}
Tactician:
  type: SKILL
  rarity: UNCOMMON
  cost: -2
  magic: 1
  text: "When an effect discards it: +{magic} energy."
  upgrade: {magic: 2}
Terror:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  target: enemy
  extra: 99
  exhaust: true
  text: Inflict {extra} [Vulnerable].
  upgrade: {cost: 0}
Adrenaline:
  type: SKILL
  rarity: RARE
  cost: 0
  extra: 1
  draw: 2
  exhaust: true
  tags: [draws]
  text: +{extra} energy. Draw {draw}.
  upgrade: {extra: 2}
Venomology:
  name: Alchemize
  type: SKILL
  rarity: RARE
  cost: 1
  exhaust: true
  tags: [healing, random]
  text: Get a random [Potion].
  upgrade: {cost: 0}
Bullet Time:
  type: SKILL
  rarity: RARE
  cost: 3
  text: "This turn: cards now in hand are free; no more draws."
  upgrade: {cost: 2}
Burst:
  type: SKILL
  rarity: RARE
  cost: 1
  magic: 1
  text: This turn, play your next {magic} [Skill](s) twice.
  upgrade: {magic: 2}
Corpse Explosion:
  type: SKILL
  rarity: RARE
  cost: 2
  target: enemy
  magic: 6
  text: Inflict {magic} [Poison]. Target's death deals its max HP to all.
  upgrade: {magic: 9}
Doppelganger:
  type: SKILL
  rarity: RARE
  cost: -1
  exhaust: true
  text: "Next turn: +X energy, draw X extra."
  upgrade:
    extra: 1
    text: "Next turn: +X+{extra} energy, draw X+{extra} extra."
Malaise:
  type: SKILL
  rarity: RARE
  cost: -1
  target: enemy
  exhaust: true
  text: Target gets -X [Strength] and X [Weakened].
  upgrade:
    extra: 1
    text: Target loses X+{extra} [Strength], gets X+{extra} [Weakened].
Night Terror:
  name: Nightmare
  type: SKILL
  rarity: RARE
  cost: 3
  magic: 3
  exhaust: true
  tags: [picks]
  text: Pick a card in hand; get {magic} copies next turn.
  upgrade: {cost: 2}
Phantasmal Killer:
  type: SKILL
  rarity: RARE
  cost: 1
  text: Your [Attack]s do x{/powers/Double Damage/magic} damage next turn.
  upgrade: {cost: 0}
Storm of Steel:
  type: SKILL
  rarity: RARE
  cost: 1
  count: 1
  makes: [Shiv]
  tags: [fetches]
  text: Discard your hand; get {count} [card:Shiv] per card.
  upgrade:
    text: Discard your hand; get {count} [card:Shiv]+ per card.
Accuracy:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 4
  makes: [Shiv]
  text: Each [card:Shiv] hits for {magic} more.
  upgrade: {magic: 6}
Caltrops:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: +{magic} [Thorns].
  upgrade: {magic: 5}
Footwork:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: +{magic} [Dexterity].
  upgrade: {magic: 3}
Infinite Blades:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  count: 1
  makes: [Shiv]
  text: "Each turn start: get {count} [card:Shiv]."
  upgrade: {innate: true}
Noxious Fumes:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: "Each turn start: inflict {magic} [Poison] on all."
  upgrade: {magic: 3}
Well Laid Plans:
  name: Well-Laid Plans
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "Each turn end: pick up to {magic} to [Retain]."
  upgrade: {magic: 2}
A Thousand Cuts:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 1
  text: Each card you play deals {magic} to all.
  upgrade: {magic: 2}
After Image:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 1
  text: +{magic} [Block] per card you play.
  upgrade: {innate: true}
Envenom:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 1
  text: Each hit of yours that takes HP inflicts {magic} [Poison].
  upgrade: {cost: 1}
Tools of the Trade:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 1
  text: "Each turn start: draw {magic}, pick {magic} to discard."
  upgrade: {cost: 0}
Wraith Form v2:
  name: Wraith Form
  type: POWER
  rarity: RARE
  cost: 3
  magic: 2
  extra: 1
  text: "+{magic} [IntangiblePlayer]. Each turn end: -{extra} [Dexterity]."
  upgrade: {magic: 3}
