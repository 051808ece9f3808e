Strike_P:
  name: Strike
  type: ATTACK
  rarity: BASIC
  cost: 1
  target: enemy
  damage: 6
  tags: [strike, starter_strike]
  text: Hit for {damage}.
  upgrade: {damage: 9}
Defend_P:
  name: Defend
  type: SKILL
  rarity: BASIC
  cost: 1
  block: 5
  tags: [starter_defend]
  text: +{block} [Block].
  upgrade: {block: 8}
Eruption:
  type: ATTACK
  rarity: BASIC
  cost: 2
  target: enemy
  damage: 9
  text: Hit for {damage}. Go into [Wrath].
  upgrade: {cost: 1}
Vigilance:
  type: SKILL
  rarity: BASIC
  cost: 2
  block: 8
  text: +{block} [Block]. Go into [Calm].
  upgrade: {block: 12}
BowlingBash:
  name: Bowling Bash
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  hits_from: enemies
  tags: [repeats]
  text: Hit for {damage}, once per living enemy.
  upgrade: {damage: 10}
Consecrate:
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: all
  damage: 5
  text: Hit all for {damage}.
  upgrade: {damage: 8}
CrushJoints:
  name: Crush Joints
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 8
  magic: 1
  text: "Hit for {damage}. Right after a [Skill]: inflict {magic} [Vulnerable]."
  upgrade: {damage: 10, magic: 2}
CutThroughFate:
  name: Cut Through Fate
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  magic: 2
  draw: 1
  tags: [draws, picks]
  text: Hit for {damage}. [Scry] {magic}. Draw {draw}.
  upgrade: {damage: 9, magic: 3}
EmptyFist:
  name: Empty Fist
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 9
  text: Hit for {damage}. Leave your [Stance].
  upgrade: {damage: 14}
FlurryOfBlows:
  name: Flurry of Blows
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 4
  text: Hit for {damage}. A [Stance] change brings it back from discard pile.
  upgrade: {damage: 6}
FlyingSleeves:
  name: Flying Sleeves
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 4
  hits: 2
  tags: [repeats]
  retain: true
  text: Hit for {damage} x{hits}.
  upgrade: {damage: 6}
FollowUp:
  name: Follow-Up
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 7
  energy: 1
  text: "Hit for {damage}. Right after an [Attack]: +{energy} energy."
  upgrade: {damage: 11}
JustLucky:
  name: Just Lucky
  type: ATTACK
  rarity: COMMON
  cost: 0
  target: enemy
  damage: 3
  block: 2
  magic: 1
  tags: [picks]
  text: "[Scry] {magic}. +{block} [Block]. Hit for {damage}."
  upgrade: {damage: 4, block: 3, magic: 2}
SashWhip:
  name: Sash Whip
  type: ATTACK
  rarity: COMMON
  cost: 1
  target: enemy
  damage: 8
  magic: 1
  text: "Hit for {damage}. Right after an [Attack]: inflict {magic} [Weakened]."
  upgrade: {damage: 10, magic: 2}
CarveReality:
  name: Carve Reality
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 6
  count: 1
  makes: [Smite]
  tags: [fetches]
  text: Hit for {damage}. Get {count} [card:Smite] in hand.
  upgrade: {damage: 10}
Conclude:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: all
  damage: 12
  text: Hit all for {damage}. Your turn ends.
  upgrade: {damage: 16}
FearNoEvil:
  name: Fear No Evil
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 8
  text: Hit for {damage}. Go into [Calm] if target plans to attack.
  upgrade: {damage: 11}
ReachHeaven:
  name: Reach Heaven
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 10
  count: 1
  makes: [ThroughViolence]
  text: Hit for {damage}. Mix {count} [card:ThroughViolence] into draw pile.
  upgrade: {damage: 15}
SandsOfTime:
  name: Sands of Time
  type: ATTACK
  rarity: UNCOMMON
  cost: 4
  target: enemy
  damage: 20
  extra: 1
  retain: true
  text: Hit for {damage}. Cost -{extra} per [Retain] this fight.
  upgrade: {damage: 26}
