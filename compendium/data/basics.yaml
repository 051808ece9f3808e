# Fights
energy: 3
draw: 5
max_hand: 10
max_orb_slots: 10
discovery: 3
max_random_cost: 3

# The run
gold: 99
potion_slots: 3
fewer_slots: 2
fewer_slots_from: 11
act_heal_percent: 75
act_heal_from: 5
two_bosses_from: 20
rest_percent: 30

# Rewards
card_reward: 3
monster_gold: [10, 20]
elite_gold: [25, 35]
boss_gold: [95, 105]
potion_chance: 40
potion_chance_step: 10

# Shops
card_prices: {COMMON: 50, UNCOMMON: 75, RARE: 150}
relic_prices: {COMMON: 150, UNCOMMON: 250, RARE: 300, SHOP: 150, SPECIAL: 400}
potion_prices: {COMMON: 50, UNCOMMON: 75, RARE: 100}
removal_price: 75
removal_price_step: 25
