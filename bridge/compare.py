"""The first difference between a message of the real game and the engine's."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from spire_mcp.bridge import wire

# The game draws uuids afresh each time, and numbers monsters from its launch.
_ARBITRARY = {"uuid", "uid"}
_PROSE = {"description", "body_text", "text"}
# The fork's snapshots and highlights depend on the frame in which they are taken.
_ANIMATED = {
    "intermediate_states", "action_snapshots", "combat_end_intermediates", "combat_end_monsters",
    "is_glowing",
}  # fmt: skip
_IGNORED = _ARBITRARY | _PROSE | _ANIMATED
# Some builds of the mods never send these.
_OPTIONAL = {"keys", "cards_played_this_turn"}
# The stock mod may report a monster before the game has worked out its intent.
_DEBUG_INTENT = {"intent", "move_adjusted_damage"}
# A dead monster keeps its powers until it has faded from view.
_FADING = {"powers", "move_adjusted_damage"}


class Difference(NamedTuple):
    path: str
    """Such as `game_state.combat_state.monsters[0].current_hp`."""
    recorded: object
    replayed: object

    def __str__(self) -> str:
        where = self.path or "the reply"
        return f"{where} is {_brief(self.recorded)} in the recording, {_brief(self.replayed)} here"


def first_difference(recorded: wire.Message, replayed: wire.Message) -> Difference | None:
    if isinstance(recorded, wire.State) and isinstance(replayed, wire.State):
        # A change in the game explains a change in the commands, and not the other way round.
        found = _compare(recorded.game_state, replayed.game_state, "game_state")
        return found or _compare_fields(recorded, replayed, "", {"game_state"})
    return _compare(recorded, replayed, "")


def _compare(recorded: object, replayed: object, path: str) -> Difference | None:
    if isinstance(recorded, wire.Part) and isinstance(replayed, type(recorded)):
        return _compare_fields(recorded, replayed, path, _in_flux(recorded))
    if isinstance(recorded, list | tuple) and isinstance(replayed, list | tuple):
        if len(recorded) != len(replayed):
            return Difference(path, recorded, replayed)
        for index, (left, right) in enumerate(zip(recorded, replayed, strict=True)):
            if found := _compare(left, right, f"{path}[{index}]"):
                return found
        return None
    return None if recorded == replayed else Difference(path, recorded, replayed)


def _in_flux(part: wire.Part) -> Collection[str]:
    if not isinstance(part, wire.Monster):
        return ()
    fading = _FADING if part.is_gone and not part.half_dead else set()
    return fading | _DEBUG_INTENT if part.intent == "DEBUG" else fading


def _compare_fields(
    recorded: wire.Part, replayed: wire.Part, path: str, skipped: Collection[str]
) -> Difference | None:
    for name, key in zip(
        recorded.__struct_fields__, recorded.__struct_encode_fields__, strict=True
    ):
        left, right = getattr(recorded, name), getattr(replayed, name)
        if left == right or key in _IGNORED or key in skipped:
            continue
        if left is None and key in _OPTIONAL:
            continue
        if found := _compare(left, right, f"{path}.{key}" if path else key):
            return found
    return None


def _brief(value: object) -> str:
    match value:
        case None:
            return "absent"
        case list() | tuple():
            return f"[{', '.join(map(_brief, value))}]"
        case wire.Card() | wire.Relic() | wire.Potion() | wire.Monster() | wire.Power():
            return _brief(value.name)
        case wire.Option():
            return _brief(value.label)
        case wire.Error():
            return f"the error {_brief(value.error)}"
        case wire.State() | wire.GameState() | wire.Combat():
            return "a state"
    return msgspec.json.encode(value).decode()
