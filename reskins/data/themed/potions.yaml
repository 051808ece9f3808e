names:
  potion:
    AttackPotion: Attack Scroll
    BlessingOfTheForge: Honing Oil
    Block Potion: Guard Tonic
    BloodPotion: Healing Tonic
    BottledMiracle: Blessing Tonic
    ColorlessPotion: Classless Scroll
    Dexterity Potion: Agility Tonic
    Energy Potion: Mana Tonic
    Explosive Potion: Grenade
    FearPotion: Exposing Dust
    Fire Potion: Alchemist's Fire
    FocusPotion: Attuning Tonic
    Poison Potion: Venom Flask
    PowerPotion: Aura Scroll
    SkillPotion: Tactic Scroll
    SpeedPotion: Brief Agility Tonic
    SteroidPotion: Brief Might Tonic
    Strength Potion: Might Tonic
    Swift Potion: Lore Tonic
    Weak Potion: Sapping Dust
    Ancient Potion: Ward Tonic
    CunningPotion: Dart Bundle
    DistilledChaos: Wild Tonic
    DuplicationPotion: Doubling Tonic
    ElixirPotion: Banishing Salts
    EssenceOfSteel: Scale Tonic
    GamblersBrew: Redeal Tonic
    LiquidBronze: Barb Tonic
    LiquidMemories: Retrieval Tonic
    PotionOfCapacity: Circle Tonic
    Regen Potion: Renewal Tonic
    StancePotion: Aspect Tonic
    Ambrosia: Dragon Tonic
    CultistPotion: Fervor Tonic
    EntropicBrew: Endless Flask
    EssenceOfDarkness: Shadow Tonic
    FairyPotion: Revival Tonic
    Fruit Juice: Vitality Tonic
    GhostInAJar: Phasing Tonic
    HeartOfIron: Iron Skin Tonic
    SmokeBomb: Vanishing Dust
    SneckoOil: Mad Tonic
