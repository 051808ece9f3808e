"""A whole run through an MCP client, with every property of the harness checked on the way."""

import json
import random

from scaffolding.leaks import leaks
from scaffolding.ledger import unexplained
from scaffolding.player import StagedGame, playing
from spire_mcp.bridge import commands, wire
from spire_mcp.engine.adapter.legality import checked

CHARACTERS = ("ironclad", "silent", "defect", "watcher")
RESKINS = ("themed", "random", "none", "permuted", "permuted-themed")
TEXTS = ("state", "map", "deck", "history", "notes", "memory")
MOST_CALLS = 20_000
WOULD_RUN = "0 0 0"  # No reskin can change it.


class ProbedGame(StagedGame):
    """While `probing`, it says whether it would take a command, and takes none."""

    probing = False

    async def send(self, command):
        if not self.probing:
            return await super().send(command)
        if isinstance(command, commands.Choose):
            action = self.mod.session.choice(command.index)
        else:
            action = checked(self.game, command)
        assert action is not None, f"the mod would never answer {command}"
        self.game.copy().step(action)
        return wire.Error(WOULD_RUN, True)


def strengthen(game):
    """Enough for random play to reach the last act, in fights that are not too long."""
    for line in ("maxhp 9000", "keys all", "relic Brimstone", *["relic Vajra"] * 6):
        game.cheat(line)


async def walk(out, number, probe_share=0.1, until_floor=99):
    """Play run `number`, whose character, reskin and arms follow from it. Returns its log."""
    rng = random.Random(number)
    reskin = RESKINS[number % 5]
    options = {
        "character": CHARACTERS[number % 4],
        "reskin": reskin,
        "seed": str(number + 1),
        "ascension": 20 * (number % 3 == 0),
        "protocol": number % 7 < 2,
        "choices": "index" if number % 11 == 3 else "name",
    }

    def clean(text):
        assert reskin not in ("themed", "random") or not leaks(text), (leaks(text), text)
        return text

    async with playing(out, strengthen, channel=ProbedGame, **options) as player:
        clean((await player.prompt("system"))[0])
        run, game = await player.harness.read(lambda run: run), player.games[0]
        for _ in range(MOST_CALLS):
            actions = await player.json("actions")
            if not actions or run.now.floor >= until_floor:
                break
            clean(json.dumps([action["arguments"] for action in actions], ensure_ascii=False))
            if rng.random() < probe_share:
                await _look_around(player, clean, rng)
                if run.place.phase == "play":
                    await _probe(player, game, actions)
            clean(await _take(player, run, _pick(rng, actions)))
        assert run.done or run.now.floor >= until_floor, f"dead end on {run.now.screen.kind}"
        return player.log()


def _pick(rng, actions):
    """Mostly play cards and take things."""
    for _ in range(3):
        action = rng.choice(actions)
        if action["tool"] not in ("end_turn", "discard_potion", "skip"):
            break
    return action


async def _take(player, run, action):
    """Make the call, and check that the effects of each of its steps add up."""
    moves, record = [], run.record

    def recording(*arguments, **fields):
        moves.extend(run.session.moves)
        return record(*arguments, **fields)

    before, run.record = run.session.seen, recording
    text = await player.take(action)
    del run.record
    seen = [move.before for move in moves] + [run.session.seen]
    assert seen[0] is before
    for move, after in zip(moves, seen[1:], strict=True):
        assert not unexplained(move.before, move.step.effects, after), move.step
    return text


async def _probe(player, game, actions):
    game.probing = True
    for action in actions:
        reply = await player.call(action["tool"], **action["arguments"])
        assert WOULD_RUN in reply.text, (action, reply.text)
    game.probing = False


async def _look_around(player, clean, rng):
    clean(await player.text(rng.choice(TEXTS)))
    clean((await player.prompt("opening"))[0])
    for value in _strings([await player.json("observation"), await player.json("choices")]):
        clean(value)
    tool, arguments = rng.choice(
        [
            ("play_card", {"card_name": "?"}),
            ("use_potion", {"potion_name": "?"}),
            ("choose_by_name", {"name": "zzz"}),
            ("choose_path", {"choice_index": 99}),
            ("lookup", {"name": "zzz"}),
        ]
    )
    reply = await player.call(tool, **arguments)
    assert reply.status == "refused", reply.text
    clean(reply.text)


def _strings(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {text for item in value for text in _strings(item)}
    return {value} if isinstance(value, str) else set()
