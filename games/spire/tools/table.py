"""The Spire's tools, in the order in which they are listed.

No tool's description holds a name from the game, so the list is the same under every reskin.
"""

from dataclasses import replace

from spire_mcp.games.spire.tools import choose, fight, give_up, lookup
from spire_mcp.records.settings import Settings
from spire_mcp.server.tools import common
from spire_mcp.server.tools.tool import Tool

TOOLS = (
    fight.play_card,
    fight.play_combo,
    fight.end_turn,
    fight.use_potion,
    fight.discard_potion,
    choose.choose_by_index,
    choose.choose_by_name,
    choose.choose_path,
    choose.skip,
    common.plan_route,
    common.predict,
    common.save_note,
    common.delete_note,
    common.finish_reflection,
    common.save_memory,
    common.delete_memory,
    common.finish_consolidation,
    common.compact,
    replace(common.get_state, handler=lookup.get_state),
    lookup.lookup,
    common.play_turn,
    choose.pick_cards,
    give_up.give_up,
    common.new_run,
)


def offered(settings: Settings) -> list[Tool]:
    withdrawn = {"compact"}
    if settings.notes == "compact":
        withdrawn = {"save_note", "delete_note", "save_memory", "delete_memory"}
    if settings.choices == "index":
        withdrawn |= {"choose_by_name", "pick_cards"}
    if settings.protocol:
        withdrawn |= {"pick_cards", "give_up"}
    if settings.actions == "single":
        withdrawn.add("play_turn")
    return [tool for tool in TOOLS if tool.name not in withdrawn]
