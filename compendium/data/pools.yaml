# What can turn up, in the order that the game draws from. The order decides what a seed gives.
# A character's own relics follow the shared ones; its own potions come first.

colorless: [
  Dark Shackles, Sadistic Nature, PanicButton, Trip, Dramatic Entrance, Impatience, The Bomb,
  Blind, Bandage Up, Secret Technique, Deep Breath, Violence, Panache, Secret Weapon, Apotheosis,
  Mayhem, HandOfGreed, Flash of Steel, Forethought, Enlightenment, Purity, Panacea, Transmutation,
  Chrysalis, Discovery, Finesse, Magnetism, Master of Strategy, Good Instincts, Swift Strike,
  Jack Of All Trades, Metamorphosis, Mind Blast, Thinking Ahead, Madness
]
curses: [Regret, Injury, Shame, Parasite, Normality, Doubt, Writhe, Pain, Decay, Clumsy]
relics:
  COMMON: [
    Whetstone, Boot, Blood Vial, MealTicket, Pen Nib, Akabeko, Lantern, Regal Pillow,
    Bag of Preparation, Ancient Tea Set, Smiling Mask, Potion Belt, PreservedInsect, Omamori,
    MawBank, Art of War, Toy Ornithopter, CeramicFish, Vajra, Centennial Puzzle, Strawberry,
    Happy Flower, Oddly Smooth Stone, War Paint, Bronze Scales, Juzu Bracelet, Dream Catcher,
    Nunchaku, Tiny Chest, Orichalcum, Anchor, Bag of Marbles
  ]
  UNCOMMON: [
    Bottled Tornado, Sundial, Kunai, Pear, Blue Candle, Eternal Feather, StrikeDummy,
    Singing Bowl, Matryoshka, InkBottle, The Courier, Frozen Egg 2, Ornamental Fan,
    Bottled Lightning, Gremlin Horn, HornCleat, Toxic Egg 2, Letter Opener, Question Card,
    Bottled Flame, Shuriken, Molten Egg 2, Meat on the Bone, Darkstone Periapt, Mummified Hand,
    Pantograph, White Beast Statue, Mercury Hourglass
  ]
  RARE: [
    Ginger, Old Coin, Bird Faced Urn, Unceasing Top, Torii, StoneCalendar, Shovel, WingedGreaves,
    Thread and Needle, Turnip, Ice Cream, Calipers, Lizard Tail, Prayer Wheel, Girya, Dead Branch,
    Du-Vu Doll, Pocketwatch, Mango, Incense Burner, Gambling Chip, Peace Pipe, CaptainsWheel,
    FossilizedHelix, TungstenRod
  ]
  SHOP: [
    Sling, HandDrill, Toolbox, Chemical X, Lee's Waffle, Orrery, DollysMirror, OrangePellets,
    PrismaticShard, ClockworkSouvenir, Frozen Eye, TheAbacus, Medical Kit, Cauldron,
    Strange Spoon, Membership Card
  ]
  BOSS: [
    Fusion Hammer, Velvet Choker, Runic Dome, SlaversCollar, Snecko Eye, Pandora's Box,
    Cursed Key, Busted Crown, Ectoplasm, Tiny House, Sozu, Philosopher's Stone, Astrolabe,
    Black Star, SacredBark, Empty Cage, Runic Pyramid, Calling Bell, Coffee Dripper
  ]
last_floor: {
  Tiny Chest: 35, Matryoshka: 40, WingedGreaves: 40, Girya: 47, Peace Pipe: 47, Shovel: 47,
  Ancient Tea Set: 48, CeramicFish: 48, Darkstone Periapt: 48, Dream Catcher: 48,
  Frozen Egg 2: 48, Juzu Bracelet: 48, MawBank: 48, MealTicket: 48, Meat on the Bone: 48,
  Molten Egg 2: 48, Old Coin: 48, Omamori: 48, Potion Belt: 48, Prayer Wheel: 48,
  Question Card: 48, Regal Pillow: 48, Singing Bowl: 48, Smiling Mask: 48, The Courier: 48,
  Toxic Egg 2: 48, PreservedInsect: 52
}
not_sold: [MawBank, Old Coin, Smiling Mask, The Courier]
replaces:
  Black Blood: Burning Blood
  Ring of the Serpent: Ring of the Snake
  FrozenCore: Cracked Core
  HolyWater: PureWater
potions: [
  Block Potion, Dexterity Potion, Energy Potion, Explosive Potion, Fire Potion, Strength Potion,
  Swift Potion, Weak Potion, FearPotion, AttackPotion, SkillPotion, PowerPotion, ColorlessPotion,
  SteroidPotion, SpeedPotion, BlessingOfTheForge, Regen Potion, Ancient Potion, LiquidBronze,
  GamblersBrew, EssenceOfSteel, DuplicationPotion, DistilledChaos, LiquidMemories, CultistPotion,
  Fruit Juice, SneckoOil, FairyPotion, SmokeBomb, EntropicBrew
]
one_time_events: [
  Accursed Blacksmith, Bonfire Elementals, Designer, Duplicator, FaceTrader,
  Fountain of Cleansing, Knowing Skull, Lab, N'loth, NoteForYourself, SecretPortal, The Joust,
  WeMeetAgain, The Woman in Blue
]
