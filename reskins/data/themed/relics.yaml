names:
  relic:
    Burning Blood: Bloodied Chalice
    Ring of the Snake: Scout's Band
    Cracked Core: Water Totem
    PureWater: Prayer Beads
    Akabeko: First Blood Ring
    Anchor: Buckler
    Ancient Tea Set: Camp Kettle
    Art of War: Book of Restraint
    Bag of Marbles: Flash Powder
    Bag of Preparation: Scout's Pack
    Blood Vial: Healing Draught
    Boot: Brass Knuckles
    Bronze Scales: Barbed Mail
    Centennial Puzzle: Startle Charm
    CeramicFish: Scribe's Purse
    Damaru: Prayer Drum
    DataDisk: Spirit Lens
    Dream Catcher: Bedtime Tome
    Happy Flower: Mana Bloom
    Juzu Bracelet: Peace Charm
    Lantern: Tinderbox
    MawBank: Miser's Box
    MealTicket: Tavern Token
    Nunchaku: War Drum
    Oddly Smooth Stone: Nimble Gloves
    Omamori: Malady Charm
    Orichalcum: Fallback Plate
    Pen Nib: Tally Blade
    Potion Belt: Bandolier
    PreservedInsect: Giant Slayer
    Red Skull: Last Stand Helm
    Regal Pillow: Bedroll
    Smiling Mask: Guild Pass
    Snake Skull: Viper Fang
    Strawberry: Trail Ration
    Tiny Chest: Dowsing Rod
    Toy Ornithopter: Healer's Cup
    Vajra: Ogre Gauntlets
    War Paint: Tactics Manual
    Whetstone: Fencing Manual
    Blue Candle: Exorcist's Wick
    Bottled Flame: Attack Locket
    Bottled Lightning: Tactic Locket
    Bottled Tornado: Aura Locket
    Cables: Spirit Leash
    Darkstone Periapt: Witch's Amulet
    Eternal Feather: Scholar's Quilt
    Frozen Egg 2: Aura Seed
    Gremlin Horn: Hunting Horn
    HornCleat: Kite Shield
    InkBottle: Tally Quill
    Kunai: Duelist's Boots
    Letter Opener: Schemer's Pin
    Matryoshka: False Bottom
    Meat on the Bone: Iron Ration
    Mercury Hourglass: Searing Censer
    Molten Egg 2: Attack Seed
    Mummified Hand: Lich Finger
    Ninja Scroll: Dart Case
    Ornamental Fan: Duelist's Cape
    Pantograph: Hero's Feast
    Paper Crane: Sapping Charm
    Paper Frog: Hunter's Lens
    Pear: Hearty Stew
    Question Card: Fourth Option
    Self Forming Clay: Living Mail
    Shuriken: Duelist's Belt
    Singing Bowl: Alms Dish
    StrikeDummy: Slash Post
    Sundial: Mana Wheel
    Symbiotic Virus: Shadow Totem
    TeardropLocket: Crane Pendant
    The Courier: Trade Caravan
    Toxic Egg 2: Tactic Seed
    White Beast Statue: Alchemist's Kit
    Yang: Monk's Wraps
    Bird Faced Urn: Aura Chalice
    Calipers: Lasting Plate
    CaptainsWheel: Pavise
    Champion Belt: Bully's Sash
    Charon's Ashes: Funeral Urn
    CloakClasp: Monk's Robe
    Dead Branch: Phoenix Quill
    Du-Vu Doll: Malady Fetish
    Emotion Chip: Spirit Bond
    FossilizedHelix: Winged Statuette
    Gambling Chip: Loaded Dice
    Ginger: Stout Root
    Girya: Training Weights
    GoldenEye: Seer's Glass
    Ice Cream: Mana Flask
    Incense Burner: Blink Ring
    Lizard Tail: Phoenix Down
    Magic Flower: Healer's Herb
    Mango: Royal Banquet
    Old Coin: Sack of Gold
    Peace Pipe: Lotus Tea
    Pocketwatch: Patient Clock
    Prayer Wheel: Spoils Sack
    Shovel: Pickaxe
    StoneCalendar: Doom Clock
    The Specimen: Plague Rat
    Thread and Needle: Scale Vest
    Tingsha: Sly Sling
    Torii: Padded Vest
    Tough Bandages: Sly Cloak
    TungstenRod: Adamant Ring
    Turnip: Hardy Root
    Unceasing Top: Bottomless Bag
    WingedGreaves: Flying Carpet
    Astrolabe: Polymorph Wand
    Black Blood: Brimming Chalice
    Black Star: Trophy Hook
    Busted Crown: Narrow Diadem
    Calling Bell: Dire Gong
    Coffee Dripper: Sleepless Idol
    Cursed Key: Tainted Lockpick
    Ectoplasm: Pauper's Idol
    Empty Cage: Purging Shears
    FrozenCore: Stone Totem
    Fusion Hammer: Rusted Idol
    HolyWater: Saint's Beads
    HoveringKite: Sly Idol
    Inserter: Growing Circle
    Mark of Pain: Bruised Idol
    Nuclear Battery: Sun Totem
    Pandora's Box: Deck of Many
    Philosopher's Stone: Warmonger's Idol
    Ring of the Serpent: Ranger's Band
    Runic Cube: Blood Tome
    Runic Dome: Hooded Idol
    Runic Pyramid: Bag of Holding
    SacredBark: Strong Yeast
    SlaversCollar: Challenger's Torc
    Snecko Eye: Mad Prism
    Sozu: Sober Idol
    Tiny House: Wanderer's Pack
    Velvet Choker: Idol of Six
    VioletLotus: Crane Plume
    WristBlade: Hidden Knife
    Brimstone: Devil's Horn
    Cauldron: Brewer's Crate
    Chemical X: Overflow Gem
    ClockworkSouvenir: Ward Ring
    DollysMirror: Copy Scroll
    Frozen Eye: Crystal Ball
    HandDrill: Shield Breaker
    Lee's Waffle: Elven Bread
    Medical Kit: Herb Pouch
    Melange: Seer's Incense
    Membership Card: Haggler's Ring
    OrangePellets: Triad Charm
    Orrery: Spell Shelf
    PrismaticShard: Multiclass Gem
    Runic Capacitor: Summoner's Chalk
    Sling: Hero's Badge
    Strange Spoon: Fickle Coin
    TheAbacus: Turning Shield
    Toolbox: Adventurer's Kit
    TwistedFunnel: Venom Censer
    Bloody Idol: Greedy Chalice
    Circlet: Plain Ring
    CultistMask: Crow Hat
    Enchiridion: Aura Primer
    FaceOfCleric: Priest's Mask
    Golden Idol: Gilded Statue
    GremlinMask: Goblin Mask
    Mark of the Bloom: Withering Sigil
    MutagenicStrength: Opening Might
    Necronomicon: Grim Tome
    NeowsBlessing: Patron's Favor
    Nilry's Codex: Wandering Tome
    Nloth's Gift: Rarity Charm
    NlothsMask: Glutton's Mask
    Odd Mushroom: Tough Truffle
    Red Circlet: Red Ring
    Red Mask: Bandit's Scarf
    Spirit Poop: Lump of Ash
    SsserpentHead: Explorer's Mask
    WarpedTongs: Tinker's Pliers
