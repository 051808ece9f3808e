# Starter
Burning Blood: {tier: STARTER, color: ironclad, amount: 6, text: "After each fight, heal {amount}."}
Ring of the Snake: {tier: STARTER, color: silent, amount: 2, text: "Draw {amount} more on turn 1."}
Cracked Core: {tier: STARTER, color: defect, amount: 1, text: "Fight start: [Channel] {amount} [Lightning]."}
PureWater: {name: Pure Water, tier: STARTER, color: watcher, amount: 1, text: "Fight start: get {amount} [card:Miracle](s) in hand."}

# Common
Akabeko: {tier: COMMON, amount: 8, text: "First [Attack] of a fight: +{amount} damage."}
Anchor: {tier: COMMON, amount: 10, text: "Fight start: +{amount} [Block]."}
Ancient Tea Set: {tier: COMMON, amount: 2, text: "+{amount} energy on turn 1 of the next fight after a [term:Rest Site]."}
Art of War: {tier: COMMON, amount: 1, text: "After a turn with no [Attack]: +{amount} energy."}
Bag of Marbles: {tier: COMMON, amount: 1, text: "Fight start: all enemies get {amount} [Vulnerable]."}
Bag of Preparation: {tier: COMMON, amount: 2, text: "Draw {amount} more on turn 1."}
Blood Vial: {tier: COMMON, amount: 2, text: "Fight start: heal {amount}."}
Boot: {name: The Boot, tier: COMMON, amount: 5, text: "Your hits that cost an enemy HP cost it at least {amount}."}
Bronze Scales: {tier: COMMON, amount: 3, text: "Fight start: +{amount} [Thorns]."}
Centennial Puzzle: {tier: COMMON, amount: 3, text: "First HP loss of a fight: draw {amount}."}
CeramicFish: {name: Ceramic Fish, tier: COMMON, amount: 9, text: "+{amount} gold per card added to your deck."}
Damaru: {tier: COMMON, color: watcher, amount: 1, text: "Turn start: +{amount} [Mantra]."}
DataDisk: {name: Data Disk, tier: COMMON, color: defect, amount: 1, text: "Fight start: +{amount} [Focus]."}
Dream Catcher: {tier: COMMON, text: "When you [term:Rest], also get a card reward."}
Happy Flower: {tier: COMMON, amount: 1, every: 3, text: "Every {every} turns: +{amount} energy."}
Juzu Bracelet: {tier: COMMON, text: "[term:Unknown] rooms hold no ordinary fights."}
Lantern: {tier: COMMON, amount: 1, text: "+{amount} energy on turn 1."}
MawBank: {name: Maw Bank, tier: COMMON, amount: 12, text: "+{amount} gold per floor until you spend at a [term:Shop]."}
MealTicket: {name: Meal Ticket, tier: COMMON, amount: 15, text: "Entering a [term:Shop]: heal {amount}."}
Nunchaku: {tier: COMMON, amount: 1, every: 10, text: "Every {every} [Attack]s: +{amount} energy."}
Oddly Smooth Stone: {tier: COMMON, amount: 1, text: "Fight start: +{amount} [Dexterity]."}
Omamori: {tier: COMMON, amount: 2, text: "Cancels the next {amount} [Curse]s you would get."}
Orichalcum: {tier: COMMON, amount: 6, text: "Turn end with no [Block]: +{amount} [Block]."}
Pen Nib: {tier: COMMON, every: 10, text: "Of every {every} [Attack]s, the last does x{/powers/Pen Nib/magic} damage."}
Potion Belt: {tier: COMMON, amount: 2, text: "+{amount} [Potion] slots."}
PreservedInsect: {name: Preserved Insect, tier: COMMON, amount: 25, text: "[term:Elite]s start {amount}% below full HP."}
Red Skull: {tier: COMMON, color: ironclad, amount: 3, extra: 50, text: "+{amount} [Strength] while at {extra}% HP or less."}
Regal Pillow: {tier: COMMON, amount: 15, text: "When you [term:Rest], heal {amount} more."}
Smiling Mask: {tier: COMMON, amount: 50, text: "Card removal costs a flat {amount} gold."}
Snake Skull: {name: Snecko Skull, tier: COMMON, color: silent, amount: 1, text: "You inflict {amount} more [Poison] each time."}
Strawberry: {tier: COMMON, amount: 7, text: "+{amount} max HP."}
Tiny Chest: {tier: COMMON, every: 4, text: "Of every {every} [term:Unknown] rooms, the last holds a chest."}
Toy Ornithopter: {tier: COMMON, amount: 5, text: "Using a [Potion] heals {amount}."}
Vajra: {tier: COMMON, amount: 1, text: "Fight start: +{amount} [Strength]."}
War Paint: {tier: COMMON, amount: 2, text: "Once: [Upgrade] {amount} random [Skill]s."}
Whetstone: {tier: COMMON, amount: 2, text: "Once: [Upgrade] {amount} random [Attack]s."}

