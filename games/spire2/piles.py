"""Following cards from one state to the next, which gives them no ids of their own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from spire_mcp.records.observation import Pile, ShownCard

Piles = Mapping[Pile, Sequence[ShownCard]]
Route = tuple[Pile, Pile]  # from, to

# The likeliest moves come first. Like copies are interchangeable, so the net change is right.
_STAYING: list[Route] = [("exhaust", "exhaust"), ("discard", "discard"), ("draw", "draw")]
_MOVING: list[Route] = [
    ("held", "exhaust"), ("held", "discard"), ("draw", "hand"), ("hand", "exhaust"),
    ("hand", "discard"), ("discard", "hand"), ("discard", "draw"), ("hand", "draw"),
    ("hand", "hand"), ("held", "hand"), ("held", "draw"), ("draw", "discard"),
    ("draw", "exhaust"), ("discard", "exhaust"), ("exhaust", "hand"), ("exhaust", "discard"),
    ("exhaust", "draw"),
]  # fmt: skip
WITHIN_A_TURN: list[Route] = [("hand", "hand"), *_STAYING, *_MOVING]
BETWEEN_TURNS: list[Route] = [*_STAYING, *_MOVING]


def followed(
    old: Piles,
    new: Piles,
    routes: Sequence[Route],
    uuids: Iterator[str],
    may_upgrade: Iterable[Pile] = (),
) -> dict[Pile, tuple[ShownCard, ...]]:
    """`new`, each card with the uuid that it had in `old` or else the next of `uuids`."""
    left = {pile: list(cards) for pile, cards in old.items()}
    found: dict[tuple[Pile, int], str] = {}
    passes = [(*route, True) for route in routes] + [(pile, pile, False) for pile in may_upgrade]
    for source, to, exactly in passes:
        waiting: dict[tuple[str, int], list[ShownCard]] = {}
        for card in reversed(left.get(source, ())):
            waiting.setdefault((card.id, card.upgrades * exactly), []).append(card)
        for position, card in enumerate(new.get(to, ())):
            copies = waiting.get((card.id, card.upgrades * exactly))
            if copies and (to, position) not in found:
                # A copy whose cost has changed should keep its own uuid.
                same = next((it for it in reversed(copies) if it.cost == card.cost), copies[-1])
                copies.remove(same)
                found[to, position] = same.uuid
        left[source] = [card for copies in waiting.values() for card in reversed(copies)]
    return {
        pile: tuple(
            replace(card, uuid=found.get((pile, position)) or next(uuids))
            for position, card in enumerate(cards)
        )
        for pile, cards in new.items()
    }
