"""Everything between fights: acts, the map, rooms and what they offer."""