SignatureMove:
  name: Signature Move
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 30
  text: Hit for {damage}. Needs no other [Attack] in hand.
  upgrade: {damage: 40}
TalkToTheHand:
  name: Talk to the Hand
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 5
  magic: 2
  exhaust: true
  text: Hit for {damage}. Later hits on target give you {magic} [Block].
  upgrade: {damage: 7, magic: 3}
Tantrum:
  type: ATTACK
  rarity: UNCOMMON
  cost: 1
  target: enemy
  damage: 3
  magic: 3
  hits_from: magic
  tags: [repeats]
  text: Hit for {damage} x{magic}. Go into [Wrath]. Mixes back into draw pile.
  upgrade: {magic: 4}
Wallop:
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 9
  text: Hit for {damage}. Gain the HP it takes as [Block].
  upgrade: {damage: 12}
Weave:
  type: ATTACK
  rarity: UNCOMMON
  cost: 0
  target: enemy
  damage: 4
  text: Hit for {damage}. A [Scry] brings it back from discard pile.
  upgrade: {damage: 6}
WheelKick:
  name: Wheel Kick
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 15
  magic: 2
  tags: [draws]
  text: Hit for {damage}. Draw {magic}.
  upgrade: {damage: 20}
WindmillStrike:
  name: Windmill Strike
  type: ATTACK
  rarity: UNCOMMON
  cost: 2
  target: enemy
  damage: 7
  magic: 4
  retain: true
  tags: [strike]
  text: Hit for {damage}. Grows by {magic} per [Retain] this fight.
  upgrade: {damage: 10, magic: 5}
Brilliance:
  type: ATTACK
  rarity: RARE
  cost: 1
  target: enemy
  damage: 12
  per: mantra
  text: Hit for {damage}, plus all [Mantra] gained this fight.
  upgrade: {damage: 16}
LessonLearned:
  name: Lesson Learned
  type: ATTACK
  rarity: RARE
  cost: 2
  target: enemy
  damage: 10
  exhaust: true
  tags: [healing]
  text: "Hit for {damage}. [Fatal]: [Upgrade] a random deck card for the run."
  upgrade: {damage: 13}
Ragnarok:
  type: ATTACK
  rarity: RARE
  cost: 3
  damage: 5
  magic: 5
  hits_from: magic
  tags: [random, repeats]
  text: Hit a random enemy for {damage}, x{magic}.
  upgrade: {damage: 6, magic: 6}
Crescendo:
  type: SKILL
  rarity: COMMON
  cost: 1
  retain: true
  exhaust: true
  text: Go into [Wrath].
  upgrade: {cost: 0}
EmptyBody:
  name: Empty Body
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 7
  text: +{block} [Block]. Leave your [Stance].
  upgrade: {block: 10}
Evaluate:
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 6
  count: 1
  makes: [Insight]
  text: +{block} [Block]. Mix {count} [card:Insight] into draw pile.
  upgrade: {block: 10}
Halt:
  type: SKILL
  rarity: COMMON
  cost: 0
  block: 3
  magic: 9
  tags: [magic_is_block]
  text: +{block} [Block]; in [Wrath], another +{magic}.
  upgrade: {block: 4, magic: 14}
PathToVictory:
  name: Pressure Points
  type: SKILL
  rarity: COMMON
  cost: 1
  target: enemy
  magic: 8
  text: Inflict {magic} [PathToVictoryPower]; each enemy loses its [PathToVictoryPower] in HP.
  upgrade: {magic: 11}
Prostrate:
  type: SKILL
  rarity: COMMON
  cost: 0
  block: 4
  magic: 2
  text: +{magic} [Mantra]. +{block} [Block].
  upgrade: {magic: 3}
Protect:
  type: SKILL
  rarity: COMMON
  cost: 2
  block: 12
  retain: true
  text: +{block} [Block].
  upgrade: {block: 16}
ThirdEye:
  name: Third Eye
  type: SKILL
  rarity: COMMON
  cost: 1
  block: 7
  magic: 3
  tags: [picks]
  text: +{block} [Block]. [Scry] {magic}.
  upgrade: {block: 9, magic: 5}
