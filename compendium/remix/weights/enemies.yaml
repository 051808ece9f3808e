# Written by `python -m benchmarks.remix_weights enemies`. See estimates.py.
Cultist:
  Cultist: {Dark Strike damage: -16.0, Incantation Ritual: -0.8, hp: -25.7}
Jaw Worm:
  JawWorm: {Bellow Strength: -4.7, Bellow odds: -0.9, Chomp damage: -29.8, Chomp odds: 0.5, Thrash damage: -9.4, Thrash odds: 0.4, hp: -33.6}
2 Louse:
  FuzzyLouseDefensive: {Angry: -1.4, Bite damage: -5.3, Bite first: -2.7, Bite odds: -0.6, Curl Up: -6.8, Spit Web Frail: 1.6, Spit Web Vulnerable: -0.3, Spit Web Weakened: 1.7, Spit Web first: 4.1, Spit Web odds: 0.6, hp: -2.2}
  FuzzyLouseNormal: {Bite damage: 1.1, Bite first: -1.5, Bite odds: 0.6, Curl Up: -5.0, Grow Strength: -8.2, Grow first: 0.8, Grow odds: -0.6, Spore Cloud: -0.5, hp: -4.8}
Small Slimes:
  AcidSlime_M: {Corrosive Spit damage: -6.5, Corrosive Spit first: -0.5, Corrosive Spit hits: -0.9, Lick Frail: -1.5, Lick Vulnerable: -1.9, Lick Weakened: -1.4, Lick first: 1.6, Tackle damage: -2.3, Tackle first: -3.9, Tackle hits: 0.6, hp: -8.7}
  AcidSlime_S: {Curl Up: -1.5, Lick Frail: -0.2, Lick Vulnerable: -3.1, Lick Weakened: -0.8, Tackle damage: -4.4, hp: -3.1}
  SpikeSlime_M: {Flame Tackle damage: -12.1, Flame Tackle first: -2.6, Flame Tackle hits: -0.4, Flame Tackle odds: -1.2, Lick Frail: 0.3, Lick Vulnerable: 1.0, Lick Weakened: 0.7, Lick first: -0.7, Lick odds: 1.2, hp: -7.5}
  SpikeSlime_S: {Curl Up: -1.4, Tackle damage: -0.3, hp: 0.7}
Large Slime:
  AcidSlime_L: {Corrosive Spit damage: -10.1, Corrosive Spit first: 2.0, Corrosive Spit hits: -2.4, Lick Frail: -0.6, Lick Vulnerable: -0.7, Lick Weakened: -0.9, Lick first: 3.5, Tackle damage: -16.3, Tackle first: -2.6, Tackle hits: -2.9, hp: -39.6}
  AcidSlime_M: {Corrosive Spit damage: -4.9, Corrosive Spit first: -0.6, Corrosive Spit hits: -1.9, Lick Frail: -4.3, Lick Vulnerable: -4.9, Lick Weakened: 0.7, Lick first: 6.0, Tackle damage: -13.2, Tackle first: -4.1, Tackle hits: -2.0, hp: 2.0}
  SpikeSlime_L: {Flame Tackle damage: -10.2, Flame Tackle first: -13.7, Flame Tackle hits: -0.3, Flame Tackle odds: -2.2, Lick Frail: -7.3, Lick Vulnerable: -10.9, Lick Weakened: -5.3, Lick first: -0.2, Lick odds: 2.2, hp: -34.3}
  SpikeSlime_M: {Flame Tackle damage: -6.1, Flame Tackle first: -4.5, Flame Tackle hits: -0.6, Flame Tackle odds: -1.0, Lick Frail: -7.3, Lick Vulnerable: -11.6, Lick Weakened: -5.3, Lick first: 4.4, Lick odds: 1.0, hp: 6.6}
