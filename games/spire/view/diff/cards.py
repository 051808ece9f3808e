"""Where cards went, and how they changed. Copies are told apart by uuid."""

from collections.abc import Iterator

from msgspec.structs import replace

from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.effects import CardChanged, CardRef, CardsMoved, Effect, Shuffled
from spire_mcp.records.observation import Combat, Observation, Pile, ShownCard

RETURN_BY_THEMSELVES = {"FlurryOfBlows", "Weave"}


def piles(combat: Combat) -> dict[str, Pile]:
    """Each card's pile, by uuid."""
    named: tuple[tuple[Pile, tuple[ShownCard, ...]], ...] = (
        ("hand", combat.hand),
        ("draw", combat.draw),
        ("discard", combat.discard),
        ("exhaust", combat.exhaust),
        ("held", combat.held),
    )
    return {each.uuid: pile for pile, held in named for each in held}


def without_same_piles(before: Combat, after: Combat) -> tuple[Combat, Combat]:
    """Most plays leave the larger piles alone, and then their cards need not be followed."""
    same: dict[str, tuple[()]] = {}
    if before.draw is after.draw:
        same["draw"] = ()
    if before.exhaust is after.exhaust:
        same["exhaust"] = ()
    if after.discard[: len(before.discard)] == before.discard:  # It has only grown.
        added = after.discard[len(before.discard) :]
        return replace(before, discard=(), **same), replace(after, discard=added, **same)
    return replace(before, **same), replace(after, **same)


def _by_uuid(combat: Combat | None) -> dict[str, ShownCard]:
    if not combat:
        return {}
    every = combat.hand + combat.draw + combat.discard + combat.exhaust + combat.held
    return {each.uuid: each for each in every}


def _ref(each: ShownCard) -> CardRef:
    return CardRef(each.id, each.upgrades)


class CardTracker:
    """Follows the cards of a fight through one command."""

    def __init__(
        self,
        before: Combat,
        after: Combat | None,
        played: ShownCard | None,
        picked: tuple[ShownCard, ...],
        from_discard: bool,
    ) -> None:
        """`from_discard`: the command takes cards from the discard pile, which is no shuffle."""
        self._before, self._after = _by_uuid(before), _by_uuid(after)
        # In the order of the later state, which for drawn cards is the order of the hand.
        self._cards = self._after | self._before
        self._played = played.uuid if played else None
        self._expected = {self._played, *(each.uuid for each in picked)}
        self._picked_ids = {each.id for each in picked}
        self._from_discard = from_discard

    def moves(self, before: dict[str, Pile], after: dict[str, Pile]) -> Iterator[Effect]:
        if before == after:
            return
        moved = [
            (each, source, to)
            for uuid, each in self._cards.items()
            if (source := before.get(uuid, "none")) != (to := after.get(uuid, "none"))
        ]
        groups: dict[tuple[Pile, Pile, bool, bool], list[CardRef]] = {}
        shuffled = []
        for each, source, to in moved:
            expected = (
                each.uuid in self._expected
                or source == "held"
                or (source == "none" and each.id in self._picked_ids)
            )
            if source == "discard" and not expected and self._is_shuffled(each, to):
                shuffled.append(_ref(each))
                source = "draw"
            if source != to:
                key = source, to, expected, each.uuid == self._played
                groups.setdefault(key, []).append(CardRef(each.id, each.upgrades))
        if shuffled:
            yield Shuffled()
            yield CardsMoved("discard", "draw", tuple(shuffled), expected=True)
        for (source, to, expected, played), refs in groups.items():
            yield CardsMoved(source, to, tuple(refs), expected, played)

    def _is_shuffled(self, each: ShownCard, to: Pile) -> bool:
        if self._from_discard or to not in ("draw", "hand"):
            return False
        return to == "draw" or each.id not in RETURN_BY_THEMSELVES

    def changes(self, ruleset: Ruleset, where: dict[str, Pile]) -> Iterator[CardChanged]:
        """Upgrades in any pile, and new costs in hand."""
        for uuid, now in self._after.items():
            was = self._before.get(uuid)
            if was is now:
                continue
            if was and was.upgrades != now.upgrades:
                yield CardChanged(where[uuid], _ref(was), "upgrades", was.upgrades, now.upgrades)
            elif where[uuid] == "hand":
                cost = was.cost if was else printed_cost(ruleset, now)
                if cost != now.cost:
                    yield CardChanged("hand", _ref(now), "cost", cost, now.cost)


def printed_cost(ruleset: Ruleset, each: ShownCard) -> int:
    return ruleset.card(each.id, each.upgrades).cost if each.id in ruleset.cards else each.cost


def deck_changes(ruleset: Ruleset, before: Observation, after: Observation) -> Iterator[Effect]:
    if before.deck == after.deck:
        return
    old = {each.uuid: each for each in before.deck}
    added = []
    for now in after.deck:
        was = old.pop(now.uuid, None)
        if not was:
            added.append(_ref(now))
        elif was.upgrades != now.upgrades:
            yield CardChanged("deck", _ref(was), "upgrades", was.upgrades, now.upgrades)
        elif was.grown != now.grown:
            earlier = was.grown or ruleset.cards[was.id].misc
            yield CardChanged("deck", _ref(was), "grown", earlier, now.grown)
    if old:
        yield CardsMoved("deck", "none", tuple(map(_ref, old.values())))
    if added:
        yield CardsMoved("none", "deck", tuple(added))