ClearTheMind:
  name: Tranquility
  type: SKILL
  rarity: COMMON
  cost: 1
  retain: true
  exhaust: true
  text: Go into [Calm].
  upgrade: {cost: 0}
Collect:
  type: SKILL
  rarity: UNCOMMON
  cost: -1
  makes: [Miracle]
  exhaust: true
  text: For X turns, start with {/powers/Collect/magic} [card:Miracle]+.
  upgrade:
    extra: 1
    text: For X+{extra} turns, start with {/powers/Collect/magic} [card:Miracle]+.
DeceiveReality:
  name: Deceive Reality
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 4
  count: 1
  makes: [Safety]
  tags: [fetches]
  text: +{block} [Block]. Get {count} [card:Safety] in hand.
  upgrade: {block: 7}
EmptyMind:
  name: Empty Mind
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 2
  tags: [draws]
  text: Draw {magic}. Leave your [Stance].
  upgrade: {magic: 3}
ForeignInfluence:
  name: Foreign Influence
  type: SKILL
  rarity: UNCOMMON
  cost: 0
  exhaust: true
  tags: [random, picks]
  text: Pick 1 of {/basics/discovery} random [Attack]s of any class into hand.
  upgrade:
    text: Pick 1 of {/basics/discovery} random [Attack]s of any class into hand, free this turn.
Indignation:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: "In [Wrath]: inflict {magic} [Vulnerable] on all. Else go into [Wrath]."
  upgrade: {magic: 5}
InnerPeace:
  name: Inner Peace
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 3
  tags: [draws]
  text: "In [Calm]: draw {magic}. Else go into [Calm]."
  upgrade: {magic: 4}
Meditate:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  tags: [picks, fetches, reads_discard_pile]
  text: Pick {magic} from discard pile to [Retain]. Go into [Calm]. Your turn ends.
  upgrade: {magic: 2}
Perseverance:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 5
  magic: 2
  retain: true
  text: +{block} [Block]. Grows by {magic} per [Retain] this fight.
  upgrade: {block: 7, magic: 3}
Pray:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 3
  count: 1
  makes: [Insight]
  text: +{magic} [Mantra]. Mix {count} [card:Insight] into draw pile.
  upgrade: {magic: 4}
Sanctity:
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  block: 6
  magic: 2
  tags: [draws]
  text: "+{block} [Block]. Right after a [Skill]: draw {magic}."
  upgrade: {block: 9}
Vengeance:
  name: Simmering Fury
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: "Next turn: go into [Wrath], draw {magic} extra."
  upgrade: {magic: 3}
Swivel:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  block: 8
  text: +{block} [Block]. Your next [Attack] is free.
  upgrade: {block: 11}
WaveOfTheHand:
  name: Wave of the Hand
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 1
  text: "This turn, on gaining [Block]: inflict {magic} [Weakened] on all."
  upgrade: {magic: 2}
Worship:
  type: SKILL
  rarity: UNCOMMON
  cost: 2
  magic: 5
  text: +{magic} [Mantra].
  upgrade: {retain: true}
WreathOfFlame:
  name: Wreath of Flame
  type: SKILL
  rarity: UNCOMMON
  cost: 1
  magic: 5
  text: +{magic} [Vigor].
  upgrade: {magic: 8}
Alpha:
  type: SKILL
  rarity: RARE
  cost: 1
  count: 1
  makes: [Beta]
  exhaust: true
  text: Mix {count} [card:Beta] into draw pile.
  upgrade: {innate: true}
Blasphemy:
  type: SKILL
  rarity: RARE
  cost: 1
  exhaust: true
  text: Go into [Divinity]. You die as your next turn starts.
  upgrade: {retain: true}
ConjureBlade:
  name: Conjure Blade
  type: SKILL
  rarity: RARE
  cost: -1
  makes: [Expunger]
  exhaust: true
  text: Mix an X-hit [card:Expunger] into draw pile.
  upgrade:
    extra: 1
    text: Mix an (X+{extra})-hit [card:Expunger] into draw pile.
