# What each act holds, in the order that the game draws from. Encounters carry their weights.
# `not_after` names the strong encounters that cannot directly follow a weak one.

1:
  name: Exordium
  upgrade_chance: 0
  weak_fights: 3
  weak: {Cultist: 2, Jaw Worm: 2, 2 Louse: 2, Small Slimes: 2}
  strong:
    Gremlin Gang: 1
    Lots of Slimes: 1
    Red Slaver: 1
    Exordium Thugs: 1.5
    Exordium Wildlife: 1.5
    Blue Slaver: 2
    Looter: 2
    Large Slime: 2
    3 Louse: 2
    2 Fungi Beasts: 2
  not_after:
    2 Louse: [3 Louse]
    Small Slimes: [Large Slime, Lots of Slimes]
  elites: {Gremlin Nob: 1, Lagavulin: 1, 3 Sentries: 1}
  bosses: [The Guardian, Hexaghost, Slime Boss]
  events: [
    Big Fish, The Cleric, Dead Adventurer, Golden Idol, Golden Wing, World of Goop, Liars Game,
    Living Wall, Mushrooms, Scrap Ooze, Shining Light
  ]
  shrines: [
    Match and Keep!, Golden Shrine, Transmorgrifier, Purifier, Upgrade Shrine, Wheel of Change
  ]

2:
  name: The City
  upgrade_chance: 0.25
  weak_fights: 2
  weak: {Spheric Guardian: 2, Chosen: 2, Shell Parasite: 2, 3 Byrds: 2, 2 Thieves: 2}
  strong:
    Chosen and Byrds: 2
    Sentry and Sphere: 2
    Cultist and Chosen: 3
    3 Cultists: 3
    Shelled Parasite and Fungi: 3
    Snecko: 4
    Snake Plant: 6
    Centurion and Healer: 6
  not_after:
    Spheric Guardian: [Sentry and Sphere]
    3 Byrds: [Chosen and Byrds]
    Chosen: [Chosen and Byrds, Cultist and Chosen]
  elites: {Gremlin Leader: 1, Slavers: 1, Book of Stabbing: 1}
  bosses: [Automaton, Collector, Champ]
  events: [
    Addict, Back to Basics, Beggar, Colosseum, Cursed Tome, Drug Dealer, Forgotten Altar, Ghosts,
    Masked Bandits, Nest, The Library, The Mausoleum, Vampires
  ]
  shrines: &later_shrines [
    Match and Keep!, Wheel of Change, Golden Shrine, Transmorgrifier, Purifier, Upgrade Shrine
  ]

3:
  name: The Beyond
  upgrade_chance: 0.5
  weak_fights: 2
  weak: {3 Darklings: 2, Orb Walker: 2, 3 Shapes: 2}
  strong:
    Spire Growth: 1
    Transient: 1
    4 Shapes: 1
    Maw: 1
    Sphere and 2 Shapes: 1
    Jaw Worm Horde: 1
    3 Darklings: 1
    Writhing Mass: 1
  not_after:
    3 Darklings: [3 Darklings]
    3 Shapes: [4 Shapes]
  elites: {Giant Head: 2, Nemesis: 2, Reptomancer: 2}
  bosses: [Awakened One, Time Eater, Donu and Deca]
  events: [
    Falling, MindBloom, The Moai Head, Mysterious Sphere, SensoryStone, Tomb of Lord Red Mask,
    Winding Halls
  ]
  shrines: *later_shrines

4:
  name: The Ending
  upgrade_chance: 0.5
  elites: {Shield and Spear: 1}
  bosses: [The Heart]
