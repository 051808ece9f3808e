"""What the mod's messages add to the engine. Usage: `python -m benchmarks.adapter_speed`."""

import random
import time
from collections.abc import Callable, Iterator

from benchmarks.table import Row, show
from spire_mcp import engine
from spire_mcp.bridge import commands, wire
from spire_mcp.engine.adapter.mod import Mod

Script = list[commands.Command]


def script(seed: int) -> Script:
    """One random run at Ascension 0, as commands."""
    game, rng = engine.start("ironclad", 0, seed), random.Random(seed)
    played: Script = [commands.Start("ironclad", 0, seed)]
    while legal := game.legal_actions():
        played.append(action := rng.choice(legal))
        game.step(action)
    return played


def microseconds(scripts: list[Script], play: Callable[[Script], object]) -> float:
    began = time.process_time()
    for each in scripts:
        play(each)
    return (time.process_time() - began) * 1e6 / sum(map(len, scripts))


def bare(played: Script) -> None:
    game = engine.start("ironclad", 0, played[0].seed)
    for action in played[1:]:
        game.step(action)


def typed(played: Script) -> None:
    mod = Mod(lean=True)
    for command in played:
        mod.send(command)


def as_json(played: Script) -> None:
    mod = Mod()
    for command in played:
        wire.encode(mod.answer(str(command)))


def rows(runs: int = 200) -> Iterator[Row]:
    scripts = [script(seed) for seed in range(runs)]
    reference = microseconds(scripts, bare), "the engine alone"
    yield Row("A command and its typed state", microseconds(scripts, typed), "µs", *reference)
    yield Row("A command line and its JSON", microseconds(scripts, as_json), "µs", *reference)


if __name__ == "__main__":
    show(rows())
