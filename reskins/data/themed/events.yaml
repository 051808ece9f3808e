names:
  event:
    Big Fish: Three Gifts
    The Cleric: Wandering Priest
    Dead Adventurer: Fallen Hero
    Golden Idol: Gilded Statue
    Golden Wing: Old Monument
    World of Goop: Tar Pit
    Liars Game: Tempting Naga
    Living Wall: Talking Door
    Mushrooms: Toadstool Ring
    Scrap Ooze: Junk Heap
    Shining Light: Holy Fire
    Addict: Shady Drifter
    Back to Basics: Wall Runes
    Beggar: Poor Hermit
    Colosseum: Fighting Pit
    Cursed Tome: Forbidden Book
    Drug Dealer: Back-Alley Surgeon
    Forgotten Altar: Bloody Dais
    Ghosts: Spectral Court
    Masked Bandits: Toll Road
    Nest: Zealot Den
    The Library: Archive
    The Mausoleum: Crypt
    Vampires: Blood Cult
    Falling: Pit Trap
    MindBloom: Genie's Lamp
    The Moai Head: Hungry Statue
    Mysterious Sphere: Guarded Cache
    SensoryStone: Memory Stone
    Tomb of Lord Red Mask: Robber's Grave
    Winding Halls: Labyrinth
    Spire Heart: Last Door
    Neow Event: Patron
    Accursed Blacksmith: Cold Anvil
    Bonfire Elementals: Hungry Flames
    Designer: Fussy Artisan
    Duplicator: Mirror Pool
    FaceTrader: Mask Seller
    Fountain of Cleansing: Holy Spring
    Knowing Skull: Demilich
    Lab: Brewery
    N'loth: Hungry Hoarder
    NoteForYourself: Dead Drop
    SecretPortal: Shortcut
    The Joust: Tourney
    WeMeetAgain: Old Friend
    The Woman in Blue: Potion Seller
    Match and Keep!: Game of Pairs
    Golden Shrine: Altar of Wealth
    Transmorgrifier: Altar of Change
    Purifier: Altar of Loss
    Upgrade Shrine: Altar of Craft
    Wheel of Change: Fortune's Wheel