# Uncommon
Blue Candle: {tier: UNCOMMON, amount: 1, text: "You may play [Curse]s: lose {amount} HP and [Exhaust] it."}
Bottled Flame: {tier: UNCOMMON, text: "Pick an [Attack]; it is in every opening hand."}
Bottled Lightning: {tier: UNCOMMON, text: "Pick a [Skill]; it is in every opening hand."}
Bottled Tornado: {tier: UNCOMMON, text: "Pick a [Power]; it is in every opening hand."}
Cables: {name: Gold-Plated Cables, tier: UNCOMMON, color: defect, text: "Your first [Orb]'s passive acts twice."}
Darkstone Periapt: {tier: UNCOMMON, amount: 6, text: "+{amount} max HP per [Curse] you get."}
Eternal Feather: {tier: UNCOMMON, amount: 3, extra: 5, text: "Entering a [term:Rest Site]: heal {amount} per {extra} deck cards."}
Frozen Egg 2: {name: Frozen Egg, tier: UNCOMMON, text: "New [Power]s come [Upgrade]d."}
Gremlin Horn: {tier: UNCOMMON, amount: 1, text: "When an enemy dies: +{amount} energy, draw {amount}."}
HornCleat: {name: Horn Cleat, tier: UNCOMMON, amount: 14, every: 2, text: "Turn {every}: +{amount} [Block]."}
InkBottle: {name: Ink Bottle, tier: UNCOMMON, amount: 1, every: 10, text: "Every {every} cards played: draw {amount}."}
Kunai: {tier: UNCOMMON, amount: 1, every: 3, text: "Per {every} [Attack]s in one turn: +{amount} [Dexterity]."}
Letter Opener: {tier: UNCOMMON, amount: 5, every: 3, text: "Per {every} [Skill]s in one turn: {amount} damage to all enemies."}
Matryoshka: {tier: UNCOMMON, amount: 2, text: "The next {amount} ordinary chests hold an extra [Relic]."}
Meat on the Bone: {tier: UNCOMMON, amount: 12, extra: 50, text: "After a fight at {extra}% HP or less, heal {amount}."}
Mercury Hourglass: {tier: UNCOMMON, amount: 3, text: "Turn start: {amount} damage to all enemies."}
Molten Egg 2: {name: Molten Egg, tier: UNCOMMON, text: "New [Attack]s come [Upgrade]d."}
Mummified Hand: {tier: UNCOMMON, text: "Playing a [Power] makes a random card in hand cost 0 this turn."}
Ninja Scroll: {tier: UNCOMMON, color: silent, amount: 3, text: "Fight start: get {amount} [card:Shiv]s in hand."}
Ornamental Fan: {tier: UNCOMMON, amount: 4, every: 3, text: "Per {every} [Attack]s in one turn: +{amount} [Block]."}
Pantograph: {tier: UNCOMMON, amount: 25, text: "[term:Boss] fight start: heal {amount}."}
Paper Crane: {name: Paper Krane, tier: UNCOMMON, color: silent, amount: 40, text: "[Weakened] cuts enemy damage by {amount}%."}
Paper Frog: {name: Paper Phrog, tier: UNCOMMON, color: ironclad, amount: 75, text: "[Vulnerable] on enemies adds {amount}%."}
Pear: {tier: UNCOMMON, amount: 10, text: "+{amount} max HP."}
Question Card: {tier: UNCOMMON, amount: 1, text: "Card rewards offer {amount} more card(s)."}
Self Forming Clay: {name: Self-Forming Clay, tier: UNCOMMON, color: ironclad, amount: 3, text: "Each HP loss: +{amount} [Block] next turn."}
Shuriken: {tier: UNCOMMON, amount: 1, every: 3, text: "Per {every} [Attack]s in one turn: +{amount} [Strength]."}
Singing Bowl: {tier: UNCOMMON, amount: 2, text: "You may take +{amount} max HP in place of a card reward."}
StrikeDummy: {name: Strike Dummy, tier: UNCOMMON, amount: 3, text: "+{amount} damage for cards with [Strike] in the name."}
Sundial: {tier: UNCOMMON, amount: 2, every: 3, text: "Every {every} shuffles: +{amount} energy."}
Symbiotic Virus: {tier: UNCOMMON, color: defect, amount: 1, text: "Fight start: [Channel] {amount} [Dark]."}
TeardropLocket: {name: Teardrop Locket, tier: UNCOMMON, color: watcher, text: "Fight start: enter [Calm]."}
The Courier: {tier: UNCOMMON, amount: 20, text: "[term:Shop]s restock and charge {amount}% less."}
Toxic Egg 2: {name: Toxic Egg, tier: UNCOMMON, text: "New [Skill]s come [Upgrade]d."}
White Beast Statue: {tier: UNCOMMON, text: "Every fight drops a [Potion]."}
Yang: {name: Duality, tier: UNCOMMON, color: watcher, amount: 1, text: "Each [Attack]: +{amount} [Dexterity] this turn."}