Blue Slaver:
  SlaverBlue: {Rake Frail: -5.5, Rake Vulnerable: -6.7, Rake Weakened: -3.0, Rake damage: -13.9, Rake first: 3.8, Rake hits: 0.6, Rake odds: 1.2, Spore Cloud: -0.8, Stab damage: -31.2, Stab first: -0.6, Stab hits: 0.6, Stab odds: -1.2, hp: -27.0}
Red Slaver:
  SlaverRed: {Entangle odds: 0.7, Scrape Frail: -3.2, Scrape Vulnerable: -6.0, Scrape Weakened: -2.8, Scrape damage: -18.0, Scrape hits: -0.4, Scrape odds: -0.2, Stab damage: -44.6, Stab hits: -0.7, Stab odds: -0.5, hp: -31.4}
Looter:
  Looter: {Lunge damage: -9.8, Mug damage: -29.4, Spore Cloud: -0.5, hp: -29.8}
2 Fungi Beasts:
  FungiBeast: {Angry: -4.3, Bite damage: -24.1, Bite first: -0.8, Bite odds: -1.0, Grow Strength: -8.0, Grow first: 0.9, Grow odds: 1.0, Spore Cloud: -4.8, hp: -39.1}
Gremlin Gang:
  GremlinFat: {Angry: -1.8, Curl Up: -5.9, Smash damage: -22.9, hp: -19.0}
  GremlinThief: {Curl Up: -7.4, Puncture damage: -18.4, hp: -32.4}
  GremlinTsundere: {Shield Bash damage: -5.6, hp: -1.9}
  GremlinWarrior: {Angry: -1.8, Scratch damage: -20.5, hp: -8.8}
  GremlinWizard: {Ultimate Blast damage: 12.6, hp: -8.7}
Gremlin Nob:
  GremlinNob: {Artifact: -6.6, Bellow Anger: -18.0, Bellow Ritual: -11.9, Rush damage: -39.6, Skull Bash Frail: -1.8, Skull Bash Vulnerable: -16.3, Skull Bash Weakened: -10.8, Skull Bash damage: -16.4, hp: -106.4}
Lagavulin:
  Lagavulin: {Anger: -18.1, Artifact: -10.0, Attack damage: -84.5, Attack hits: -0.2, Metallicize: -24.7, hp: -91.0, naps: -1.3}
3 Sentries:
  Sentry: {Anger: -31.8, Artifact: -7.0, Beam damage: -73.3, Beam hits: -5.1, hp: -92.4}
The Guardian:
  TheGuardian: {Fierce Bash damage: -32.3, Fierce Bash hits: 1.5, Mode Shift: -11.6, Roll Attack damage: -16.7, Roll Attack hits: 1.4, Spin damage: -22.4, Twin Slam damage: -26.6, hp: -68.5}
Hexaghost:
  Hexaghost: {Divider damage: -25.4, Inferno damage: -18.8, Inferno hits: 0.1, Kindle Strength: -28.3, Kindle turn: 10.1, Sear damage: -16.6, Sear turn: -0.4, Tackle damage: -22.5, Tackle turn: -9.7, hp: -117.7}
Slime Boss:
  AcidSlime_L: {Corrosive Spit damage: -18.3, Corrosive Spit first: -2.1, Corrosive Spit hits: 2.2, Lick Frail: -0.5, Lick Vulnerable: -3.0, Lick Weakened: -2.4, Lick first: 3.7, Tackle damage: -16.9, Tackle first: -0.9, Tackle hits: 4.0, hp: -7.6}
  AcidSlime_M: {Corrosive Spit damage: -11.2, Corrosive Spit first: -3.6, Corrosive Spit hits: 3.1, Lick Frail: -2.0, Lick Vulnerable: -7.2, Lick Weakened: -4.7, Lick first: 3.3, Tackle damage: -15.6, Tackle first: -2.8, Tackle hits: 1.5, hp: -16.4}
  SlimeBoss: {Goop Spray turn: 4.9, Preparing turn: -4.9, Slam damage: -16.1, Slam hits: 2.7, hp: -139.2}
  SpikeSlime_L: {Flame Tackle damage: -18.8, Flame Tackle first: -5.6, Flame Tackle hits: 3.4, Flame Tackle odds: -3.2, Lick Frail: -2.3, Lick Vulnerable: -11.0, Lick Weakened: -6.4, Lick first: 0.7, Lick odds: 3.2, hp: -0.5}
  SpikeSlime_M: {Flame Tackle damage: -8.9, Flame Tackle first: -3.8, Flame Tackle hits: 3.0, Flame Tackle odds: -1.2, Lick Frail: -0.6, Lick Vulnerable: -1.7, Lick Weakened: -3.2, Lick first: -0.2, Lick odds: 1.2, hp: -7.5}
