# An offer is a blessing, after its cost if it has one. Each label says what it does.

Neow Event:
  name: Neow
  numbers:
    {small_gold: 100, large_gold: 250, potions: 3, cards: 3, removals: 2, transforms: 2,
     max_hp_share: 0.1, large_bonus_factor: 2, damage_tenths: 3}
  pages:
    start:
      text: A voice greets you as you set out.
      options:
        talk: {label: Talk, then: blessings}
    blessings:
      text: It offers one blessing.
      options:
        THREE_CARDS: {label: Choose a Card to obtain}
        ONE_RANDOM_RARE_CARD: {label: Obtain a random rare Card}
        REMOVE_CARD: {label: Remove a Card from your deck}
        UPGRADE_CARD: {label: Upgrade a Card}
        TRANSFORM_CARD: {label: Transform a Card}
        RANDOM_COLORLESS: {label: Choose a colorless Card to obtain}
        THREE_SMALL_POTIONS: {label: "Obtain {potions} random Potions"}
        RANDOM_COMMON_RELIC: {label: Obtain a random common Relic}
        TEN_PERCENT_HP_BONUS: {label: "Max HP +{max_hp}"}
        THREE_ENEMY_KILL: {label: "Enemies in your next {fights} combats have {/relics/NeowsBlessing/extra} HP"}
        HUNDRED_GOLD: {label: "Obtain {small_gold} Gold"}
        RANDOM_COLORLESS_2: {label: Choose a rare colorless Card to obtain}
        REMOVE_TWO: {label: "Remove {removals} Cards"}
        ONE_RARE_RELIC: {label: Obtain a random rare Relic}
        THREE_RARE_CARDS: {label: Choose a rare Card to obtain}
        TWO_FIFTY_GOLD: {label: "Gain {large_gold} Gold"}
        TRANSFORM_TWO_CARDS: {label: "Transform {transforms} Cards"}
        TWENTY_PERCENT_HP_BONUS: {label: "Max HP +{large_bonus}"}
        BOSS_RELIC: {label: Lose your starting Relic Obtain a random boss Relic}
    costs:
      text: The third blessing has one of these costs.
      options:
        TEN_PERCENT_HP_LOSS: {label: "Lose {max_hp} Max HP"}
        NO_GOLD: {label: Lose all Gold}
        CURSE: {label: Obtain a Curse}
        PERCENT_DAMAGE: {label: "Take {damage} damage"}
