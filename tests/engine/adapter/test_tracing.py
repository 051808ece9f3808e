from collections import deque

from scaffolding.views import Table
from spire_mcp.bridge import commands, wire
from spire_mcp.engine.adapter.mod import Mod


def traced(table, what):
    changes = table.mod.state.game_state.trace.changes
    return [(it.kind, it.id, it.amount) for it in changes if it.what == what]


def test_a_queued_action_keeps_the_cause_that_queued_it():
    table = Table("defect")
    table.cheat("relic Bronze Scales")
    table.fight("Jaw Worm").do(commands.End())
    assert traced(table, "attack") == [("move", "JawWorm", 11)]
    assert traced(table, "hp") == [
        ("orb", "Lightning", -3),
        ("move", "JawWorm", -11),
        ("power", "Thorns", -3),
    ]


def test_it_keeps_its_cause_while_it_waits_for_a_pick():
    table = Table("silent")
    table.cheat("relic Letter Opener")
    table.fight(hand=["Defend_G", "Defend_G", "Survivor", "Neutralize", "Strike_G"])
    for card in ("Defend_G", "Defend_G", "Survivor"):
        table.play_card(card)
    table.pick(0)
    table.do(commands.Proceed())
    assert traced(table, "hp") == [("relic", "Letter Opener", -5)]


def test_between_commands_the_game_is_a_plain_one():
    table = Table().fight()
    table.do(commands.End())
    assert table.game.witness is None and type(table.game.combat.actions) is deque


def test_bots_get_no_trace():
    mod = Mod()
    for line in ("start ironclad 0 1", "act 2", "choose 0"):
        mod.answer(line)
    state = mod.answer("end")
    assert state.game_state.combat_state and b"trace" not in wire.encode(state)
