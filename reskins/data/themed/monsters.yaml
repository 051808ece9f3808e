names:
  monster:
    Cultist: Zealot
    JawWorm: Burrower
    FuzzyLouseNormal: Beetle
    FuzzyLouseDefensive: Beetle
    AcidSlime_S: Corrosive Ooze (S)
    AcidSlime_M: Corrosive Ooze (M)
    AcidSlime_L: Corrosive Ooze (L)
    SpikeSlime_S: Gray Ooze (S)
    SpikeSlime_M: Gray Ooze (M)
    SpikeSlime_L: Gray Ooze (L)
    FungiBeast: Puffball
    Looter: Cutpurse
    SlaverBlue: Jailer
    SlaverRed: Jailer
    GremlinWarrior: Goblin Brawler
    GremlinThief: Goblin Scout
    GremlinFat: Goblin Brute
    GremlinTsundere: Goblin Squire
    GremlinWizard: Goblin Shaman
    GremlinNob: Goblin Berserker
    Lagavulin: Gargoyle
    Sentry: Bolt Sprite
    SlimeBoss: Ooze King
    TheGuardian: Iron Golem
    Hexaghost: Fire Elemental
    Byrd: Harpy
    Chosen: Crimson Warlock
    Mugger: Highwayman
    Shelled Parasite: Giant Tick
    SphericGuardian: Living Armor
    Centurion: Guardian
    Healer: Priestess
    SnakePlant: Thorn Vine
    Snecko: Basilisk
    BanditChild: Footpad
    BanditLeader: Ringleader
    BanditBear: Thug
    BookOfStabbing: Dancing Sword
    GremlinLeader: Goblin Chief
    SlaverBoss: Overseer
    BronzeAutomaton: Clockwork Titan
    BronzeOrb: Drone
    Champ: Black Knight
    TheCollector: Necromancer
    TorchHead: Skeleton
    Darkling: Troll
    Orb Walker: Salamander
    Spiker: Barbed Rune
    Repulsor: Dizzy Rune
    Exploder: Blast Rune
    Transient: Phantom
    Maw: Great Mimic
    Serpent: Strangler
    WrithingMass: Shapeshifter
    GiantHead: Colossus
    Nemesis: Banshee
    Reptomancer: Naga Queen
    Dagger: Asp
    AwakenedOne: Lich
    TimeEater: Chronomancer
    Deca: Moon Twin
    Donu: Star Twin
    SpireShield: Gate Warden
    SpireSpear: Gate Lancer
    CorruptHeart: Elder Evil
