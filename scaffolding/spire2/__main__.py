"""`python -m scaffolding.spire2` serves the made-up game, to try commands against by hand."""

import threading

from scaffolding.spire2.game import Game
from scaffolding.spire2.server import StandIn

with StandIn(Game(lag=1)) as mod:
    print(f"--game spire2:{mod.url}", flush=True)
    threading.Event().wait()
