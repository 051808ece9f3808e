"""The Spire's tools, each with its handler.

No text here holds a name from the game, so the list is the same under every reskin.
"""

from dataclasses import replace

from spire_mcp.games.spire.tools import choose, fight, lookup
from spire_mcp.records.settings import Settings
from spire_mcp.server.tools import common
from spire_mcp.server.tools.tool import Param, Tool

_ENEMY = Param("enemy_index", "integer", "The target's number. Optional with one enemy.")
_POTION = Param("potion_name", "name", sample="its name")
_INDEX = Param("choice_index", "integer", "The number shown.", 0)

TOOLS = (
    Tool(
        "play_card",
        "action",
        fight.play_card,
        "Play a card from your hand. Send all of a turn's plays and end_turn in one response.",
        (
            Param("card_name", "name", "As shown, with any qualifier.", "its name"),
            _ENEMY,
            Param("target_card_names", "names", "Your picks, if the card makes you pick cards."),
        ),
    ),
    Tool(
        "play_combo",
        "action",
        fight.play_combo,
        "Play these cards in order again and again, until one cannot be played, the fight ends "
        "or a pass changes nothing.",
        (Param("card_names", "names", sample=["one card", "another"]), _ENEMY),
    ),
    Tool(
        "end_turn",
        "action",
        fight.end_turn,
        "End your turn. Refused if you have more energy than you expect and can still play a card.",
        (
            Param("expected_energy_remaining", "integer", "Energy left after your plays.", 0),
            Param("predicted_hp_after_turn", "integer", "Your HP when your next turn starts."),
            Param("predicted_hp_after_fight", "integer", "Your HP when this fight ends."),
        ),
    ),
    Tool("use_potion", "action", fight.use_potion, "Use a potion.", (_POTION, _ENEMY)),
    Tool(
        "discard_potion",
        "action",
        fight.discard_potion,
        "Throw a potion away to free its slot.",
        (_POTION,),
    ),
    Tool(
        "choose_by_index",
        "action",
        choose.choose_by_index,
        "Choose an entry of the screen by its number.",
        (_INDEX,),
    ),
    Tool(
        "choose_by_name",
        "action",
        choose.choose_by_name,
        "Choose an entry of the screen by its name: an option, a shop item or a card.",
        (
            Param("name", "name", sample="its name"),
            Param("target_name", "name", "The card to upgrade or remove, if the choice asks."),
        ),
    ),
    Tool(
        "choose_path", "action", choose.choose_path, "Move to one of the next map nodes.", (_INDEX,)
    ),
    Tool(
        "skip",
        "action",
        choose.skip,
        "Leave this screen without taking more, or finish or cancel a selection of cards.",
    ),
    common.PLAN_ROUTE,
    common.PREDICT,
    common.SAVE_NOTE,
    common.DELETE_NOTE,
    common.FINISH_REFLECTION,
    common.SAVE_MEMORY,
    common.DELETE_MEMORY,
    common.FINISH_CONSOLIDATION,
    common.COMPACT,
    replace(common.GET_STATE, handler=lookup.get_state),
    Tool(
        "lookup",
        "read",
        lookup.lookup,
        "Look up anything by its name, or: rules, deck, map, history, notes, memory, or a pile.",
        (Param("name", "name", sample="rules"),),
        extra=True,
    ),
    common.PLAY_TURN,
    common.NEW_RUN,
)


def offered(settings: Settings) -> list[Tool]:
    withdrawn = {"compact"}
    if settings.notes == "compact":
        withdrawn = {"save_note", "delete_note", "save_memory", "delete_memory"}
    if settings.choices == "index":
        withdrawn.add("choose_by_name")
    if settings.actions == "single":
        withdrawn.add("play_turn")
    return [tool for tool in TOOLS if tool.name not in withdrawn]
