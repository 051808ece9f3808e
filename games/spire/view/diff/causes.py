"""Putting the embedded game's trace on the effects that it explains."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from spire_mcp.records import effects as fx
from spire_mcp.records.observation import CauseKind, Change

Source = tuple[CauseKind, str]

UNNAMED: Source = "", ""


def with_causes(
    effects: list[fx.Effect],
    trace: Sequence[Change],
    doer: Source,
    unchanged: Iterable[fx.Stat],
) -> list[fx.Effect]:
    """The effects of one stretch of a command, each with its causes.

    `doer` is the card, potion or move that the stretch is about. What it did alone needs no cause.
    A figure in `unchanged` is told if it went down and up again, as when a relic heals a wound.
    """
    # Only figures that something else has touched are of interest.
    touched: dict[tuple[int | None, str], list[Change]] = {
        (each.uid, each.what): [] for each in trace if each.kind and (each.kind, each.id) != doer
    }
    if not touched:
        return effects
    for change in trace:
        touched.get((change.uid, change.what), []).append(change)
    told = []
    for effect in effects:
        if isinstance(effect, (fx.Stat, fx.PowerChanged)):
            what = effect.name if isinstance(effect, fx.Stat) else effect.id
            if changes := touched.pop((effect.enemy.uid if effect.enemy else None, what), None):
                effect = replace(effect, causes=_causes(effect, changes, doer))
        told.append(effect)
    for stat in unchanged:
        changes = touched.get((stat.enemy.uid if stat.enemy else None, stat.name))
        if changes and not sum(each.amount for each in changes):
            told.append(replace(stat, causes=_causes(stat, changes, doer)))
    return told


def _causes(
    effect: fx.Stat | fx.PowerChanged, changes: list[Change], doer: Source
) -> tuple[fx.Cause, ...]:
    amounts: dict[Source, list[int]] = {}
    for change in changes:
        source = (change.kind, change.id) if change.kind else doer
        amounts.setdefault(source, []).append(change.amount)
    if isinstance(effect, fx.PowerChanged):
        left_out = {doer, ("power", effect.id)}
    elif effect.name != "hp":
        left_out = {doer}
    elif sum(map(sum, amounts.values())) == effect.after - effect.before:
        left_out = set()
    else:
        return ()  # A helper that is hit as its leader falls is told as leaving, with no loss.
    return tuple(
        fx.Cause(*source, sum(each), len(each))
        for source, each in amounts.items()
        if source not in left_out
    )