Spheric Guardian:
  SphericGuardian: {Harden damage: -8.9, Harden hits: 1.8, Rattle Frail: 5.5, Rattle Vulnerable: 0.1, Rattle Weakened: 3.2, Rattle damage: -9.9, Rattle hits: 2.7, Slam damage: -29.6, Slam hits: 1.0, hp: -61.9}
Chosen:
  Chosen: {Debilitate Frail: -1.9, Debilitate Vulnerable: -5.0, Debilitate Weakened: -0.6, Debilitate damage: -10.2, Debilitate odds: 0.1, Drain Frail: 3.6, Drain Strength: -9.2, Drain Vulnerable: 1.7, Drain Weakened: 4.5, Drain odds: -0.1, Jolt damage: -13.0, Jolt odds: -1.2, Malleable: -8.2, Poke damage: -7.6, Poke odds: 1.2, hp: -53.8}
Shell Parasite:
  Shelled Parasite: {Double Strike damage: -15.4, Double Strike hits: 0.2, Double Strike odds: -0.6, Fell Frail: -2.6, Fell Vulnerable: -8.6, Fell Weakened: -2.6, Fell damage: -37.4, Fell hits: -0.6, Fell odds: -1.5, Plated Armor: -14.1, Suck damage: -22.9, Suck odds: 2.1, hp: -27.1}
3 Byrds:
  Byrd: {Butt damage: 0.7, Caw odds: 6.8, Peck damage: -45.0, Peck hits: -2.4, Peck odds: 0.5, Swoop damage: -15.8, Swoop odds: -7.4, hp: -38.5}
2 Thieves:
  Looter: {Lunge damage: -8.9, Mug damage: -25.3, Spore Cloud: -4.7, hp: -18.7}
  Mugger: {Lunge damage: -1.3, Mug damage: -27.1, hp: -29.7}
Snake Plant:
  SnakePlant: {Chomp damage: -56.6, Chomp first: -3.5, Chomp hits: 1.3, Chomp odds: -0.5, Enfeebling Spores first: 4.8, Enfeebling Spores odds: 0.5, Malleable: -5.2, Painful Stabs: 0.2, hp: -44.1}
Snecko:
  Snecko: {Bite damage: -47.7, Bite hits: 0.9, Bite odds: -1.6, Malleable: -8.0, Painful Stabs: -2.0, Tail Whip damage: -19.4, Tail Whip hits: 1.3, Tail Whip odds: 1.6, hp: -58.3}
Centurion and Healer:
  Centurion: {Fury damage: -4.2, Fury odds: -1.6, Malleable: -6.4, Protect odds: 5.1, Slash damage: -28.0, Slash odds: -3.5, hp: -31.5}
  Healer: {Attack Frail: -5.6, Attack Vulnerable: -12.7, Attack Weakened: -6.3, Attack damage: -15.7, Attack odds: -4.3, Buff Strength: -14.2, Buff odds: 4.3, hp: 5.6}
