Strike_B:
  name: Strike
  type: ATTACK
  rarity: BASIC
  cost: 1
  target: enemy
  damage: 6
  tags: [strike, starter_strike]
  text: Hit for {damage}.
  upgrade: {damage: 9}
Defend_B:
  name: Defend
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 5
  tags: [starter_defend]
  text: +{block} [Block].
  upgrade: {block: 8}
Zap:
  type: SKILL
  rarity: BASIC
  cost: 1
  magic: 1
  channels: [Lightning]
  text: "[Channel] {magic} [Lightning]."
  upgrade: {cost: 0}
Dualcast:
  type: SKILL
  rarity: BASIC
  cost: 1
  extra: 2
  tags: [evokes]
  text: "[Evoke] your front [Orb] x{extra}."
  upgrade: {cost: 0}
Ball Lightning:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  magic: 1
  channels: [Lightning]
  text: Hit for {damage}. [Channel] {magic} [Lightning].
  upgrade: {damage: 10}
Barrage:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 4
  hits_from: orbs
  tags: [repeats]
  text: Hit for {damage} per [Orb] you hold.
  upgrade: {damage: 6}
Beam Cell:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 3
  magic: 1
  text: Hit for {damage}. Inflict {magic} [Vulnerable].
  upgrade: {damage: 4, magic: 2}
Gash:
  name: Claw
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 3
  magic: 2
  text: Hit for {damage}. Every [card:Gash] grows by {magic} this fight.
  upgrade: {damage: 5}
Cold Snap:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 6
  magic: 1
  channels: [Frost]
  text: Hit for {damage}. [Channel] {magic} [Frost].
  upgrade: {damage: 9}
Compile Driver:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  magic: 1
  tags: [draws]
  text: Hit for {damage}. Draw {magic} per kind of [Orb] you hold.
  upgrade: {damage: 10}
Go for the Eyes:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 3
  magic: 1
  text: Hit for {damage}. Inflict {magic} [Weakened] if target plans to attack.
  upgrade: {damage: 4, magic: 2}
Rebound:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 9
  text: Hit for {damage}. Your next card this turn then tops the draw pile.
  upgrade: {damage: 12}
Streamline:
  type: ATTACK
  rarity: COMMON
  cost: 2
  target: enemy
  damage: 15
  magic: 1
  text: Hit for {damage}. Cost -{magic} per play this fight.
  upgrade: {damage: 20}
Sweeping Beam:
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: all
  damage: 6
  magic: 1
  tags: [draws]
  text: Hit all for {damage}. Draw {magic}.
  upgrade: {damage: 9}
Blizzard:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: all
  magic: 2
  per: frost
  text: Hit all for {magic} x your [Frost] [Channel] count this fight.
  upgrade: {magic: 3}
Lockon:
  name: Bullseye
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 8
  magic: 2
  text: Hit for {damage}. Inflict {magic} [Lockon].
  upgrade: {damage: 11, magic: 3}
Doom and Gloom:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: all
  damage: 10
  magic: 1
  channels: [Dark]
  text: Hit all for {damage}. [Channel] {magic} [Dark].
  upgrade: {damage: 14}
FTL:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 5
  magic: 3
  draw: 1
  tags: [draws]
  text: Hit for {damage}. Draw {draw} if among this turn's first {magic} cards.
  upgrade: {damage: 6, magic: 4}
Melter:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 10
  text: Strip target's [Block]. Hit for {damage}.
  upgrade: {damage: 14}
Rip and Tear:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  damage: 7
  magic: 2
  hits_from: magic
  tags: [random, repeats]
  text: Hit a random enemy for {damage}, x{magic}.
  upgrade: {damage: 9}
Scrape:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 7
  magic: 4
  tags: [draws]
  text: Hit for {damage}. Draw {magic}; of those, discard any not costing 0.
  upgrade: {damage: 10, magic: 5}
Sunder:
  type: ATTACK
  rarity: UNCOMMON
  cost: 3
  target: enemy
  damage: 24
  extra: 3
  text: Hit for {damage}. +{extra} energy if it kills.
  upgrade: {damage: 32}
All For One:
  name: All for One
  type: ATTACK
  rarity: RARE
  cost: 2
  target: enemy
  damage: 10
  tags: [fetches, reads_discard_pile]
  text: Hit for {damage}. Take every 0-cost card from discard pile.
  upgrade: {damage: 14}
Core Surge:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: enemy
  damage: 11
  magic: 1
  exhaust: true
  text: Hit for {damage}. +{magic} [Artifact].
  upgrade: {damage: 15}
