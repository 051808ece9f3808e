"""Reviews in words. Things are named in the compendium's markup, as in `[card:Bash]+`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import get_args

from spire_mcp.compendium.markup import with_real_names
from spire_mcp.records.log import SUFFIX
from spire_mcp.records.review import Move, Rank
from spire_mcp.scoring.load.runs import Setup
from spire_mcp.scoring.metrics.cohorts import counted
from spire_mcp.scoring.metrics.regret import TURN_LIMIT, CohortReview, Decision, Means
from spire_mcp.scoring.present import terminal
from spire_mcp.scoring.present.pages.replay.steps import card_mark
from spire_mcp.scoring.present.wording import Row, Table, figure, span

SHOWN = 5  # of the worst decisions

_MEANS = ["Turns", "Accuracy", "95% interval", "Regret", "95% interval"]
_PHRASES = {
    "play": "{card}", "use": "use {potion}", "discard": "discard {potion}", "pick": "pick {card}",
    "end": "end the turn", "play on": "and see what comes", "take": "take {card}",
    "skip": "choose no card", "buy": "buy {card}", "upgrade": "upgrade {card}",
    "remove": "remove {card}", "rest": "rest",
}  # fmt: skip


def line_of(moves: Sequence[Move]) -> str:
    """For example `[card:Bash] on [monster:Cultist] (31 HP), [card:Defend_R] ×2, end the turn`."""
    repeats = ((phrase, len(list(same))) for phrase, same in groupby(map(_phrase, moves)))
    return ", ".join(phrase + f" ×{times}" * (times > 1) for phrase, times in repeats)


def _phrase(move: Move) -> str:
    names = {"card": card_mark(move.id, move.upgrades), "potion": f"[potion:{move.id}]"}
    aim = f" on [monster:{move.target}] ({move.target_hp} HP)" if move.target else ""
    return _PHRASES[move.verb].format_map(names) + aim


def cost_of(regret: float, error: float, in_fight: bool) -> str:
    noise = f" ± {figure(error)}" if error >= 0.05 else ""
    return f"{figure(regret)}{noise} HP" + ("" if in_fight else " in a hard fight ahead")


def print_reviews(reviews: Sequence[CohortReview], setups: Mapping[str, Setup]) -> None:
    """`setups` is by the cohort's name."""
    out = terminal.console()
    for review in reviews:
        out.print(terminal.plain(review.name, "bold underline"))
        out.print(terminal.plain(f"{counted(review.runs, 'run')}, judge {review.judge}"))
        for file, why in review.stopped.items():
            out.print(terminal.plain(f"{_run_name(file)} is judged only in part: {why}."))
        out.print()
        for table in (_by_part(review), _kinds(review), _fights(review)):
            if review.turns and table.rows:
                terminal.show(table, out)
        none = "No mistake stands clear of its noise." if review.turns else "No turn to judge."
        for title, lines in (
            ("Worst turns", list(_worst(review.worst)) or [none]),
            ("Between fights", list(_choices(review))),
        ):
            if lines:
                out.print(terminal.plain(title, "bold"))
                for line in lines:
                    out.print(terminal.plain(line))
                out.print()
    by_setting = defaultdict(list)
    for review in reviews:
        if review.turns:
            by_setting[_setting(setups[review.name])].append(review)
    for setting, rivals in by_setting.items():
        if len(rivals) > 1:
            terminal.show(_ranking(setting, rivals), out)


def _setting(setup: Setup) -> str:
    """Some characters and ascensions have harder turns, so players are ranked only within this."""
    origins = ((name, setup.settings.get(name)) for name in ("remix", "suite", "start"))
    named = (f"{name} {value}" for name, value in origins if value)
    return ", ".join((setup.character.title(), f"Ascension {setup.ascension}", *named))


def _cells(means: Means) -> Row:
    accuracy = figure(means.accuracy), span(means.accuracy_interval, 1)
    regret = figure(means.regret_per_turn, 2), span(means.regret_interval, 2)
    return [f"{means.turns:,}", *accuracy, *regret]


def _by_part(review: CohortReview) -> Table:
    named: list[tuple[str, Means]] = [("All turns", review)]
    named += [(part.name, part) for part in review.by_act]
    named += [(f"{part.name.capitalize()} fights", part) for part in review.by_fight]
    note = (
        "A turn's accuracy is 100 with no regret, and 0 with the mean regret of random play "
        "or more, so random play itself scores well above 0. "
        f"Regret is the HP given away in a turn, counted up to {TURN_LIMIT:g}; with no limit it is "
        f"{figure(review.regret_without_limit, 2)}."
    ) + " An interval needs two seeds or more." * (review.regret_interval is None)
    return Table("Play in fights", _MEANS, [[name, *_cells(means)] for name, means in named], note)


def _kinds(review: CohortReview) -> Table:
    rows: list[Row] = [
        [each.kind.capitalize(), f"{each.mistakes:,}", figure(each.regret, 0)]
        for each in review.kinds
    ]
    return Table("Clear mistakes", ["Turns", "HP in all"], rows)


def _fights(review: CohortReview) -> Table:
    rows: list[Row] = []
    for rank in get_args(Rank):
        if costs := [(f.lost, f.expected, f.luck) for f in review.fights if f.rank == rank]:
            lost, expected, luck = map(fmean, zip(*costs, strict=True))
            means = figure(lost), figure(expected), figure(luck, 1, "+")
            rows.append([rank.capitalize(), f"{len(costs):,}", *means])
    note = "The expert plays from the same start. Luck is the HP that chance saved the player."
    return Table("HP lost in a fight", ["Fights", "Player", "Expert", "Luck"], rows, note)


def _worst(decisions: Sequence[Decision]) -> Iterator[str]:
    for each in decisions[:SHOWN]:
        place = f"{_run_name(each.file)}, floor {each.floor}"
        if each.turn:
            enemies = " and ".join(f"[monster:{id}]" for id in dict.fromkeys(each.enemies))
            place += with_real_names(f", turn {each.turn} against {enemies}")
        yield f"{place}: {each.kind}, {cost_of(each.regret, each.error, bool(each.turn))}"
        yield f"  Played: {with_real_names(line_of(each.played))}"
        yield f"  Better: {with_real_names(line_of(each.better))}"


def _choices(review: CohortReview) -> Iterator[str]:
    if review.choices_judged:
        verdict = "The worst:" if review.worst_choices else "None is a clear mistake."
        yield f"{counted(review.choices_judged, 'choice')} judged. {verdict}"
    yield from _worst(review.worst_choices)
    if left := review.choices_not_judged:
        counts = ", ".join(counted(count, f"{kind} choice") for kind, count in left.items())
        yield f"Not judged, since no fight shows their whole effect: {counts}."


def _ranking(setting: str, reviews: Sequence[CohortReview]) -> Table:
    ranked = sorted(reviews, key=lambda review: -(review.accuracy or 0))
    rows: list[Row] = [[review.name, f"{review.runs:,}", *_cells(review)] for review in ranked]
    return Table(setting, ["Runs", *_MEANS], rows)


def _run_name(file: str) -> str:
    return Path(file).name.removesuffix(SUFFIX)
