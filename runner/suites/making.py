"""`spire-mcp suite`: make a suite from new runs of the expert, or from the user's logs."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from spire_mcp import engine, search
from spire_mcp.bridge.seeds import seed_text
from spire_mcp.games.spire.replay import check_rules
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.records.origin import SetFight
from spire_mcp.records.settings import RULES_VERSION, Settings, validate
from spire_mcp.records.suite import Position, Suite
from spire_mcp.runner.review.logs import replayed
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.logs import naming
from spire_mcp.search.suite.candidates import fights_of_expert, fights_of_run
from spire_mcp.search.suite.choosing import Candidate, Chooser
from spire_mcp.search.suite.pars import LEAST_GAP, par_of
from spire_mcp.search.suite.staging import RNG, started

POSITIONS_A_RUN = 3  # of the expert's
SEEDS_TO_TRY = 4  # for each fight

Say = Callable[[str], None]


def make_suite(
    name: str,
    size: int,
    seed: str,
    logs: Sequence[Path],
    game: dict[str, str | None],
    say: Say,
) -> Suite:
    """`game` has the character and ascension that were asked for. The rest follows from `seed`."""
    dice = Random(f"suite {seed}")
    if logs:
        settings, runs = _logged_fights(logs, game)
    else:
        settings = _game_settings(game)
        runs = _expert_fights(settings, -(-size // POSITIONS_A_RUN), dice, say)
    candidates = [Candidate(fight, run) for run, fights in enumerate(runs) for fight in fights]

    suite = Suite(
        name=name,
        rules=RULES_VERSION,
        search=search.VERSION,
        character=settings.engine_character,
        ascension=settings.ascension,
        positions=(),
    )
    say(f"Trying {len(candidates):,} fights.")
    chooser = Chooser(candidates, size, partial(started, suite), dice)
    kept: list[Candidate] = []
    positions: list[Position] = []
    while offered := chooser.more(kept):
        say(f"Setting the pars of {len(offered):,} of them.")
        seeded = [_seeded(suite, candidate.fight, dice) for candidate in offered]
        kept += compress(offered, seeded)
        positions += filter(None, seeded)
    return _filled(suite, positions)


def renew_suite(old: Suite, name: str, seed: str, say: Say) -> Suite:
    """The same fights on new seeds, with the pars of this version's expert."""
    suite, dice = replace(old, name=name, search=search.VERSION), Random(f"renewed {seed}")
    say(f"Setting the pars of {len(old.positions):,} fights.")
    seeded = (_seeded(suite, position.fight, dice) for position in old.positions)
    return _filled(suite, list(filter(None, seeded)))


def _seeded(suite: Suite, fight: SetFight, dice: Random) -> Position | None:
    """On a seed that had no part in choosing it, or None if its gap is small on each one tried."""
    for _ in range(SEEDS_TO_TRY):
        seed = seed_text(dice.getrandbits(62))
        if (par := par_of(started(suite, fight, seed))).gap >= LEAST_GAP:
            return Position(seed, par, fight)
    return None


def _filled(suite: Suite, positions: Sequence[Position]) -> Suite:
    if not positions:
        raise BadInput("found no fight in which the expert does better than random play")
    return replace(suite, positions=tuple(sorted(positions, key=lambda each: each.fight.floor)))


def _game_settings(game: dict[str, str | None]) -> Settings:
    return validate({name: value for name, value in game.items() if value is not None})


def _expert_fights(settings: Settings, runs: int, dice: Random, say: Say) -> list[list[SetFight]]:
    found = []
    for number in range(1, runs + 1):
        say(f"The expert plays run {number} of {runs}.")
        game = engine.start(
            settings.engine_character, settings.ascension, dice.getrandbits(62), RNG
        )
        found.append(list(fights_of_expert(game)))
    return found


def _logged_fights(
    paths: Sequence[Path], game: dict[str, str | None]
) -> tuple[Settings, list[list[SetFight]]]:
    asked = _game_settings(game)
    library = Library.load(paths, None, None)
    by_game: dict[tuple[str, int], list[Path]] = defaultdict(list)
    for cohort in library.cohorts():
        setup = cohort.setup
        for run in cohort.all_runs if setup.replays else ():
            played = setup.character, setup.ascension if run.rung is None else run.rung
            wanted = zip(game.values(), (asked.character, asked.ascension), played, strict=True)
            if all(typed is None or value == own for typed, value, own in wanted):
                by_game[played].append(Path(run.path))
    if not by_game:
        reason = next(iter(library.skipped.values()), "")
        raise BadInput(reason or f"found no such game log (*{SUFFIX}) that our engine replays")
    if len(by_game) > 1:
        listed = ", ".join(f"{character} at {level}" for character, level in sorted(by_game)[:4])
        raise BadInput(f"the logs are of {listed}: choose with --character and --ascension")
    [((character, ascension), logs)] = by_game.items()
    runs = []
    for path in sorted(logs):
        log = read_log(path)
        check_rules(log.header, path)
        with naming(path):
            start, taken, _ = replayed(log, path)
        runs.append(list(fights_of_run(start, (each.action for each in taken))))
    return validate({"character": character, "ascension": ascension}), runs