DeusExMachina:
  name: Deus Ex Machina
  type: SKILL
  rarity: RARE
  cost: -2
  magic: 2
  makes: [Miracle]
  exhaust: true
  text: "When drawn: [Exhaust] it, get {magic} [card:Miracle]."
  upgrade: {magic: 3}
Judgement:
  name: Judgment
  type: SKILL
  rarity: RARE
  cost: 1
  target: enemy
  magic: 30
  text: Kill target if its HP is at most {magic}.
  upgrade: {magic: 40}
Omniscience:
  type: SKILL
  rarity: RARE
  cost: 4
  magic: 2
  exhaust: true
  tags: [picks, reads_draw_pile]
  text: Pick a draw-pile card; play it x{magic} free, then [Exhaust] it.
  upgrade: {cost: 3}
Scrawl:
  type: SKILL
  rarity: RARE
  cost: 1
  exhaust: true
  tags: [draws]
  text: Draw up to a full hand.
  upgrade: {cost: 0}
SpiritShield:
  name: Spirit Shield
  type: SKILL
  rarity: RARE
  cost: 2
  magic: 3
  per: hand
  text: +{magic} [Block] per other card in hand.
  upgrade: {magic: 4}
Vault:
  type: SKILL
  rarity: RARE
  cost: 3
  exhaust: true
  text: Your turn ends; enemies skip theirs.
  upgrade: {cost: 2}
Wish:
  type: SKILL
  rarity: RARE
  cost: 3
  damage: 3
  block: 6
  magic: 25
  exhaust: true
  tags: [healing, picks, fixed_figures]
  text: "Pick one: +{damage} [Strength], +{magic} gold or +{block} [Plated Armor]."
  upgrade: {damage: 4, block: 8, magic: 30}
BattleHymn:
  name: Battle Hymn
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 1
  makes: [Smite]
  text: "Each turn start: get {magic} [card:Smite]."
  upgrade: {innate: true}
Fasting2:
  name: Fasting
  type: POWER
  rarity: UNCOMMON
  cost: 2
  magic: 3
  energy: 1
  text: "+{magic} [Strength], +{magic} [Dexterity]. Each turn start: -{energy} energy."
  upgrade: {magic: 4}
Wireheading:
  name: Foresight
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: "Each turn start: [Scry] {magic}."
  upgrade: {magic: 4}
LikeWater:
  name: Like Water
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 5
  text: "Each turn end in [Calm]: +{magic} [Block]."
  upgrade: {magic: 7}
MentalFortress:
  name: Mental Fortress
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 4
  text: +{magic} [Block] per [Stance] change.
  upgrade: {magic: 6}
Nirvana:
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 3
  text: +{magic} [Block] per [Scry].
  upgrade: {magic: 4}
Adaptation:
  name: Rushdown
  type: POWER
  rarity: UNCOMMON
  cost: 1
  magic: 2
  text: "On going into [Wrath]: draw {magic}."
  upgrade: {cost: 0}
Study:
  type: POWER
  rarity: UNCOMMON
  cost: 2
  magic: 1
  makes: [Insight]
  text: "Each turn end: mix {magic} [card:Insight] into draw pile."
  upgrade: {cost: 1}
DevaForm:
  name: Deva Form
  type: POWER
  rarity: RARE
  cost: 3
  magic: 1
  ethereal: true
  text: "Each turn start: +{/powers/DevaForm/magic} energy, which then grows by {magic}."
  upgrade: {ethereal: false}
Devotion:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 2
  text: "Each turn start: +{magic} [Mantra]."
  upgrade: {magic: 3}
Establishment:
  type: POWER
  rarity: RARE
  cost: 1
  magic: 1
  text: On each [Retain], that card costs {magic} less this fight.
  upgrade: {innate: true}
MasterReality:
  name: Master Reality
  type: POWER
  rarity: RARE
  cost: 1
  text: Cards made in this fight come with their [Upgrade].
  upgrade: {cost: 0}
