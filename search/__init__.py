"""The expert player, which chooses by simulating the game."""
