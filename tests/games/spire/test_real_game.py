"""A game that cannot be replayed, that a person can touch, and that can crash."""

import msgspec
import pytest

from scaffolding.player import StagedGame, playing
from spire_mcp.bridge import commands, wire
from spire_mcp.bridge.channel import ChannelError, Moved, Recovered
from spire_mcp.records.entries import Intent, counted
from tests.games.spire.stages import room

pytestmark = pytest.mark.anyio


class LiveGame(StagedGame):
    """It outlives each server. `mishap` happens once, at the next action."""

    mishap = None

    async def send(self, command):
        if self.mishap and not isinstance(command, commands.Look):
            mishap, self.mishap = self.mishap, None
            raise mishap(command)
        return await super().send(command)

    def crash(self, _):
        self.mod.relaunch()
        return Recovered(self.mod.send(commands.Continue("ironclad")))


@pytest.fixture
def game():
    return LiveGame("vanilla", None)


@pytest.fixture
def serve(tmp_path, game):
    return lambda: playing(tmp_path, channel=lambda *_: game, game="files:x")


async def reach_a_fight(player):
    await player.play_until(lambda seen: seen["screen"] == "combat")
    return await player.json("observation")


async def test_each_command_is_logged_before_it_is_sent(serve, game):
    async with serve() as player:
        await reach_a_fight(player)
        game.mishap = lambda _: ChannelError("no reply in 30 s")
        reply = await player.call("end_turn", expected_energy_remaining=3)
        assert reply.status == "failed" and "no reply" in reply.text
        assert player.log().records[-1] == Intent(command="end", tool="end_turn")
        assert "Turn 2" in await player.do("end_turn", expected_energy_remaining=3)
        assert player.log().summarize().marks == ("unsupervised",)


async def test_a_command_whose_reply_was_lost_is_not_run_twice(serve, game):
    def lose_the_reply(command):
        game.mod.send(command)
        return ChannelError("killed")

    meta = {"spire-mcp/call": "c"}
    async with serve() as player:
        await reach_a_fight(player)
        game.mishap = lose_the_reply
        await player.call("end_turn", meta, expected_energy_remaining=3)
    async with serve() as player:
        assert "Turn 2" in (await player.call("end_turn", meta, expected_energy_remaining=3)).text
        assert (await player.json("observation"))["combat"]["turn"] == 2
        assert "touched" not in player.log().summarize().marks


async def test_a_restarted_server_rejoins_with_its_notes_and_path(serve, game):
    async with serve() as player:
        await reach_a_fight(player)
        await player.do("save_note", key="k", note="kept")
        before = [await player.text(name) for name in ("map", "history", "notes", "actions")]
    async with serve() as player:
        assert [
            await player.text(name) for name in ("map", "history", "notes", "actions")
        ] == before
        assert player.log().summarize().marks == ("unsupervised",)


async def test_a_run_that_was_under_way_is_attached(serve, game):
    game.mod.send(commands.Start("silent", 3, 35))
    async with serve() as player:
        await player.play_until()
        log = player.log()
    assert "attached" in log.summary.marks
    assert (log.header.seed, log.header.settings["character"]) == ("10", "silent")


@pytest.mark.parametrize("noticed_by", ["an action", "get_state", "a restart"])
async def test_a_persons_move_marks_the_run(serve, game, noticed_by):
    async with serve() as player:
        await reach_a_fight(player)
        state = game.mod.send(commands.End())
        if noticed_by == "an action":
            game.mishap = lambda _: Moved(state)
            reply = await player.call("end_turn", expected_energy_remaining=3)
            assert reply.is_error and "Turn 2" in reply.text
        elif noticed_by == "get_state":
            assert "Turn 2" in await player.do("get_state")
    async with serve() as player:
        assert (await player.json("observation"))["combat"]["turn"] == 2
        assert "touched" in player.log().summarize().marks


@pytest.mark.parametrize("server_survives", [True, False])
async def test_after_a_crash_the_abandoned_attempt_does_not_count(serve, game, server_survives):
    async with serve() as player:
        start, history = await reach_a_fight(player), await player.text("history")
        for _ in range(3):
            await player.do("end_turn", expected_energy_remaining=3)
        if server_survives:
            game.mishap = game.crash
            assert "crashed" in (await player.call("end_turn", expected_energy_remaining=3)).text
        else:
            game.mod.relaunch()
    async with serve() as player:
        now = await player.json("observation")
        assert (now["hp"], now["combat"]) == (start["hp"], start["combat"])
        assert await player.text("history") == history
        log = player.log()
    assert "replayed" in log.summarize().marks
    assert not any(
        step.command == "end" for entry, _ in counted(log.entries) for step in entry.steps
    )


async def test_a_crash_while_a_run_is_starting_is_survived(serve, game):
    def start_and_crash(command):
        game.mishap = game.crash  # Again, at the first automatic action.
        return Recovered(game.mod.send(command))

    game.mishap = start_and_crash
    async with serve() as player:
        assert (await reach_a_fight(player))["floor"] == 1


async def test_a_run_that_the_game_has_lost_is_closed_as_a_failure(serve, game):
    async with serve() as player:
        await reach_a_fight(player)
    game.mod.relaunch()
    game.mod.send(commands.Start("ironclad", 0, 99))
    async with serve() as player:
        await player.do("get_state")
        assert player.log(0).summary.outcome == "failed"
        assert "attached" in player.log(1).summarize().marks


class Translated(StagedGame):
    """The game in another language: each name, and each choice that is one, is other text."""

    async def send(self, command):
        return msgspec.convert(
            _translate(msgspec.to_builtins(await super().send(command))), wire.State
        )


def _translate(value, key=""):
    if isinstance(value, dict):
        return {name: _translate(part, name) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [_translate(part, key) for part in value]
    fixed = (
        "purge",
        "shop",
        "open",
        "bowl",
        "boss",
        "gold",
        "potion",
        "card",
        "relic",
        "rest",
        "smith",
        "recall",
    )
    is_choice = key == "choice_list" and value not in fixed and not value.startswith("x=")
    if key in ("name", "monster_name", "description") or is_choice:
        return "".join(chr(ord(c.lower()) + 975) if c.isalpha() else c for c in value)
    return value


async def test_a_game_in_another_language_plays_and_reads_the_same(tmp_path):
    async def texts(folder, channel):
        async with playing(tmp_path / folder, room("$", gold=400), channel=channel) as player:
            await player.play_until(lambda seen: seen["screen"] == "event" or seen["floor"] > 4)
            return [entry.text for entry in player.log().entries[1:-1]]

    english = await texts("en", StagedGame)
    assert len(english) > 10 and await texts("ru", Translated) == english
