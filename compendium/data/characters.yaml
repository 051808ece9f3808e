# What each character starts with, and its pools, in the game's own order.
ironclad:
  name: Ironclad
  hp: 80
  hp_penalty: 5
  relic: Burning Blood
  deck: {Strike_R: 5, Defend_R: 4, Bash: 1}
  signature_card: Bash
  cards:
    COMMON: [
      Anger, Cleave, Warcry, Flex, Iron Wave, Body Slam, True Grit, Shrug It Off, Clash,
      Thunderclap, Pommel Strike, Twin Strike, Clothesline, Armaments, Havoc, Headbutt,
      Wild Strike, Heavy Blade, Perfected Strike, Sword Boomerang
    ]
    UNCOMMON: [
      Spot Weakness, Inflame, Power Through, Dual Wield, Infernal Blade, Reckless Charge,
      Hemokinesis, Intimidate, Blood for Blood, Flame Barrier, Pummel, Burning Pact, Metallicize,
      Shockwave, Rampage, Sever Soul, Whirlwind, Combust, Dark Embrace, Seeing Red, Disarm,
      Feel No Pain, Rage, Entrench, Sentinel, Battle Trance, Searing Blow, Second Wind, Rupture,
      Bloodletting, Carnage, Dropkick, Fire Breathing, Ghostly Armor, Uppercut, Evolve
    ]
    RARE: [
      Immolate, Offering, Exhume, Reaper, Brutality, Juggernaut, Impervious, Berserk, Fiend Fire,
      Barricade, Corruption, Limit Break, Feed, Bludgeon, Demon Form, Double Tap
    ]
  relics:
    COMMON: [Red Skull]
    UNCOMMON: [Self Forming Clay, Paper Frog]
    RARE: [Magic Flower, Charon's Ashes, Champion Belt]
    SHOP: [Brimstone]
    BOSS: [Black Blood, Mark of Pain, Runic Cube]
  potions: [BloodPotion, ElixirPotion, HeartOfIron]

silent:
  name: Silent
  hp: 70
  hp_penalty: 4
  relic: Ring of the Snake
  deck: {Strike_G: 5, Defend_G: 5, Survivor: 1, Neutralize: 1}
  signature_card: Neutralize
  cards:
    COMMON: [
      Cloak And Dagger, Underhanded Strike, Deadly Poison, Dagger Spray, Bane, Blade Dance,
      Deflect, Dagger Throw, Poisoned Stab, Acrobatics, Quick Slash, Slice, Backflip, Outmaneuver,
      Prepared, PiercingWail, Sucker Punch, Dodge and Roll, Flying Knee
    ]
    UNCOMMON: [
      Crippling Poison, Leg Sweep, Catalyst, Tactician, Expertise, Choke, Caltrops, Blur, Setup,
      Endless Agony, Riddle With Holes, Skewer, Calculated Gamble, Escape Plan, Finisher,
      Well Laid Plans, Terror, Heel Hook, Noxious Fumes, Infinite Blades, Reflex, Eviscerate,
      Dash, Backstab, Bouncing Flask, Concentrate, Flechettes, Masterful Stab, Accuracy, Footwork,
      Distraction, All Out Attack, Predator
    ]
    RARE: [
      Grand Finale, A Thousand Cuts, Glass Knife, Storm of Steel, Bullet Time, After Image,
      Unload, Night Terror, Tools of the Trade, Wraith Form v2, Burst, Doppelganger, Envenom,
      Adrenaline, Die Die Die, Phantasmal Killer, Malaise, Corpse Explosion, Venomology
    ]
  relics:
    COMMON: [Snake Skull]
    UNCOMMON: [Ninja Scroll, Paper Crane]
    RARE: [Tough Bandages, The Specimen, Tingsha]
    SHOP: [TwistedFunnel]
    BOSS: [WristBlade, HoveringKite, Ring of the Serpent]
  potions: [Poison Potion, CunningPotion, GhostInAJar]

defect:
  name: Defect
  hp: 75
  hp_penalty: 4
  orb_slots: 3
  relic: Cracked Core
  deck: {Strike_B: 4, Defend_B: 4, Zap: 1, Dualcast: 1}
  signature_card: Zap
  cards:
    COMMON: [
      Go for the Eyes, Ball Lightning, Streamline, Redo, Compile Driver, Barrage, Stack, Rebound,
      Gash, Coolheaded, Turbo, Sweeping Beam, Conserve Battery, Hologram, Beam Cell, Leap,
      Cold Snap, Steam
    ]
    UNCOMMON: [
      Storm, Genetic Algorithm, Steam Power, Hello World, Sunder, Glacier, Consume, Fusion,
      Aggregate, Blizzard, Chaos, Melter, Self Repair, Loop, Chill, BootSequence,
      Static Discharge, Heatsinks, Tempest, Undo, Force Field, FTL, Rip and Tear, Darkness,
      Double Energy, Reinforced Body, Auto Shields, Reprogram, Lockon, Scrape, Recycle, Skim,
      White Noise, Capacitor, Defragment, Doom and Gloom
    ]
    RARE: [
      Core Surge, Fission, Creative AI, Amplify, Reboot, All For One, Echo Form, Meteor Strike,
      Seek, Rainbow, Buffer, Electrodynamics, Machine Learning, Biased Cognition, Thunder Strike,
      Hyperbeam, Multi-Cast
    ]
  relics:
    COMMON: [DataDisk]
    UNCOMMON: [Symbiotic Virus, Cables]
    RARE: [Emotion Chip]
    SHOP: [Runic Capacitor]
    BOSS: [Inserter, FrozenCore, Nuclear Battery]
  potions: [FocusPotion, PotionOfCapacity, EssenceOfDarkness]

watcher:
  name: Watcher
  hp: 72
  hp_penalty: 4
  relic: PureWater
  deck: {Strike_P: 4, Defend_P: 4, Eruption: 1, Vigilance: 1}
  signature_card: Eruption
  cards:
    COMMON: [
      Consecrate, BowlingBash, FlyingSleeves, Halt, JustLucky, FlurryOfBlows, Protect, ThirdEye,
      Crescendo, ClearTheMind, EmptyBody, SashWhip, CutThroughFate, FollowUp, PathToVictory,
      CrushJoints, Evaluate, Prostrate, EmptyFist
    ]
    UNCOMMON: [
      WheelKick, Vengeance, Wireheading, Sanctity, TalkToTheHand, BattleHymn, Indignation,
      WindmillStrike, ForeignInfluence, LikeWater, Fasting2, CarveReality, Wallop, WreathOfFlame,
      Collect, InnerPeace, Adaptation, DeceiveReality, MentalFortress, ReachHeaven, FearNoEvil,
      SandsOfTime, WaveOfTheHand, Study, Meditate, Perseverance, Swivel, Worship, Conclude,
      Tantrum, Nirvana, EmptyMind, Weave, SignatureMove, Pray
    ]
    RARE: [
      DeusExMachina, DevaForm, SpiritShield, Establishment, Omniscience, Wish, Alpha, Vault,
      Scrawl, LessonLearned, Ragnarok, Blasphemy, Devotion, Brilliance, MasterReality,
      ConjureBlade, Judgement
    ]
  relics:
    COMMON: [Damaru]
    UNCOMMON: [Yang, TeardropLocket]
    RARE: [CloakClasp, GoldenEye]
    SHOP: [Melange]
    BOSS: [HolyWater, VioletLotus]
  potions: [BottledMiracle, StancePotion, Ambrosia]
