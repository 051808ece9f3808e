"""Staging and playing runs through the mod's own command lines."""

import random

from spire_mcp.bridge import wire
from spire_mcp.engine.adapter.mod import Mod


def do(mod, *lines):
    """Send lines that must be accepted, and give the last `game_state`."""
    for line in lines:
        reply = mod.answer(line)
        assert isinstance(reply, wire.State), reply
    return reply.game_state


def refusal(mod, line):
    """Send a line that must be refused and change nothing, and give the error."""
    before = mod.state
    reply = mod.answer(line)
    assert isinstance(reply, wire.Error), line
    assert mod.state == before
    return reply.error


def in_fight(*cheats, character="ironclad", **options):
    """The first fight of a seed whose recording shows a Cultist with 54 HP."""
    mod = Mod(**options)
    do(mod, f"start {character} 0 M290001", *cheats, "choose talk", "choose 0", "choose 0")
    do(mod, "confirm", "choose leave", "choose 0")
    return mod


def next_line(state, rng):
    """A line that a bot might try, judging by the message alone."""
    game = state.game_state
    verbs = [verb for verb in state.available_commands[:-4] if verb != "potion"]
    verb = "play" if "play" in verbs and rng.random() < 0.9 else rng.choice(verbs)
    if verb == "choose":
        return f"choose {rng.randrange(len(game.choice_list))}"
    if verb != "play":
        return verb
    fight = game.combat_state
    if not (targets := [n for n, each in enumerate(fight.monsters) if not each.is_gone]):
        return "end"
    target = rng.choice(targets)
    for slot, potion in enumerate(game.potions):
        if potion.can_use:
            return f"potion use {slot} {target}"
    card = rng.choice([n for n, each in enumerate(fight.hand, 1) if each.is_playable])
    return f"play {card} {target}"


def random_lines(mod, seed, limit=5000):
    """Yields lines, each of which the caller must send, until the run is over."""
    rng = random.Random(seed)
    for _ in range(limit):
        if mod.state.game_state.screen_type == "GAME_OVER":
            return
        yield next_line(mod.state, rng)
