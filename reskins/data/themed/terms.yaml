names:
  term:
    Slay the Spire: Lich's Lair
    Spire: Lair
    Neow: Patron
    Ascension: Peril
    Merchant: Peddler
    IRONCLAD: Fighter
    THE_SILENT: Rogue
    DEFECT: Summoner
    WATCHER: Monk
    Exordium: The Cellars
    TheCity: The Undertown
    TheBeyond: The Depths
    TheEnding: The Sanctum
    Monster: Skirmish
    Elite: Warlord
    Unknown: Unknown
    Rest Site: Camp
    Shop: Shop
    Treasure: Hoard
    Boss: Boss
    Burning Elite: Blazing Warlord
    Ruby Key: Opal Seal
    Emerald Key: Jade Seal
    Sapphire Key: Pearl Seal
    Rest: Rest
    Smith: Hone
    Lift: Train
    Toke: Forget
    Dig: Excavate
    Recall: Unseal
    Gremlin: Goblin
    Slime: Ooze
    Louse: Beetle
    Slaver: Jailer
    Nob: Berserker