# Rare
Bird Faced Urn: {name: Bird-Faced Urn, tier: RARE, amount: 2, text: "Playing a [Power] heals {amount}."}
Calipers: {tier: RARE, amount: 15, text: "Between turns you lose only {amount} [Block]."}
CaptainsWheel: {name: Captain's Wheel, tier: RARE, amount: 18, every: 3, text: "Turn {every}: +{amount} [Block]."}
Champion Belt: {tier: RARE, color: ironclad, amount: 1, text: "Inflicting [Vulnerable] also inflicts {amount} [Weakened]."}
Charon's Ashes: {tier: RARE, color: ironclad, amount: 3, text: "Each card [Exhaust]ed: {amount} damage to all enemies."}
CloakClasp: {name: Cloak Clasp, tier: RARE, color: watcher, amount: 1, text: "Turn end: +{amount} [Block] per card in hand."}
Dead Branch: {tier: RARE, text: "Each card [Exhaust]ed puts a random new card in hand."}
Du-Vu Doll: {tier: RARE, amount: 1, text: "Fight start: +{amount} [Strength] per [Curse] in your deck."}
Emotion Chip: {tier: RARE, color: defect, text: "Turn start, if you lost HP last round: all [Orb] passives act."}
FossilizedHelix: {name: Fossilized Helix, tier: RARE, amount: 1, text: "Cancels the first {amount} HP loss event(s) of each fight."}
Gambling Chip: {tier: RARE, text: "Turn 1: discard any cards and draw as many."}
Ginger: {tier: RARE, text: "Immune to [Weakened]."}
Girya: {tier: RARE, amount: 3, extra: 1, text: "[term:Rest Site] option [term:Lift]: +{extra} lasting [Strength], {amount} times at most."}
GoldenEye: {name: Golden Eye, tier: RARE, color: watcher, amount: 2, text: "Each [Scry] sees {amount} more cards."}
Ice Cream: {tier: RARE, text: "Unspent energy carries over."}
Incense Burner: {tier: RARE, amount: 1, every: 6, text: "Every {every} turns: +{amount} [IntangiblePlayer]."}
Lizard Tail: {tier: RARE, amount: 50, text: "Once, on death, return at {amount}% HP."}
Magic Flower: {tier: RARE, color: ironclad, amount: 50, text: "You heal {amount}% more in fights."}
Mango: {tier: RARE, amount: 14, text: "+{amount} max HP."}
Old Coin: {tier: RARE, amount: 300, text: "+{amount} gold."}
Peace Pipe: {tier: RARE, text: "[term:Rest Site] option [term:Toke]: remove a card."}
Pocketwatch: {tier: RARE, amount: 3, extra: 3, text: "After a turn with at most {extra} plays, draw {amount} more."}
Prayer Wheel: {tier: RARE, amount: 2, text: "Ordinary fights give {amount} card rewards."}
Shovel: {tier: RARE, text: "[term:Rest Site] option [term:Dig]: get a [Relic]."}
StoneCalendar: {name: Stone Calendar, tier: RARE, amount: 52, every: 7, text: "End of turn {every}: {amount} damage to all enemies."}
The Specimen: {tier: RARE, color: silent, text: "A dying enemy's [Poison] passes to a random enemy."}
Thread and Needle: {tier: RARE, amount: 4, text: "Fight start: +{amount} [Plated Armor]."}
Tingsha: {tier: RARE, color: silent, amount: 3, text: "Each discard in your turn: {amount} damage to a random enemy."}
Torii: {tier: RARE, amount: 5, extra: 1, text: "Hits that would cost you up to {amount} HP cost at most {extra}."}
Tough Bandages: {tier: RARE, color: silent, amount: 3, text: "Each discard in your turn: +{amount} [Block]."}
TungstenRod: {name: Tungsten Rod, tier: RARE, amount: 1, text: "Every HP loss is {amount} smaller."}
Turnip: {tier: RARE, text: "Immune to [Frail]."}
Unceasing Top: {tier: RARE, amount: 1, text: "Empty hand in your turn: draw {amount}."}
WingedGreaves: {name: Wing Boots, tier: RARE, amount: 3, text: "{amount} times, move to any room of the next floor."}

# Boss
Astrolabe: {tier: BOSS, amount: 3, text: "Once: transform {amount} cards and [Upgrade] the results."}
Black Blood: {tier: BOSS, color: ironclad, amount: 12, text: "Replaces [relic:Burning Blood]. After each fight, heal {amount}."}
Black Star: {tier: BOSS, text: "[term:Elite]s drop a second [Relic]."}
Busted Crown: {tier: BOSS, energy: 1, amount: 2, text: "+{energy} energy a turn. Card rewards offer {amount} fewer cards."}
Calling Bell: {tier: BOSS, text: "Once: get a [Relic] of each rarity, and [card:CurseOfTheBell]."}
Coffee Dripper: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. You cannot [term:Rest]."}
Cursed Key: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. Opening an ordinary chest gives a [Curse]."}
Ectoplasm: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. You get no more gold."}
Empty Cage: {tier: BOSS, amount: 2, text: "Once: remove {amount} cards."}
FrozenCore: {name: Frozen Core, tier: BOSS, color: defect, text: "Replaces [relic:Cracked Core]. Turn end with a free [Orb] slot: [Channel] a [Frost]."}
Fusion Hammer: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. You cannot [term:Smith]."}
HolyWater: {name: Holy Water, tier: BOSS, color: watcher, amount: 3, text: "Replaces [relic:PureWater]. Fight start: get {amount} [card:Miracle]s in hand."}
HoveringKite: {name: Hovering Kite, tier: BOSS, color: silent, amount: 1, text: "First discard of a turn: +{amount} energy."}
Inserter: {tier: BOSS, color: defect, amount: 1, every: 2, text: "Every {every} turns: +{amount} [Orb] slot(s)."}
Mark of Pain: {tier: BOSS, color: ironclad, energy: 1, amount: 2, text: "+{energy} energy a turn. Fight start: {amount} [card:Wound]s join the draw pile."}
Nuclear Battery: {tier: BOSS, color: defect, amount: 1, text: "Fight start: [Channel] {amount} [Plasma]."}
Pandora's Box: {tier: BOSS, text: "Once: transform every [card:Strike_R] and [card:Defend_R]."}
Philosopher's Stone: {tier: BOSS, energy: 1, amount: 1, text: "+{energy} energy a turn. Enemies get +{amount} [Strength]."}
Ring of the Serpent: {tier: BOSS, color: silent, amount: 1, text: "Replaces [relic:Ring of the Snake]. Draw {amount} more each turn."}
Runic Cube: {tier: BOSS, color: ironclad, amount: 1, text: "Each HP loss: draw {amount}."}
Runic Dome: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. Enemy intents are hidden."}
Runic Pyramid: {tier: BOSS, text: "You keep your hand between turns."}
SacredBark: {name: Sacred Bark, tier: BOSS, amount: 2, text: "[Potion]s are {amount} times as strong."}
SlaversCollar: {name: Slaver's Collar, tier: BOSS, amount: 1, text: "+{amount} energy a turn against a [term:Boss] or [term:Elite]."}
Snecko Eye: {tier: BOSS, amount: 2, text: "Draw {amount} more each turn. Fight start: get [Confusion]."}
Sozu: {tier: BOSS, energy: 1, text: "+{energy} energy a turn. You get no more [Potion]s."}
Tiny House: {tier: BOSS, amount: 5, extra: 50, text: "Once: +{amount} max HP, {extra} gold, a [Potion], a card reward, a random [Upgrade]."}
Velvet Choker: {tier: BOSS, energy: 1, amount: 6, text: "+{energy} energy a turn. At most {amount} plays a turn."}
VioletLotus: {name: Violet Lotus, tier: BOSS, color: watcher, amount: 1, text: "Leaving [Calm] gives {amount} more energy."}
WristBlade: {name: Wrist Blade, tier: BOSS, color: silent, amount: 4, text: "+{amount} damage for [Attack]s that cost 0."}

# Shop
Brimstone: {tier: SHOP, color: ironclad, amount: 2, extra: 1, text: "Turn start: +{amount} [Strength] for you, +{extra} for each enemy."}
Cauldron: {tier: SHOP, amount: 5, text: "Once: offers {amount} random [Potion]s."}
Chemical X: {tier: SHOP, amount: 2, text: "X on cards counts {amount} higher."}
ClockworkSouvenir: {name: Clockwork Souvenir, tier: SHOP, amount: 1, text: "Fight start: +{amount} [Artifact]."}
DollysMirror: {name: Dolly's Mirror, tier: SHOP, text: "Once: copy a card in your deck."}
Frozen Eye: {tier: SHOP, text: "You see the order of your draw pile."}
HandDrill: {name: Hand Drill, tier: SHOP, amount: 2, text: "Breaking an enemy's [Block] inflicts {amount} [Vulnerable]."}
Lee's Waffle: {tier: SHOP, amount: 7, text: "+{amount} max HP and a full heal."}
Medical Kit: {tier: SHOP, text: "You may play [Status] cards; they [Exhaust]."}
Melange: {tier: SHOP, color: watcher, amount: 3, text: "Each shuffle: [Scry] {amount}."}
Membership Card: {tier: SHOP, amount: 50, text: "[term:Shop]s charge {amount}% less."}
OrangePellets: {name: Orange Pellets, tier: SHOP, text: "An [Attack], a [Skill] and a [Power] in one turn clear your debuffs."}
Orrery: {tier: SHOP, amount: 5, text: "Once: {amount} card rewards."}
PrismaticShard: {name: Prismatic Shard, tier: SHOP, text: "Card rewards offer cards of every class."}
Runic Capacitor: {tier: SHOP, color: defect, amount: 3, text: "Fight start: +{amount} [Orb] slots."}
Sling: {name: Sling of Courage, tier: SHOP, amount: 2, text: "[term:Elite] fight start: +{amount} [Strength]."}
Strange Spoon: {tier: SHOP, text: "A played card that would [Exhaust] is discarded half the time."}
TheAbacus: {name: The Abacus, tier: SHOP, amount: 6, text: "Each shuffle: +{amount} [Block]."}
Toolbox: {tier: SHOP, text: "Fight start: pick 1 of {/basics/discovery} [Colorless] cards for your hand."}
TwistedFunnel: {name: Twisted Funnel, tier: SHOP, color: silent, amount: 4, text: "Fight start: all enemies get {amount} [Poison]."}

# From events
Bloody Idol: {tier: SPECIAL, amount: 5, text: "Getting gold heals {amount}."}
Circlet: {tier: SPECIAL, text: "No effect."}
CultistMask: {name: Cultist Headpiece, tier: SPECIAL, text: "No effect."}
Enchiridion: {tier: SPECIAL, text: "Fight start: get a random [Power] in hand, free that turn."}
FaceOfCleric: {name: Face Of Cleric, tier: SPECIAL, amount: 1, text: "After each fight: +{amount} max HP."}
Golden Idol: {tier: SPECIAL, amount: 25, text: "Fights drop {amount}% more gold."}
GremlinMask: {name: Gremlin Visage, tier: SPECIAL, amount: 1, text: "Fight start: you get {amount} [Weakened]."}
Mark of the Bloom: {tier: SPECIAL, text: "You never heal."}
MutagenicStrength: {name: Mutagenic Strength, tier: SPECIAL, amount: 3, text: "+{amount} [Strength] for turn 1."}
Necronomicon: {tier: SPECIAL, amount: 2, text: "Each turn's first [Attack] costing {amount}+ plays twice. Comes with [card:Necronomicurse]."}
NeowsBlessing: {name: Neow's Lament, tier: SPECIAL, amount: 3, extra: 1, text: "For {amount} fights, enemies start at {extra} HP."}
Nilry's Codex: {tier: SPECIAL, text: "Turn end: you may add 1 of {/basics/discovery} random cards to the draw pile."}
Nloth's Gift: {name: N'loth's Gift, tier: SPECIAL, amount: 3, text: "Rare cards are {amount} times as likely in rewards."}
NlothsMask: {name: N'loth's Hungry Face, tier: SPECIAL, amount: 1, text: "No [Relic] in the next {amount} ordinary chest(s)."}
Odd Mushroom: {tier: SPECIAL, amount: 25, text: "[Vulnerable] on you adds only {amount}%."}
Red Circlet: {tier: SPECIAL, text: "No effect."}
Red Mask: {tier: SPECIAL, amount: 1, text: "Fight start: all enemies get {amount} [Weakened]."}
Spirit Poop: {tier: SPECIAL, text: "No effect."}
SsserpentHead: {name: Ssserpent Head, tier: SPECIAL, amount: 50, text: "+{amount} gold per [term:Unknown] room."}
WarpedTongs: {name: Warped Tongs, tier: SPECIAL, text: "Turn start: [Upgrade] a random card in hand for the fight."}
