"""Agent hosts: setting them up for the game, and running them headless."""
