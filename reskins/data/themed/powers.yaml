names:
  power:
    Magnetism: Bag of Tricks
    Mayhem: Wild Magic
    NoBlockPower: Guard Lock
    OmegaPower: Final Rite
    Panache: Flourish
    Sadistic: Cruelty
    TheBomb: Powder Keg
    Strength: Might
    Dexterity: Agility
    Focus: Attunement
    Vulnerable: Exposed
    Weakened: Fatigue
    Frail: Brittle
    Poison: Venom
    Artifact: Ward
    Thorns: Barbs
    Metallicize: Iron Skin
    Plated Armor: Scale Mail
    Regeneration: Renewal
    Ritual: Fervor
    Vigor: Zeal
    Buffer: Death Ward
    IntangiblePlayer: Phased
    Flex: Might Ebb
    DexLoss: Agility Ebb
    Shackled: Bound
    Pen Nib: Tally Blade
    DuplicationPower: Doubling
    Confusion: Befuddled
    No Draw: Draw Lock
    Next Turn Block: Coming Guard
    Energized: Coming Energy
    Draw Card: Coming Cards
    Barricade: Bulwark
    Blur: Lasting Guard
    Mantra: Faith
    Equilibrium: Poise
    Amplify: Twin Aura
    Bias: Brief Genius
    Creative AI: Archmage
    Draw: Scholar
    Echo Form: Twin Spell
    Electro: High Tide
    EnergizedBlue: Coming Energy
    Heatsink: Aura Lore
    Hello: Apprentice
    Lockon: Branded
    Loop: Familiar
    Rebound: Return Shot
    Repair: Mending
    StaticDischarge: Backsplash
    Storm: Wellspring
    Berserk: Frenzy
    Brutality: Blood Lore
    Combust: Blood Fire
    Corruption: Devil's Deal
    Dark Embrace: Grave Lore
    Demon Form: Giant Growth
    Double Tap: Extra Attack
    Evolve: Adapt
    Feel No Pain: Grave Mail
    Fire Breathing: Spite
    Flame Barrier: Fire Shield
    Juggernaut: Spiked Shield
    Rage: Battle Rhythm
    Rupture: Blood Might
    Anger: Tactic Hater
    Angry: Riled
    BackAttack: Flanking
    BeatOfDeath: Death Toll
    Compulsive: Fickle
    Curiosity: Aura Envy
    Curl Up: Coiled
    Explosive: Fuse
    Fading: Vanishing
    Flight: Airborne
    Generic Strength Up Power: Rising Might
    Intangible: Phased
    Invincible: Damage Cap
    Life Link: Kinship
    Malleable: Hardening
    Minion: Henchman
    Mode Shift: Breaking Point
    Painful Stabs: Bruising
    Regenerate: Fast Healing
    Sharp Hide: Bristles
    Shifting: Wavering
    Slow: Ponderous
    Split: Divide
    Spore Cloud: Death Puff
    Stasis: Captured
    Thievery: Pickpocket
    Time Warp: Turn Limit
    Unawakened: Phylactery
    Constricted: Squeezed
    Draw Reduction: Short Hand
    Entangled: Netted
    Hex: Jinx
    Surrounded: Flanked
    Accuracy: Keen Darts
    After Image: Mirror Image
    Burst: Twin Tactic
    Choked: Garroted
    CorpseExplosionPower: Plague
    Double Damage: Deadly
    Envenom: Coated Blades
    Infinite Blades: Endless Darts
    Night Terror: Forgery
    Noxious Fumes: Miasma
    Phantasmal: Assassinate
    Retain Cards: Up the Sleeve
    Thousand Cuts: Whirling Knives
    Tools Of The Trade: Thief's Kit
    Wraith Form v2: Ghost Walk
    Adaptation: Tiger Lore
    BattleHymn: Holy Choir
    BlockReturnPower: Guarding Palm
    Collect: Tithe
    Controlled: Flowing Guard
    DevaForm: Rising Mana
    DevotionPower: Daily Prayer
    EndTurnDeath: Martyr
    EnergyDownPower: Ascetic Vow
    EstablishmentPower: Patience
    FreeAttackPower: Pivot
    LikeWaterPower: Still Pond
    MasterRealityPower: Perfect Craft
    Nirvana: Seer's Peace
    PathToVictoryPower: Quiver
    Study: Daily Vision
    WaveOfTheHandPower: Sapping Guard
    WireheadingPower: Oracle
    WrathNextTurnPower: Crouching Tiger
