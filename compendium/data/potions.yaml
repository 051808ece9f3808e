AttackPotion: {name: Attack Potion, rarity: COMMON, potency: 1, text: "Pick 1 of {/basics/discovery} [Attack]s; get {potency} in hand, free this turn."}
BlessingOfTheForge: {name: Blessing of the Forge, rarity: COMMON, text: "[Upgrade] your hand for the fight."}
Block Potion: {rarity: COMMON, potency: 12, text: "+{potency} [Block]."}
BloodPotion: {name: Blood Potion, rarity: COMMON, color: ironclad, potency: 20, use: anywhere, text: "Heal {potency}% of max HP."}
BottledMiracle: {name: Bottled Miracle, rarity: COMMON, color: watcher, potency: 2, makes: [Miracle], text: "Get {potency} [card:Miracle]s in hand."}
ColorlessPotion: {name: Colorless Potion, rarity: COMMON, potency: 1, text: "Pick 1 of {/basics/discovery} [Colorless] cards; get {potency} in hand, free this turn."}
Dexterity Potion: {rarity: COMMON, potency: 2, text: "+{potency} [Dexterity]."}
Energy Potion: {rarity: COMMON, potency: 2, text: "+{potency} energy."}
Explosive Potion: {rarity: COMMON, potency: 10, thrown: true, text: "{potency} damage to all enemies."}
FearPotion: {name: Fear Potion, rarity: COMMON, potency: 3, target: true, thrown: true, text: "Inflict {potency} [Vulnerable]."}
Fire Potion: {rarity: COMMON, potency: 20, target: true, thrown: true, text: "{potency} damage to one enemy."}
FocusPotion: {name: Focus Potion, rarity: COMMON, color: defect, potency: 2, text: "+{potency} [Focus]."}
Poison Potion: {rarity: COMMON, color: silent, potency: 6, target: true, thrown: true, text: "Inflict {potency} [Poison]."}
PowerPotion: {name: Power Potion, rarity: COMMON, potency: 1, text: "Pick 1 of {/basics/discovery} [Power]s; get {potency} in hand, free this turn."}
SkillPotion: {name: Skill Potion, rarity: COMMON, potency: 1, text: "Pick 1 of {/basics/discovery} [Skill]s; get {potency} in hand, free this turn."}
SpeedPotion: {name: Speed Potion, rarity: COMMON, potency: 5, text: "+{potency} [Dexterity] this turn."}
SteroidPotion: {name: Flex Potion, rarity: COMMON, potency: 5, text: "+{potency} [Strength] this turn."}
Strength Potion: {rarity: COMMON, potency: 2, text: "+{potency} [Strength]."}
Swift Potion: {rarity: COMMON, potency: 3, text: "Draw {potency}."}
Weak Potion: {rarity: COMMON, potency: 3, target: true, thrown: true, text: "Inflict {potency} [Weakened]."}

Ancient Potion: {rarity: UNCOMMON, potency: 1, text: "+{potency} [Artifact]."}
CunningPotion: {name: Cunning Potion, rarity: UNCOMMON, color: silent, potency: 3, makes: [Shiv], text: "Get {potency} [Upgrade]d [card:Shiv]s in hand."}
DistilledChaos: {name: Distilled Chaos, rarity: UNCOMMON, potency: 3, text: "Your draw pile's top {potency} cards are played."}
DuplicationPotion: {name: Duplication Potion, rarity: UNCOMMON, potency: 1, text: "This turn, play your next {potency} card(s) twice."}
ElixirPotion: {name: Elixir, rarity: UNCOMMON, color: ironclad, text: "[Exhaust] any cards from your hand."}
EssenceOfSteel: {name: Essence of Steel, rarity: UNCOMMON, potency: 4, text: "+{potency} [Plated Armor]."}
GamblersBrew: {name: Gambler's Brew, rarity: UNCOMMON, text: "Discard any cards and draw as many."}
LiquidBronze: {name: Liquid Bronze, rarity: UNCOMMON, potency: 3, text: "+{potency} [Thorns]."}
LiquidMemories: {name: Liquid Memories, rarity: UNCOMMON, potency: 1, text: "Take {potency} from the discard pile into hand, free this turn."}
PotionOfCapacity: {name: Potion Of Capacity, rarity: UNCOMMON, color: defect, potency: 2, text: "+{potency} [Orb] slots."}
Regen Potion: {rarity: UNCOMMON, potency: 5, text: "+{potency} [Regeneration]."}
StancePotion: {name: Stance Potion, rarity: UNCOMMON, color: watcher, text: "Enter your pick of [Wrath] and [Calm]."}

Ambrosia: {rarity: RARE, color: watcher, text: "Enter [Divinity]."}
CultistPotion: {name: Cultist Potion, rarity: RARE, potency: 1, text: "+{potency} [Ritual]."}
EntropicBrew: {name: Entropic Brew, rarity: RARE, use: anywhere, text: "Random [Potion]s fill your free slots."}
EssenceOfDarkness: {name: Essence Of Darkness, rarity: RARE, color: defect, potency: 1, text: "[Channel] {potency} [Dark] per [Orb] slot."}
FairyPotion: {name: Fairy in a Bottle, rarity: RARE, potency: 30, use: never, text: "Used by itself on death: return at {potency}% HP."}
Fruit Juice: {rarity: RARE, potency: 5, use: anywhere, text: "+{potency} max HP."}
GhostInAJar: {name: Ghost in a Jar, rarity: RARE, color: silent, potency: 1, text: "+{potency} [IntangiblePlayer]."}
HeartOfIron: {name: Heart of Iron, rarity: RARE, color: ironclad, potency: 6, text: "+{potency} [Metallicize]."}
SmokeBomb: {name: Smoke Bomb, rarity: RARE, thrown: true, text: "Flee with no rewards. Not from a [term:Boss]."}
SneckoOil: {name: Snecko Oil, rarity: RARE, potency: 5, text: "Draw {potency}; each card in hand gets a random cost, 0 to {/basics/max_random_cost}."}
