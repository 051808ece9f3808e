"""The analyses of how a run was played: its fights, route, cards and deck."""