Gremlin Leader:
  GremlinFat: {Angry: -1.3, Curl Up: -2.0, Smash damage: -5.1, hp: -25.1}
  GremlinLeader: {Encourage Strength: -22.3, Encourage odds: 0.6, Painful Stabs: -7.7, Rally odds: 2.2, Stab damage: -52.4, Stab odds: -2.8, hp: -69.1}
  GremlinThief: {Curl Up: -3.8, Puncture damage: -16.5, hp: -11.9}
  GremlinTsundere: {Shield Bash damage: 11.8, hp: -6.5}
  GremlinWarrior: {Angry: -2.0, Scratch damage: 11.9, hp: -8.0}
  GremlinWizard: {Ultimate Blast damage: -14.1, hp: -11.6}
Slavers:
  SlaverBlue: {Rake Frail: -5.5, Rake Vulnerable: -15.9, Rake Weakened: -5.8, Rake damage: -7.2, Rake first: -1.6, Rake hits: 0.6, Rake odds: -1.4, Spore Cloud: -4.0, Stab damage: -13.2, Stab first: 1.5, Stab hits: -0.1, Stab odds: 1.4, hp: -25.6}
  SlaverBoss: {Scouring Whip damage: -24.9, hp: -18.2}
  SlaverRed: {Entangle odds: -1.5, Scrape Frail: -2.5, Scrape Vulnerable: -8.6, Scrape Weakened: -4.1, Scrape damage: -7.0, Scrape hits: 3.1, Scrape odds: 3.3, Stab damage: -18.4, Stab hits: 0.2, Stab odds: -1.8, hp: -39.1}
Book of Stabbing:
  BookOfStabbing: {Malleable: -9.3, Multi-Stab damage: -75.5, Multi-Stab first: -1.6, Multi-Stab odds: 0.2, Painful Stabs: -1.0, Single Stab damage: -36.7, Single Stab first: -11.6, Single Stab odds: -0.2, hp: -74.4}
Automaton:
  BronzeAutomaton: {Artifact: -6.7, Boost Strength: -19.3, Boost turn: 6.7, Flail damage: -42.7, Flail turn: -6.7, Great Beam damage: -41.0, hp: -87.0}
  BronzeOrb: {Beam damage: -20.6, Beam hits: 5.4, Beam odds: 1.6, Stasis odds: -1.6, Support Beam odds: 0.0, hp: -31.4}
Collector:
  TheCollector: {Artifact: -5.5, Buff Strength: -32.7, Buff odds: 6.6, Fireball damage: -59.3, Fireball odds: 0.4, Revive odds: -7.0, hp: -73.5}
  TorchHead: {Tackle damage: -15.0, hp: -31.1}
Champ:
  Champ: {Artifact: -3.2, Execute damage: -29.9, Face Slap damage: -23.5, Face Slap odds: -6.4, Gloat Strength: -6.7, Heavy Slash damage: -52.2, Heavy Slash odds: 6.4, Outrage Strength: -12.8, hp: -84.6}
Masked Bandits:
  BanditBear: {Lunge damage: -2.9, Lunge hits: -1.5, Maul damage: -8.8, Maul hits: 1.3, hp: -31.9}
  BanditChild: {Attack damage: -20.9, Attack hits: 0.1, hp: -31.5}
  BanditLeader: {Agonizing Slash Frail: 0.7, Agonizing Slash Vulnerable: -5.3, Agonizing Slash Weakened: -2.8, Agonizing Slash damage: -5.5, Agonizing Slash hits: 0.6, Cross Slash damage: -13.1, Cross Slash hits: 0.6, hp: -25.8}
3 Darklings:
  Darkling: {Chomp damage: -20.2, Harden Strength: 2.9, Nip damage: -42.4, hp: -68.9}
Orb Walker:
  Orb Walker: {Generic Strength Up Power: -6.8, Laser damage: -15.1, Laser first: 0.9, Laser odds: 2.8, Swipe damage: -21.6, Swipe first: -2.9, Swipe odds: -2.8, hp: -31.3}
