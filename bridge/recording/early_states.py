"""Allows for a recorded state that was taken while cards or keys were still flying.

A card keeps this turn's cost until it lands on the discard or exhaust pile, which it must by the
next turn. The stock mod also answers before new keys and deck cards have landed, and one such card
may overtake another. By the next floor, those must be exact.
"""

from msgspec.structs import replace

from spire_mcp.bridge import wire

# Relics that pay out when a card joins the deck, and the fields that they change.
_PAYOUTS = {"CeramicFish": ("gold",), "Darkstone Periapt": ("max_hp", "current_hp")}


class LateChanges:
    """Tracks what a replayed game has gained since it last agreed in full with the recording."""

    def __init__(self, dialect: wire.Dialect) -> None:
        self._dialect = dialect
        self._agreed: wire.GameState | None = None
        self._due_by_floor: int | None = None

    def agree(self, replayed: wire.Message) -> None:
        if isinstance(replayed, wire.State):
            self._agreed, self._due_by_floor = replayed.game_state, None

    def withhold(self, replayed: wire.Message, recorded: wire.Message) -> wire.Message:
        """The replayed state, without the changes for which the recorded one may still wait."""
        if not (isinstance(replayed, wire.State) and isinstance(recorded, wire.State)):
            return replayed
        game, real, agreed = replayed.game_state, recorded.game_state, self._agreed
        if not (game and real and agreed) or self._due_by_floor not in (None, real.floor):
            return replayed
        self._due_by_floor = real.floor
        if game.combat_state and real.combat_state and agreed.combat_state:
            fight = _before_landing(game.combat_state, real.combat_state, agreed.combat_state)
            game = replace(game, combat_state=fight)
        if self._dialect == "stock":
            game = _before_new_cards(game, real, agreed)
            if real.keys == agreed.keys:
                game = replace(game, keys=real.keys)
        return replace(replayed, game_state=game)


def _before_landing(fight: wire.Combat, real: wire.Combat, agreed: wire.Combat) -> wire.Combat:
    if fight.turn != agreed.turn:
        return fight
    piles = {}
    for name in ("discard_pile", "exhaust_pile"):
        pile, real_pile = getattr(fight, name), getattr(real, name)
        if len(pile) != len(real_pile):
            continue
        landed = {card.uuid for card in getattr(agreed, name)}
        piles[name] = [
            ours
            if ours.uuid in landed
            else replace(ours, cost=its.cost, is_playable=its.is_playable)
            for ours, its in zip(pile, real_pile, strict=True)
        ]
    return replace(fight, **piles)


def _before_new_cards(
    game: wire.GameState, real: wire.GameState, agreed: wire.GameState
) -> wire.GameState:
    known = {card.uuid for card in agreed.deck}
    deck = [card for card in game.deck if card.uuid in known]
    flying = [card for card in game.deck if card.uuid not in known]
    for landed in real.deck[len(deck) :]:
        if ours := next((card for card in flying if card.id == landed.id), None):
            flying.remove(ours)
            deck.append(ours)
    if len(deck) != len(real.deck):
        return game
    unpaid = [name for relic in real.relics for name in _PAYOUTS.get(relic.id, ()) if flying]
    return replace(game, deck=deck, **{name: getattr(real, name) for name in unpaid})