Hyperbeam:
  type: ATTACK
  rarity: RARE
  cost: 2
  target: all
  damage: 26
  magic: 3
  text: Hit all for {damage}. -{magic} [Focus].
  upgrade: {damage: 34}
Meteor Strike:
  type: ATTACK
  rarity: RARE
  cost: 5
  target: enemy
  damage: 24
  magic: 3
  channels: [Plasma]
  tags: [strike]
  text: Hit for {damage}. [Channel] {magic} [Plasma].
  upgrade: {damage: 30}
Thunder Strike:
  type: ATTACK
  rarity: RARE
  cost: 3
  damage: 7
  tags: [strike, random, repeats]
  text: Hit a random enemy for {damage} per [Lightning] [Channel] this fight.
  upgrade: {damage: 9}
Conserve Battery:
  name: Charge Battery
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 7
  extra: 1
  text: +{block} [Block]. +{extra} energy next turn.
  upgrade: {block: 10}
Coolheaded:
  type: SKILL
  rarity: COMMON
  cost: 1
  magic: 1
  count: 1
  channels: [Frost]
  tags: [draws]
  text: "[Channel] {count} [Frost]. Draw {magic}."
  upgrade: {magic: 2}
Hologram:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 3
  exhaust: true
  tags: [picks, fetches, reads_discard_pile]
  text: +{block} [Block]. Pick a discard-pile card into hand.
  upgrade: {block: 5, exhaust: false}
Leap:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 9
  text: +{block} [Block].
  upgrade: {block: 12}
Redo:
  name: Recursion
  type: SKILL
  rarity: COMMON
  cost: 1
  tags: [evokes]
  text: "[Evoke] your front [Orb], then [Channel] it again."
  upgrade: {cost: 0}
Stack:
  type: SKILL
  rarity: COMMON
  cost: 1
  per: discard_pile
  text: "[Block] equal to your discard pile's size."
  upgrade:
    block: 3
    text: "[Block] equal to your discard pile's size +{block}."
Steam:
  name: Steam Barrier
  type: SKILL
  rarity: COMMON
  cost: 0
  block: 6
  extra: 1
  text: +{block} [Block]. Shrinks by {extra} per play this fight.
  upgrade: {block: 8}
Turbo:
  name: TURBO
  type: SKILL
  rarity: COMMON
  cost: 0
  magic: 2
  count: 1
  makes: [Void]
  text: +{magic} energy. Add {count} [card:Void] to discard pile.
  upgrade: {magic: 3}
Aggregate:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 4
  energy: 1
  text: +{energy} energy per {magic} cards in draw pile.
  upgrade: {magic: 3}
Auto Shields:
  name: Auto-Shields
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 11
  text: +{block} [Block] if you have none.
  upgrade: {block: 15}
BootSequence:
  name: Boot Sequence
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  block: 10
  innate: true
  exhaust: true
  text: +{block} [Block].
  upgrade: {block: 13}
Chaos:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  channels: [Orb]
  tags: [random]
  text: "[Channel] {magic} random [Orb](s)."
  upgrade: {magic: 2}
Chill:
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 1
  channels: [Frost]
  tags: [per_enemy]
  exhaust: true
  text: "[Channel] {magic} [Frost] per enemy."
  upgrade: {innate: true}
Consume:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  magic: 2
  count: 1
  text: +{magic} [Focus]. -{count} [Orb] slot(s).
  upgrade: {magic: 3}
Darkness:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  channels: [Dark]
  text: "[Channel] {magic} [Dark]."
  upgrade:
    text: "[Channel] {magic} [Dark]. Each [Dark] does its passive now."
Double Energy:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  extra: 2
  exhaust: true
  text: Your energy x{extra}.
  upgrade: {cost: 0}
Undo:
  name: Equilibrium
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  block: 13
  magic: 1
  text: +{block} [Block]. For {magic} turn(s), [Retain] every card.
  upgrade: {block: 16}
Force Field:
  type: SKILL
  rarity: UNCOMMON
  cost: 4
  block: 12
  extra: 1
  text: +{block} [Block]. Cost -{extra} per [Power] played this fight.
  upgrade: {block: 16}
Fusion:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  magic: 1
  channels: [Plasma]
  text: "[Channel] {magic} [Plasma]."
  upgrade: {cost: 1}
Genetic Algorithm:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 1
  magic: 2
  misc: "{/cards/Genetic Algorithm/block}"
  exhaust: true
  text: +{block} [Block]. Grows by {magic} per play for the run.
  upgrade: {magic: 3}
