"""Choices between fights: decks, routes, shops, rests and events, all priced in points."""
