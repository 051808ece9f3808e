names:
  encounter:
    Cultist: Zealot
    Jaw Worm: Burrower
    2 Louse: 2 Beetles
    3 Louse: 3 Beetles
    Small Slimes: Small Oozes
    Large Slime: Large Ooze
    Lots of Slimes: Ooze Swarm
    Blue Slaver: Blue Jailer
    Red Slaver: Red Jailer
    Looter: Cutpurse
    2 Fungi Beasts: 2 Puffballs
    Gremlin Gang: Goblin Band
    Exordium Thugs: Cellar Ruffians
    Exordium Wildlife: Cellar Vermin
    Gremlin Nob: Goblin Berserker
    Lagavulin: Gargoyle
    3 Sentries: 3 Bolt Sprites
    The Guardian: Iron Golem
    Hexaghost: Fire Elemental
    Slime Boss: Ooze King
    Lagavulin Event: Roused Gargoyle
    The Mushroom Lair: Puffball Patch
    Spheric Guardian: Living Armor
    Chosen: Crimson Warlock
    Shell Parasite: Giant Tick
    3 Byrds: 3 Harpies
    2 Thieves: 2 Robbers
    Chosen and Byrds: Crimson Warlock and Harpy
    Sentry and Sphere: Sprite and Armor
    Snake Plant: Thorn Vine
    Snecko: Basilisk
    Centurion and Healer: Guardian and Priestess
    Cultist and Chosen: Zealot and Crimson Warlock
    3 Cultists: 3 Zealots
    Shelled Parasite and Fungi: Tick and Puffball
    Gremlin Leader: Goblin Chief
    Slavers: Prison Crew
    Book of Stabbing: Dancing Sword
    Automaton: Clockwork Titan
    Collector: Necromancer
    Champ: Black Knight
    Masked Bandits: Toll Road
    Colosseum Slavers: Pit Jailers
    Colosseum Nobs: Pit Berserkers
    3 Darklings: 3 Trolls
    Orb Walker: Salamander
    3 Shapes: 3 Runes
    4 Shapes: 4 Runes
    Sphere and 2 Shapes: Armor and 2 Runes
    Spire Growth: Strangler
    Transient: Phantom
    Maw: Great Mimic
    Jaw Worm Horde: Burrower Pack
    Writhing Mass: Shapeshifter
    Giant Head: Colossus
    Nemesis: Banshee
    Reptomancer: Naga Queen
    Awakened One: Lich
    Time Eater: Chronomancer
    Donu and Deca: The Twins
    2 Orb Walkers: 2 Salamanders
    Shield and Spear: Warden and Lancer
    The Heart: Elder Evil
