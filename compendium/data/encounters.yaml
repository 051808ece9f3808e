Cultist: {act: 1, monsters: [Cultist]}
Jaw Worm: {act: 1, monsters: [JawWorm]}
2 Louse: {act: 1, varies: true, monsters: [FuzzyLouseNormal, FuzzyLouseDefensive]}
3 Louse: {act: 1, varies: true, monsters: [FuzzyLouseNormal, FuzzyLouseDefensive]}
Small Slimes: {act: 1, varies: true, monsters: [SpikeSlime_S, AcidSlime_M, AcidSlime_S, SpikeSlime_M]}
Large Slime: {act: 1, varies: true, monsters: [AcidSlime_L, SpikeSlime_L]}
Lots of Slimes: {act: 1, varies: true, monsters: [SpikeSlime_S, AcidSlime_S]}
Blue Slaver: {act: 1, monsters: [SlaverBlue]}
Red Slaver: {act: 1, monsters: [SlaverRed]}
Looter: {act: 1, monsters: [Looter]}
2 Fungi Beasts: {act: 1, monsters: [FungiBeast, FungiBeast]}
Gremlin Gang: {act: 1, varies: true, monsters: [GremlinWarrior, GremlinThief, GremlinFat, GremlinTsundere, GremlinWizard]}
Exordium Thugs:
  act: 1
  varies: true
  monsters: [FuzzyLouseNormal, FuzzyLouseDefensive, SpikeSlime_M, AcidSlime_M, Cultist, SlaverRed, SlaverBlue, Looter]
Exordium Wildlife:
  act: 1
  varies: true
  monsters: [FungiBeast, JawWorm, FuzzyLouseNormal, FuzzyLouseDefensive, SpikeSlime_M, AcidSlime_M]
Gremlin Nob: {act: 1, kind: elite, monsters: [GremlinNob]}
Lagavulin: {act: 1, kind: elite, monsters: [Lagavulin]}
3 Sentries: {act: 1, kind: elite, monsters: [Sentry, Sentry, Sentry]}
The Guardian: {act: 1, kind: boss, monsters: [TheGuardian]}
Hexaghost: {act: 1, kind: boss, monsters: [Hexaghost]}
Slime Boss: {act: 1, kind: boss, monsters: [SlimeBoss]}
Lagavulin Event: {act: 1, kind: event, monsters: [Lagavulin]}
The Mushroom Lair: {act: 1, kind: event, monsters: [FungiBeast, FungiBeast, FungiBeast]}

Spheric Guardian: {act: 2, monsters: [SphericGuardian]}
Chosen: {act: 2, monsters: [Chosen]}
Shell Parasite: {act: 2, monsters: [Shelled Parasite]}
3 Byrds: {act: 2, monsters: [Byrd, Byrd, Byrd]}
2 Thieves: {act: 2, monsters: [Looter, Mugger]}
Chosen and Byrds: {act: 2, monsters: [Byrd, Chosen]}
Sentry and Sphere: {act: 2, monsters: [Sentry, SphericGuardian]}
Snake Plant: {act: 2, monsters: [SnakePlant]}
Snecko: {act: 2, monsters: [Snecko]}
Centurion and Healer: {act: 2, monsters: [Centurion, Healer]}
Cultist and Chosen: {act: 2, monsters: [Cultist, Chosen]}
3 Cultists: {act: 2, monsters: [Cultist, Cultist, Cultist]}
Shelled Parasite and Fungi: {act: 2, monsters: [Shelled Parasite, FungiBeast]}
Gremlin Leader:
  act: 2
  kind: elite
  varies: true
  monsters: [GremlinWarrior, GremlinThief, GremlinFat, GremlinTsundere, GremlinWizard, GremlinLeader]
Slavers: {act: 2, kind: elite, monsters: [SlaverBlue, SlaverBoss, SlaverRed]}
Book of Stabbing: {act: 2, kind: elite, monsters: [BookOfStabbing]}
Automaton: {act: 2, kind: boss, monsters: [BronzeAutomaton]}
Collector: {act: 2, kind: boss, monsters: [TheCollector]}
Champ: {act: 2, kind: boss, monsters: [Champ]}
Masked Bandits: {act: 2, kind: event, monsters: [BanditChild, BanditLeader, BanditBear]}
Colosseum Slavers: {act: 2, kind: event, monsters: [SlaverBlue, SlaverRed]}
Colosseum Nobs: {act: 2, kind: event, monsters: [SlaverBoss, GremlinNob]}

3 Darklings: {act: 3, monsters: [Darkling, Darkling, Darkling]}
Orb Walker: {act: 3, monsters: [Orb Walker]}
3 Shapes: {act: 3, varies: true, monsters: [Repulsor, Exploder, Spiker]}
4 Shapes: {act: 3, varies: true, monsters: [Repulsor, Exploder, Spiker]}
Sphere and 2 Shapes: {act: 3, varies: true, monsters: [Spiker, Repulsor, Exploder, SphericGuardian]}
Spire Growth: {act: 3, monsters: [Serpent]}
Transient: {act: 3, monsters: [Transient]}
Maw: {act: 3, monsters: [Maw]}
Jaw Worm Horde: {act: 3, monsters: [JawWorm, JawWorm, JawWorm]}
Writhing Mass: {act: 3, monsters: [WrithingMass]}
Giant Head: {act: 3, kind: elite, monsters: [GiantHead]}
Nemesis: {act: 3, kind: elite, monsters: [Nemesis]}
Reptomancer: {act: 3, kind: elite, monsters: [Dagger, Reptomancer, Dagger]}
Awakened One: {act: 3, kind: boss, monsters: [Cultist, Cultist, AwakenedOne]}
Time Eater: {act: 3, kind: boss, monsters: [TimeEater]}
Donu and Deca: {act: 3, kind: boss, monsters: [Deca, Donu]}
2 Orb Walkers: {act: 3, kind: event, monsters: [Orb Walker, Orb Walker]}

Shield and Spear: {act: 4, kind: elite, monsters: [SpireShield, SpireSpear]}
The Heart: {act: 4, kind: boss, monsters: [CorruptHeart]}
