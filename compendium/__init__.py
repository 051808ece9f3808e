"""Facts about cards, relics, potions, powers, monsters, events and rules."""