Glacier:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  block: 7
  magic: 2
  channels: [Frost]
  text: +{block} [Block]. [Channel] {magic} [Frost].
  upgrade: {block: 10}
Steam Power:
  name: Overclock
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  magic: 2
  count: 1
  makes: [Burn]
  tags: [draws]
  text: Draw {magic}. Add {count} [card:Burn] to discard pile.
  upgrade: {magic: 3}
Recycle:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  tags: [picks]
  text: Pick a card in hand to [Exhaust]; gain its cost in energy.
  upgrade: {cost: 0}
Reinforced Body:
  type: SKILL
  rarity: UNCOMMON
  cost: -1
  block: 7
  text: +{block} [Block], X times.
  upgrade: {block: 9}
Reprogram:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: -{magic} [Focus], +{magic} [Strength], +{magic} [Dexterity].
  upgrade: {magic: 2}
Skim:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 3
  tags: [draws]
  text: Draw {magic}.
  upgrade: {magic: 4}
Tempest:
  type: SKILL
  rarity: UNCOMMON
  cost: -1
  channels: [Lightning]
  exhaust: true
  text: "[Channel] X [Lightning]."
  upgrade:
    extra: 1
    text: "[Channel] X+{extra} [Lightning]."
White Noise:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  exhaust: true
  tags: [random]
  text: Get a random [Power], free this turn.
  upgrade: {cost: 0}
Amplify:
  type: SKILL
  rarity: RARE
  cost: 1
  magic: 1
  text: This turn, play your next {magic} [Power](s) twice.
  upgrade: {magic: 2}
Fission:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 1
  exhaust: true
  tags: [draws]
  text: Lose every [Orb]; per [Orb], +{magic} energy and draw {magic}.
  upgrade: {tags: [draws, evokes_all], text: "[Evoke] every [Orb]; per [Orb], +{magic} energy and draw {magic}."}
Multi-Cast:
  type: SKILL
  rarity: RARE
  cost: -1
  tags: [evokes]
  text: "[Evoke] your front [Orb] X times."
  upgrade:
    extra: 1
    text: "[Evoke] your front [Orb] X+{extra} times."
Rainbow:
  type: SKILL
  rarity: RARE
  cost: 2
  channels: [Lightning, Frost, Dark]
  exhaust: true
  text: "[Channel] [Lightning], [Frost], then [Dark]."
  upgrade: {exhaust: false}
Reboot:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 4
  exhaust: true
  tags: [draws]
  text: Mix hand and discard pile into draw pile. Draw {magic}.
  upgrade: {magic: 6}
Seek:
  type: SKILL
  rarity: RARE
  cost: 0
  magic: 1
  exhaust: true
  tags: [picks, fetches, reads_draw_pile]
  text: Pick {magic} from draw pile into hand.
  upgrade: {magic: 2}
Capacitor:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: +{magic} [Orb] slots.
  upgrade: {magic: 3}
Defragment:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: +{magic} [Focus].
  upgrade: {magic: 2}
Heatsinks:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: Draw {magic} per [Power] you play.
  upgrade: {magic: 2}
Hello World:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  text: "Each turn start: get a random common card."
  upgrade: {innate: true}
Loop:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "Each turn start: front [Orb] does its passive x{magic}."
  upgrade: {magic: 2}
Self Repair:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 7
  tags: [healing]
  text: Heal {magic} after this fight.
  upgrade: {magic: 10}
Static Discharge:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "When a hit takes your HP: [Channel] {magic} [Lightning]."
  upgrade: {magic: 2}
Storm:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "[Channel] {magic} [Lightning] per [Power] you play."
  upgrade: {innate: true}
Biased Cognition:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 4
  extra: 1
  text: "+{magic} [Focus]. Each turn start: -{extra} [Focus]."
  upgrade: {magic: 5}
Buffer:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 1
  text: Cancel your next {magic} HP loss event(s).
  upgrade: {magic: 2}
Creative AI:
  type: POWER
  rarity: RARE
  cost: 3
  magic: 1
  text: "Each turn start: get {magic} random [Power](s)."
  upgrade: {cost: 2}
Echo Form:
  type: POWER
  rarity: RARE
  cost: 3
  ethereal: true
  text: Your first card of a turn plays twice.
  upgrade: {ethereal: false}
Electrodynamics:
  type: POWER
  rarity: RARE
  cost: 2
  magic: 2
  channels: [Lightning]
  text: "[Lightning] strikes all enemies. [Channel] {magic} [Lightning]."
  upgrade: {magic: 3}
Machine Learning:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 1
  text: Draw {magic} extra each turn.
  upgrade: {innate: true}
