"""Sends random commands through a hazardous stand-in, and holds each result against the truth."""

import random
from collections import Counter
from contextlib import closing

from spire_mcp.bridge import commands, wire
from spire_mcp.bridge.channel import Doubled
from spire_mcp.bridge.live.channel_folder import ChannelFiles
from spire_mcp.bridge.live.file_channel import FileChannel
from spire_mcp.bridge.live.settling import position
from spire_mcp.bridge.syntax import CANCEL_WORDS, PROCEED_WORDS
from tests.bridge.standin import AdaptiveTimeouts, running


def random_command(state, rng):
    game, verbs = state.game_state, set(state.available_commands)
    if rng.random() < 0.05:
        return commands.Choose(99)
    if game is None:
        character = rng.choice(list(commands.CLASS_NAMES))
        return commands.Start(character, 0, rng.getrandbits(40))
    options = [commands.Choose(index) for index in range(len(game.choice_list or ()))]
    if "play" in verbs:
        fight = game.combat_state
        alive = [i for i, m in enumerate(fight.monsters) if not (m.is_gone or m.half_dead)]
        options += [
            commands.Play(index, rng.choice(alive) if card.has_target else None)
            for index, card in enumerate(fight.hand)
            if card.is_playable and (alive or not card.has_target)
        ]
    if "end" in verbs and not options:
        options.append(commands.End())
    options += [commands.Proceed()] if verbs.intersection(PROCEED_WORDS) else []
    options += [commands.Cancel()] if verbs.intersection(CANCEL_WORDS) else []
    return rng.choice(options)


def soak(standin, count, seed=0):
    """Counts of what happened. A key that begins with `fault` is one of the channel's."""
    rng, tally = random.Random(seed), Counter()
    with running(standin), closing(ChannelFiles(standin.input.parent)) as files:
        # After a lost command the channel waits for a card that never comes.
        timeouts = AdaptiveTimeouts(settle=lambda: 60 if standin.last_hazard == "early" else 0.02)
        channel = FileChannel(files, timeouts)
        channel.send(commands.Look())
        for _ in range(count):
            with standin.lock:
                before = standin.mod.state
                standin.read_lines.clear()
                standin.outcomes.clear()
            command = random_command(before, rng)
            try:
                result = channel.send(command)
            except Doubled as doubled:
                result = doubled
            with standin.lock:
                tally[_judge(standin, before, command, result)] += 1
    return tally


def _judge(standin, before, command, result):
    truth = standin.mod.state
    if standin.read_lines != [str(command)]:
        return "fault: not written exactly once"
    states = [position(each) for each in standin.outcomes if isinstance(each, wire.State)]
    ran_twice = len(states) == 2 and states[0] != states[1]
    if ran_twice != isinstance(result, Doubled):
        return "fault: a double was missed" if ran_twice else "fault: a double was imagined"
    if isinstance(result, wire.Error):
        if position(truth) != position(before):
            return "fault: a move was reported as refused"
        return "refused" if standin.outcomes else "lost by the mod, and reported"
    reply = result.state if ran_twice else result
    if not standin.outcomes and standin.last_hazard != "unasked":
        return "fault: a lost command was reported as run"
    if wire.encode(reply) != wire.encode(truth):
        return "fault: a stale or unsettled reply"
    return "doubled by the mod, and detected" if ran_twice else "answered"
