"""The first difference between a message of the real game and the engine's."""

from collections.abc import Collection
from string import digits
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from spire_mcp.bridge import wire

# The game draws uuids afresh each time, and numbers monsters from its launch.
_ARBITRARY = {"uuid", "uid"}
_BOMB = "TheBomb"  # Its id ends in a serial number, also counted from the launch.
_PROSE = {"description", "body_text", "text"}
# The fork's snapshots and highlights depend on the frame in which they are taken.
_ANIMATED = {
    "intermediate_states", "action_snapshots", "combat_end_intermediates", "combat_end_monsters",
    "is_glowing",
}  # fmt: skip
_IGNORED = _ARBITRARY | _PROSE | _ANIMATED
# Between fights, the mod works out `is_playable` from what the last fight left behind.
_IGNORED_OUTSIDE_FIGHTS = _IGNORED | {"is_playable"}
# Some builds of the mods never send these.
_OPTIONAL = {"keys", "cards_played_this_turn"}
# The stock mod may report a monster before the game has worked out its intent.
_DEBUG_INTENT = {"intent", "move_adjusted_damage"}
# A dead monster keeps its powers until it has faded from view.
_FADING = {"powers", "move_adjusted_damage"}
# After a death, these still name the action that was running when the player died.
_FROZEN = {"current_action", "action_phase"}
# A grid that only shows cards keeps the count of the grid before it.
_LEFT_OVER = {"num_cards"}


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
        game = recorded.game_state
        ignored = _IGNORED if game and game.combat_state else _IGNORED_OUTSIDE_FIGHTS
        # A change in the game explains a change in the commands, and not the other way round.
        found = _compare(game, replayed.game_state, "game_state", ignored)
        return found or _compare(recorded, replayed, "", {"game_state"})
    return _compare(recorded, replayed, "", _IGNORED)


def _compare(recorded: object, replayed: object, path: str, ignored: set[str]) -> Difference | None:
    # Most of a state is cards and the map, so it pays to pass those quickly when they agree.
    if isinstance(recorded, wire.Card) and isinstance(replayed, wire.Card):
        if replace(recorded, uuid=replayed.uuid, description=replayed.description) == replayed:
            return None
    elif path == "game_state.map" and msgspec.json.encode(recorded) == msgspec.json.encode(
        replayed
    ):
        return None
    elif isinstance(recorded, wire.Power) and recorded.id.rstrip(digits) == _BOMB:
        recorded = replace(recorded, id=_BOMB)
    if isinstance(recorded, wire.Part) and isinstance(replayed, type(recorded)):
        return _compare_fields(recorded, replayed, path, ignored)
    if isinstance(recorded, list | tuple) and isinstance(replayed, list | tuple):
        if len(recorded) != len(replayed):
            return Difference(path, recorded, replayed)
        for index, (left, right) in enumerate(zip(recorded, replayed, strict=True)):
            if found := _compare(left, right, f"{path}[{index}]", ignored):
                return found
        return None
    return None if recorded == replayed else Difference(path, recorded, replayed)


def _in_flux(recorded: wire.Part, replayed: wire.Part) -> Collection[str]:
    if isinstance(recorded, wire.Monster):
        fading = _FADING if recorded.is_gone and not recorded.half_dead else set()
        return fading | _DEBUG_INTENT if recorded.intent == "DEBUG" else fading
    if isinstance(recorded, wire.GameState) and recorded.screen_type == "GAME_OVER":
        return _FROZEN
    if isinstance(replayed, wire.Screen) and replayed.num_cards == 0:
        return _LEFT_OVER
    return ()


def _compare_fields(
    recorded: wire.Part, replayed: wire.Part, path: str, ignored: set[str]
) -> Difference | None:
    for name, key in zip(
        recorded.__struct_fields__, recorded.__struct_encode_fields__, strict=True
    ):
        left, right = getattr(recorded, name), getattr(replayed, name)
        if key in ignored or left == right or key in _in_flux(recorded, replayed):
            continue
        if left is None and key in _OPTIONAL:
            continue
        if found := _compare(left, right, f"{path}.{key}" if path else key, ignored):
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
