"""The numbers of the rules that belong to no card, relic, enemy or event."""

from spire_mcp.compendium.tables import Facts


class Basics(Facts, frozen=True):
    energy: int
    draw: int
    max_hand: int
    max_orb_slots: int
    discovery: int  # How many cards an effect offers in a fight.
    max_random_cost: int

    gold: int
    potion_slots: int
    fewer_slots: int
    fewer_slots_from: int  # An ascension, as is each field that ends in `_from`.
    act_heal_percent: int
    act_heal_from: int
    two_bosses_from: int
    rest_percent: int

    card_reward: int
    monster_gold: tuple[int, int]
    elite_gold: tuple[int, int]
    boss_gold: tuple[int, int]
    potion_chance: int
    potion_chance_step: int

    card_prices: dict[str, int]  # By rarity or tier, before each shop varies them a little.
    relic_prices: dict[str, int]
    potion_prices: dict[str, int]
    removal_price: int
    removal_price_step: int
