"""Players of known order, to test a measure of skill on: `python -m benchmarks.ladder OUT`.

The rungs `expert-0` to `expert-50` are the expert on a small budget, with that percentage of its
plays in fights made at random. They play straight on the engine. `first`, `random` and `greedy` owe
the expert nothing, and play through `bench`, as does a bot given as `--bot NAME=COMMAND`.

All play the Ironclad at Ascension 20, on the same seeds. Each player's games are kept in
`OUT/NAME.jsonl`, and the same command with more `--seeds` plays only the new ones.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import msgspec

from spire_mcp import engine, runner, search
from spire_mcp.bridge.commands import Action, End, Play
from spire_mcp.bridge.seeds import seed_text
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.runner.review.logs import replayed

CHARACTER, ASCENSION, RNG = "ironclad", 20, "rngfix"
BUDGET = 0.15
RUNGS = {f"expert-{percent}": percent / 100 for percent in (0, 10, 25, 50)}
POLICIES = ("greedy", "random", "first")
PLAYERS = (*RUNGS, *POLICIES)


class Played(msgspec.Struct):
    seed: str
    floor: int
    turns: int
    actions: list[Action]

    def start(self) -> engine.Game:
        return engine.start(CHARACTER, ASCENSION, self.seed, RNG)


def ladder_seeds(count: int, series: str = "ladder") -> list[str]:
    """A method is developed on one series and measured on another."""
    dice = Random(series)
    return [seed_text(dice.getrandbits(62)) for _ in range(count)]


def rung_action(game: engine.Game, share: float, dice: Random) -> Action:
    """With chance `share`, a random card or the end of the turn. Otherwise the expert's choice."""
    if game.in_combat and game.screen is game.combat and dice.random() < share:
        return dice.choice([each for each in game.legal_actions() if isinstance(each, Play | End)])
    return search.best_action(game, BUDGET)


def games_of(folder: Path, player: str) -> list[Played]:
    path = folder / f"{player}.jsonl"
    return msgspec.json.Decoder(Played).decode_lines(path.read_bytes()) if path.exists() else []


def play(folder: Path, player: str, seeds: Sequence[str], bot: str = "") -> list[Played]:
    known = {game.seed for game in games_of(folder, player)}
    new = [seed for seed in seeds if seed not in known]
    folder.mkdir(parents=True, exist_ok=True)
    if player in RUNGS:
        games = (_on_engine(seed, RUNGS[player]) for seed in new)
    else:
        games = _through_bench(new, {"bot": bot} if bot else {"policy": player})
    with (folder / f"{player}.jsonl").open("ab", buffering=0) as file:
        for game in games:
            file.write(msgspec.json.encode(game) + b"\n")
    return games_of(folder, player)


def _on_engine(seed: str, share: float) -> Played:
    game, dice, actions = (
        engine.start(CHARACTER, ASCENSION, seed, RNG),
        Random(f"{seed} {share}"),
        [],
    )
    while not game.over:
        actions.append(rung_action(game, share, dice))
        game.step(actions[-1])
    return _played(seed, actions)


def _through_bench(seeds: list[str], player: dict[str, str]) -> Iterator[Played]:
    if not seeds:
        return
    with tempfile.TemporaryDirectory() as out:
        listed = Path(out, "seeds.txt")
        listed.write_text("\n".join(seeds))
        game = {"character": CHARACTER, "ascension": ASCENSION, "rng": RNG}
        runner.bench(seeds=str(listed), out=out, jobs=1, **game, **player)
        for path in sorted(Path(out).rglob(f"*{SUFFIX}")):
            log = read_log(path)
            if log.summary and log.summary.outcome in ("won", "died"):
                yield _played(log.header.seed, [taken.action for taken in replayed(log, path)[1]])


def _played(seed: str, actions: list[Action]) -> Played:
    game, turns = engine.start(CHARACTER, ASCENSION, seed, RNG), set()
    for action in actions:
        if game.in_combat:
            turns.add((game.run.floor, game.combat.turn))
        game.step(action)
    return Played(seed, game.run.floor, len(turns), actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--series", default="ladder")
    parser.add_argument("--player", action="append", choices=PLAYERS)
    parser.add_argument("--bot", action="append", default=[], metavar="NAME=COMMAND")
    options = parser.parse_args()
    bots = dict(bot.split("=", 1) for bot in options.bot)
    seeds = ladder_seeds(options.seeds, options.series)
    for player in [*(options.player or (() if bots else PLAYERS)), *bots]:
        floors = [game.floor for game in play(options.out, player, seeds, bots.get(player, ""))]
        error = statistics.stdev(floors) / len(floors) ** 0.5
        print(f"{player}: {len(floors)} runs, floor {statistics.fmean(floors):.1f} ± {error:.1f}")


if __name__ == "__main__":
    main()
