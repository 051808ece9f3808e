# The standard cards of each colour and rarity, the best first, as the expert judges them.
# `python -m benchmarks.remix_ranks` prints this file.
colorless:
  RARE: [Master of Strategy, Mayhem, Violence, HandOfGreed, Sadistic Nature, Panache, Magnetism,
    Apotheosis, Thinking Ahead, Secret Weapon, Metamorphosis, Secret Technique, Chrysalis,
    The Bomb, Transmutation]
  UNCOMMON: [PanicButton, Trip, Dramatic Entrance, Good Instincts, Swift Strike, Blind, Finesse,
    Flash of Steel, Bandage Up, Panacea, Deep Breath, Dark Shackles, Jack Of All Trades, Mind
      Blast, Discovery, Madness, Enlightenment, Purity, Impatience, Forethought]
defect:
  COMMON: [Cold Snap, Ball Lightning, Go for the Eyes, Leap, Beam Cell, Sweeping Beam, Conserve
      Battery, Streamline, Steam, Redo, Barrage, Compile Driver, Rebound, Coolheaded, Stack,
    Hologram, Gash, Turbo]
  RARE: [Biased Cognition, Hyperbeam, Electrodynamics, Rainbow, Buffer, Machine Learning,
    Echo Form, Creative AI, Seek, All For One, Core Surge, Multi-Cast, Reboot, Meteor Strike,
    Thunder Strike, Fission, Amplify]
  UNCOMMON: [Defragment, FTL, Glacier, Hello World, Chill, Static Discharge, Tempest, Self
      Repair, Doom and Gloom, Force Field, BootSequence, Heatsinks, Sunder, Lockon, Consume,
    Rip and Tear, Steam Power, Reinforced Body, Chaos, Auto Shields, Blizzard, Melter, Double
      Energy, Undo, Loop, Darkness, Scrape, White Noise, Storm, Genetic Algorithm, Skim, Recycle,
    Fusion, Reprogram, Capacitor, Aggregate]
ironclad:
  COMMON: [Perfected Strike, Anger, Pommel Strike, Twin Strike, Cleave, Thunderclap, Shrug
      It Off, Headbutt, Clothesline, Clash, Wild Strike, Iron Wave, Heavy Blade, Havoc, Flex,
    Sword Boomerang, Armaments, True Grit, Warcry, Body Slam]
  RARE: [Immolate, Demon Form, Offering, Impervious, Bludgeon, Reaper, Feed, Juggernaut, Berserk,
    Limit Break, Brutality, Fiend Fire, Corruption, Barricade, Double Tap, Exhume]
  UNCOMMON: [Battle Trance, Shockwave, Uppercut, Inflame, Metallicize, Spot Weakness, Whirlwind,
    Power Through, Disarm, Sever Soul, Pummel, Hemokinesis, Carnage, Infernal Blade, Fire
      Breathing, Combust, Bloodletting, Blood for Blood, Reckless Charge, Flame Barrier, Intimidate,
    Rampage, Rage, Seeing Red, Ghostly Armor, Burning Pact, Dropkick, Searing Blow, Sentinel,
    Second Wind, Evolve, Rupture, Feel No Pain, Dark Embrace, Entrench, Dual Wield]
silent:
  COMMON: [Dagger Throw, Poisoned Stab, Dagger Spray, Blade Dance, Quick Slash, Cloak And
      Dagger, Prepared, PiercingWail, Sucker Punch, Slice, Backflip, Flying Knee, Acrobatics,
    Deadly Poison, Dodge and Roll, Underhanded Strike, Bane, Deflect, Outmaneuver]
  RARE: [Envenom, Adrenaline, Venomology, Glass Knife, Phantasmal Killer, Tools of the Trade,
    Corpse Explosion, Wraith Form v2, Die Die Die, Burst, Malaise, Night Terror, Unload, A
      Thousand Cuts, After Image, Doppelganger, Grand Finale, Storm of Steel, Bullet Time]
  UNCOMMON: [Predator, Dash, Masterful Stab, Finisher, All Out Attack, Riddle With Holes,
    Infinite Blades, Noxious Fumes, Backstab, Eviscerate, Crippling Poison, Choke, Bouncing
      Flask, Terror, Caltrops, Expertise, Well Laid Plans, Skewer, Calculated Gamble, Escape
      Plan, Accuracy, Leg Sweep, Distraction, Endless Agony, Footwork, Flechettes, Blur, Reflex,
    Catalyst, Concentrate, Setup, Heel Hook, Tactician]
watcher:
  COMMON: [FlurryOfBlows, BowlingBash, CutThroughFate, Consecrate, EmptyFist, SashWhip, JustLucky,
    Prostrate, CrushJoints, PathToVictory, ClearTheMind, FlyingSleeves, EmptyBody, Crescendo,
    Halt, FollowUp, Protect, ThirdEye, Evaluate]
  RARE: [Scrawl, Brilliance, Vault, Ragnarok, Devotion, Wish, DevaForm, DeusExMachina, LessonLearned,
    MasterReality, Judgement, SpiritShield, Establishment, Omniscience, ConjureBlade, Alpha,
    Blasphemy]
  UNCOMMON: [Tantrum, BattleHymn, WheelKick, Indignation, SandsOfTime, SignatureMove, TalkToTheHand,
    FearNoEvil, Wallop, CarveReality, Weave, ForeignInfluence, Vengeance, Meditate, LikeWater,
    ReachHeaven, EmptyMind, DeceiveReality, InnerPeace, Fasting2, Wireheading, Conclude, Sanctity,
    MentalFortress, Pray, WindmillStrike, Perseverance, Study, Worship, Swivel, WreathOfFlame,
    Nirvana, Adaptation, Collect, WaveOfTheHand]
