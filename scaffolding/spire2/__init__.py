"""Loopback stand-ins for Slay the Spire 2 with the STS2MCP mod, version 0.4.0.

    with StandIn(Game(lag=2)) as mod:
        ...  # play with `--game spire2:{mod.url}`, then assert on mod.posts and mod.game

`game.py` is a small made-up game that has every screen, and `replay.py` repeats a recorded run.
`server.py` serves either one, and has the faults.
"""
