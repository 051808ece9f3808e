"""CPU time to observe a state, work out the effects and render the reply, over engine runs."""

import argparse
import time
from collections.abc import Iterator

from benchmarks.table import Row, show
from scaffolding.views import CHARACTERS, long_run, reskin
from spire_mcp.bridge import commands, wire
from spire_mcp.games.spire.view import Observer, View, changes

Step = tuple[commands.Action, wire.State]


def record(character: str, seed: int) -> list[Step]:
    table = long_run(character, seed)
    return [(step.action, table.mod.state) for step in table.play(seed)]


def view_all(steps: list[Step]) -> None:
    """As in a reply: the effects always, and the screen unless the same turn goes on."""
    observer = Observer()
    view, before = View(reskin("themed"), observer.modded), None
    for action, state in steps:
        seen = observer.observe(state, action)
        view.effects(changes(before, seen, action))
        if seen.screen.kind != "combat" or (seen.combat and seen.combat.new_turn):
            view.update(seen)
        before = seen


def rows(seeds: int = 2) -> Iterator[Row]:
    runs = [record(character, seed) for character in CHARACTERS for seed in range(seeds)]
    view_all(runs[0])  # Reads the compendium.
    start = time.process_time()
    for steps in runs:
        view_all(steps)
    each = (time.process_time() - start) / sum(map(len, runs))
    yield Row("Observe, diff and render one command, all acts", each * 1000, "ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2)
    show(rows(parser.parse_args().seeds))
