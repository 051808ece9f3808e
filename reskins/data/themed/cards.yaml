names:
  card:
    Bandage Up: First Aid
    Blind: Pocket Sand
    Dark Shackles: Binding Irons
    Deep Breath: Regroup
    Discovery: Lucky Find
    Dramatic Entrance: Opening Volley
    Enlightenment: Clarity
    Finesse: Light Step
    Flash of Steel: Swift Jab
    Forethought: Plan Ahead
    Good Instincts: Sixth Sense
    Impatience: Restless
    Jack Of All Trades: Dabble
    Madness: Mad Bargain
    Mind Blast: Lore Ray
    Panacea: Warding Charm
    PanicButton: Last Resort
    Purity: Cleanse
    Swift Strike: Free Slash
    Trip: Expose
    Apotheosis: Level Up
    Chrysalis: Trick Scroll
    HandOfGreed: Plunder
    Magnetism: Bag of Tricks
    Master of Strategy: War Council
    Mayhem: Wild Magic
    Metamorphosis: War Scroll
    Panache: Flourish
    Sadistic Nature: Cruelty
    Secret Technique: Call Tactic
    Secret Weapon: Call Blade
    The Bomb: Powder Keg
    Thinking Ahead: Scheme
    Transmutation: Conjury
    Violence: Call to Arms
    Ghostly: Phase Out
    Bite: Blood Sip
    J.A.X.: Troll Blood
    RitualDagger: Soul Knife
    Shiv: Dart
    Miracle: Blessing
    Insight: Vision
    Smite: Holy Ray
    Safety: Shelter
    ThroughViolence: Holy Lance
    Beta: Second Rite
    Omega: Final Rite
    Expunger: Astral Sword
    BecomeAlmighty: Boon of Might
    Calm: Crane
    Wrath: Tiger
    FameAndFortune: Boon of Riches
    LiveForever: Boon of Mail
    Burn: Ember
    Dazed: Dizzy
    Slimed: Muck
    Void: Weariness
    Wound: Bruise
    AscendersBane: Delver's Burden
    CurseOfTheBell: Gong's Toll
    Necronomicurse: Grim Bond
    Pride: Vanity
    Clumsy: Fumble
    Decay: Rot
    Doubt: Dread
    Injury: Old Scar
    Normality: Lethargy
    Pain: Agony
    Parasite: Leech
    Regret: Guilt
    Shame: Disgrace
    Writhe: Cramp
    Strike_B: Slash
    Defend_B: Dodge
    Zap: Call Water
    Dualcast: Twin Release
    Ball Lightning: Water Shot
    Barrage: Spirit Volley
    Beam Cell: Faerie Ray
    Gash: Pack Fang
    Cold Snap: Stone Shot
    Compile Driver: Spirit Lore
    Go for the Eyes: Dazzle
    Rebound: Return Shot
    Streamline: Honed Spell
    Sweeping Beam: Arc Ray
    Blizzard: Rockslide
    Lockon: Brand
    Doom and Gloom: Shadow Wave
    FTL: Cantrip
    Melter: Acid Ray
    Rip and Tear: Stray Shots
    Scrape: Rummage
    Sunder: Reaping Ray
    All For One: Gather Cantrips
    Core Surge: Warding Shot
    Hyperbeam: Disintegrate
    Meteor Strike: Solar Slash
    Thunder Strike: Tidal Slash
    Conserve Battery: Store Mana
    Coolheaded: Stone Lore
    Hologram: Retrieve
    Leap: Mage Armor
    Redo: Resummon
    Stack: Scrap Wall
    Steam: Waning Wall
    Turbo: Mana Surge
    Aggregate: Tap Tome
    Auto Shields: Backup Wall
    BootSequence: Early Wall
    Chaos: Wild Call
    Chill: Stone Circle
    Consume: Absorb
    Darkness: Call Shadow
    Double Energy: Twin Mana
    Undo: Poise
    Force Field: Aura Wall
    Fusion: Call Sun
    Genetic Algorithm: Growing Wall
    Glacier: Stone Wall
    Steam Power: Feverish Lore
    Recycle: Distill
    Reinforced Body: Mana Wall
    Reprogram: War Mage
    Skim: Peruse
    Tempest: Flood
    White Noise: Stray Aura
    Amplify: Twin Aura
    Fission: Dismiss
    Multi-Cast: Great Release
    Rainbow: Spirit Trio
    Reboot: Fresh Page
    Seek: Locate
    Capacitor: Wider Circle
    Defragment: Attune
    Heatsinks: Aura Lore
    Hello World: Apprentice
    Loop: Familiar
    Self Repair: Mending
    Static Discharge: Backsplash
    Storm: Wellspring
    Biased Cognition: Brief Genius
    Buffer: Death Ward
    Creative AI: Archmage
    Echo Form: Twin Spell
    Electrodynamics: High Tide
    Machine Learning: Scholar
    Strike_R: Slash
    Defend_R: Dodge
    Bash: Trip Attack
    Anger: Grudge
    Body Slam: Shield Blow
    Clash: Pure Offense
    Cleave: Wide Swing
    Clothesline: Sapping Blow
    Headbutt: Recalling Blow
    Heavy Blade: Mighty Swing
    Iron Wave: Sword and Board
    Perfected Strike: Master Slash
    Pommel Strike: Probing Slash
    Sword Boomerang: Ricochet
    Thunderclap: Ground Pound
    Twin Strike: Double Slash
    Wild Strike: Rash Slash
    Blood for Blood: Payback
    Carnage: Fleeting Blow
    Dropkick: Exploit
    Hemokinesis: Blood Blade
    Pummel: Rain of Fists
    Rampage: Rising Blow
    Reckless Charge: Reckless Blow
    Searing Blow: Forged Blade
    Sever Soul: Purging Blow
    Uppercut: Stunning Blow
    Whirlwind: Cyclone
    Bludgeon: Great Club
    Feed: Devour
    Fiend Fire: Pyre
    Immolate: Flame Wave
    Reaper: Life Steal
    Armaments: Blood Temper
    Flex: Brief Might
    Havoc: Wild Card
    Shrug It Off: Brace
    True Grit: Hunker
    Warcry: Rethink
    Battle Trance: War Fever
    Bloodletting: Blood Price
    Burning Pact: Trade Away
    Disarm: Hobble
    Dual Wield: Mirror Blade
    Entrench: Double Guard
    Flame Barrier: Fire Shield
    Ghostly Armor: Mist Mail
    Infernal Blade: Pact Blade
    Intimidate: Menace
    Power Through: Take the Brunt
    Rage: Battle Rhythm
    Second Wind: Shed Load
    Seeing Red: Action Surge
    Sentinel: Watchman
    Shockwave: Dread Shout
    Spot Weakness: Size Up
    Double Tap: Extra Attack
    Exhume: Reclaim
    Impervious: Tower Shield
    Limit Break: Double Might
    Offering: Blood Pact
    Combust: Blood Fire
    Dark Embrace: Grave Lore
    Evolve: Adapt
    Feel No Pain: Grave Mail
    Fire Breathing: Spite
    Inflame: Bull's Might
    Metallicize: Iron Skin
    Rupture: Blood Might
    Barricade: Bulwark
    Berserk: Frenzy
    Brutality: Blood Lore
    Corruption: Devil's Deal
    Demon Form: Giant Growth
    Juggernaut: Spiked Shield
    Strike_G: Slash
    Defend_G: Dodge
    Neutralize: Nick
    Survivor: Duck
    Bane: Venom Twist
    Dagger Spray: Fan of Knives
    Dagger Throw: Knife Toss
    Flying Knee: Spring Kick
    Poisoned Stab: Venom Blade
    Quick Slash: Quick Edge
    Slice: Flick
    Underhanded Strike: Sly Slash
    Sucker Punch: Low Blow
    All Out Attack: Wild Sweep
    Backstab: Sneak Attack
    Choke: Garrote
    Dash: Tumbling Blow
    Endless Agony: Twin Needles
    Eviscerate: Sly Flurry
    Finisher: Coup de Grace
    Flechettes: Needle Rain
    Heel Hook: Cheap Shot
    Masterful Stab: Flawless Edge
    Predator: Stalk
    Riddle With Holes: Pincushion
    Skewer: Rapid Thrusts
    Die Die Die: Blade Cyclone
    Glass Knife: Brittle Blade
    Grand Finale: Last Act
    Unload: Empty Pockets
    Acrobatics: Juggle
    Backflip: Tumble
    Blade Dance: Dart Pouch
    Cloak And Dagger: Cape and Dart
    Deadly Poison: Venom Vial
    Deflect: Parry
    Dodge and Roll: Evasion
    Outmaneuver: Bide Time
    PiercingWail: Shriek
    Prepared: Palm
    Blur: Lasting Guard
    Bouncing Flask: Venom Splash
    Calculated Gamble: Redeal
    Catalyst: Double Dose
    Concentrate: Travel Light
    Crippling Poison: Stinking Cloud
    Distraction: Improvise
    Escape Plan: Slip Away
    Expertise: Restock
    Leg Sweep: Hamstring
    Reflex: Sly Lore
    Setup: Stash
    Tactician: Sly Mana
    Terror: Death Sign
    Adrenaline: Quicken
    Venomology: Brew
    Bullet Time: Time Stop
    Burst: Twin Tactic
    Corpse Explosion: Plague
    Doppelganger: Long Game
    Malaise: Enervate
    Night Terror: Forgery
    Phantasmal Killer: Assassinate
    Storm of Steel: Hail of Darts
    Accuracy: Keen Darts
    Caltrops: Barb Trap
    Footwork: Cat's Grace
    Infinite Blades: Endless Darts
    Noxious Fumes: Miasma
    Well Laid Plans: Up the Sleeve
    A Thousand Cuts: Whirling Knives
    After Image: Mirror Image
    Envenom: Coated Blades
    Tools of the Trade: Thief's Kit
    Wraith Form v2: Ghost Walk
    Strike_P: Slash
    Defend_P: Dodge
    Eruption: Tiger Palm
    Vigilance: Crane Guard
    BowlingBash: Crowd Kick
    Consecrate: Holy Wave
    CrushJoints: Joint Lock
    CutThroughFate: Seer's Edge
    EmptyFist: Closing Fist
    FlurryOfBlows: Flowing Fist
    FlyingSleeves: Twin Fans
    FollowUp: Chain Punch
    JustLucky: Lucky Tap
    SashWhip: Numbing Palm
    CarveReality: Holy Edge
    Conclude: Last Word
    FearNoEvil: Crane Kick
    ReachHeaven: Lance Prayer
    SandsOfTime: Patient Blow
    SignatureMove: Lone Fist
    TalkToTheHand: Guarding Palm
    Tantrum: Tiger Flurry
    Wallop: Iron Palm
    Weave: Seer's Jab
    WheelKick: Roundhouse
    WindmillStrike: Patient Slash
    Brilliance: Radiance
    LessonLearned: Training Blow
    Ragnarok: Starfall
    Crescendo: Tiger Call
    EmptyBody: Closing Guard
    Evaluate: Vision Guard
    Halt: Tiger Guard
    PathToVictory: Quivering Palm
    Prostrate: Kneel
    Protect: Held Guard
    ThirdEye: Seer's Guard
    ClearTheMind: Crane Call
    Collect: Tithe
    DeceiveReality: Take Shelter
    EmptyMind: Closing Lore
    ForeignInfluence: Multiclass
    Indignation: Tiger Gaze
    InnerPeace: Crane Lore
    Meditate: Reverie
    Perseverance: Patient Guard
    Pray: Vision Quest
    Sanctity: Chain Guard
    Vengeance: Crouching Tiger
    Swivel: Pivot
    WaveOfTheHand: Sapping Guard
    Worship: Chant
    WreathOfFlame: Gather Zeal
    Alpha: First Rite
    Blasphemy: Martyr
    ConjureBlade: Astral Forge
    DeusExMachina: Godsend
    Judgement: Word of Death
    Omniscience: Twin Fate
    Scrawl: Revelation
    SpiritShield: Sanctuary
    Vault: Time Skip
    Wish: Three Boons
    BattleHymn: Holy Choir
    Fasting2: Ascetic Vow
    Wireheading: Oracle
    LikeWater: Still Pond
    MentalFortress: Flowing Guard
    Nirvana: Seer's Peace
    Adaptation: Tiger Lore
    Study: Daily Vision
    DevaForm: Rising Mana
    Devotion: Daily Prayer
    Establishment: Patience
    MasterReality: Perfect Craft