3 Shapes:
  Exploder: {Slam damage: -2.8, Slam hits: 3.9, Thorns: 1.1, hp: -6.5}
  Repulsor: {Ram damage: -6.2, Ram first: -8.6, Ram hits: 2.2, Ram odds: -3.4, Repulse first: -1.1, Repulse odds: 3.4, Thorns: -0.4, hp: -18.9}
  Spiker: {Cut damage: 7.3, Cut hits: 3.9, Cut odds: -1.0, Spike odds: 1.0, Thorns: -0.7, hp: -3.8}
Spire Growth:
  Serpent: {Constrict odds: -2.6, Quick Tackle damage: -18.9, Quick Tackle hits: 2.1, Quick Tackle odds: 2.6, Smash damage: -21.9, Smash hits: 0.0, hp: -61.0}
Maw:
  Maw: {Drool Strength: -25.2, Nom damage: -24.8, Nom odds: 6.9, Slam damage: -38.7, Slam odds: -6.9, hp: -73.1}
Writhing Mass:
  WrithingMass: {Flail damage: -19.8, Flail hits: -4.0, Flail odds: 5.8, Implant odds: -4.7, Multi-Strike damage: -42.6, Multi-Strike hits: -3.2, Multi-Strike odds: 0.8, Strong Strike damage: -30.5, Strong Strike hits: -2.7, Strong Strike odds: 0.2, Wither damage: 2.9, Wither hits: -0.5, Wither odds: -2.1, hp: -54.4}
Giant Head:
  GiantHead: {Count damage: -24.4, Count odds: -1.1, Glare odds: 1.1, It Is Time damage: -92.3, Slow: 16.1, hp: -107.3}
Nemesis:
  Nemesis: {Attack damage: -46.7, Attack hits: -1.0, Attack odds: 8.3, Debuff odds: 9.2, Scythe damage: -53.3, Scythe hits: -1.2, Scythe odds: -17.5, Slow: 5.0, hp: -48.4}
Reptomancer:
  Dagger: {Explode damage: -16.2, Stab damage: -26.6, Stab hits: 2.2, hp: -72.5}
  Reptomancer: {Big Bite damage: -31.1, Big Bite hits: -1.6, Big Bite odds: -7.4, Slow: 9.3, Snake Strike damage: -25.8, Snake Strike hits: 2.5, Snake Strike odds: -2.5, Summon odds: 9.9, hp: -39.1}
Awakened One:
  AwakenedOne: {Curiosity: -27.4, Dark Echo damage: -19.1, Regenerate: -4.3, Slash damage: -57.7, Slash odds: 3.4, Sludge damage: -3.4, Sludge odds: 0.8, Soul Strike damage: -35.4, Soul Strike odds: -3.4, Strength: -11.9, Tackle damage: 3.5, Tackle odds: -0.8, hp: -49.7}
  Cultist: {Dark Strike damage: -13.1, Incantation Ritual: -0.2, hp: -23.1}
Time Eater:
  TimeEater: {Curiosity: -22.6, Head Slam damage: -47.2, Head Slam hits: 0.3, Reverberate damage: -56.9, Reverberate hits: -2.8, Time Warp: -43.8, hp: -75.4}
Donu and Deca:
  Deca: {Beam damage: -50.8, Time Warp: -31.4, hp: -45.3}
  Donu: {Beam damage: -16.2, Circle of Power Strength: -66.3, Curiosity: -10.2, Time Warp: -28.6, hp: -52.0}
Shield and Spear:
  SpireShield: {Shove damage: -25.3, Smash damage: -36.5, hp: -57.3}
  SpireSpear: {Burn Strike damage: -15.8, Impale damage: -29.7, Piercer Strength: -2.0, hp: -38.4}
The Heart:
  CorruptHeart: {Blood Shots damage: -45.1, Blood Shots hits: -0.3, Echo damage: -48.3, Fifth Buff Strength: -7.1, First Buff Strength: -7.0, Fourth Buff Strength: -4.6, Invincible: -12.6, Second Buff Strength: -7.0, Third Buff Strength: -7.0, hp: -75.2}
