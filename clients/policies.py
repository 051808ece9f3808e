"""The built-in players, and the router that gives parts of a model's game to them."""

import random
from collections.abc import Mapping, Sequence

from spire_mcp.clients import greedy
from spire_mcp.clients.game import GameClient, RunFailed
from spire_mcp.clients.run_context import Pick, RunContext
from spire_mcp.records.options.player import Part, Policy
from spire_mcp.records.payloads import Choice

MAX_STEPS = 50_000  # A won run takes about 1,500.


async def pick_first(game: GameClient, choices: Sequence[Choice], seed: str) -> Choice:
    if choices[0].screen == "shop":
        choices = [c for c in choices if c.kind in ("item", "skip") or c.tool == "use_potion"]
    return _options(choices)[0]


async def pick_random(game: GameClient, choices: Sequence[Choice], seed: str) -> Choice:
    return random.Random(f"{seed}:{game.progress.step}").choice(_options(choices))


def _options(choices: Sequence[Choice]) -> Sequence[Choice]:
    """Potions come first. The turn is ended, or the screen left, only if nothing else is open."""
    potions = [c for c in choices if c.tool == "use_potion"]
    options = [c for c in choices if c.kind not in ("discard_potion", "end_turn", "skip")]
    return potions or options or choices[-1:]


POLICIES: dict[Policy, Pick] = {"first": pick_first, "random": pick_random, "greedy": greedy.pick}


async def _take(
    policy: Policy, game: GameClient, choices: Sequence[Choice], ctx: RunContext
) -> None:
    if game.progress.step > MAX_STEPS:
        raise RunFailed(f"the {policy} policy took {MAX_STEPS:,} steps without finishing")
    pick = ctx.policies.get(policy) or POLICIES[policy]
    await game.take(await pick(game, choices, ctx.dice), "policy")


class PolicyPlayer:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    async def play(self, ctx: RunContext) -> None:
        async with ctx.game(self.policy) as game:
            while not game.done:
                choices = await game.read("game://choices", list[Choice])
                if not choices:
                    raise RunFailed("no action is open, though the run is not over")
                if choices[0].kind == "protocol":
                    await game.take(choices[0], "policy")
                else:
                    await _take(self.policy, game, choices, ctx)
                ctx.show(game.progress)


class Router:
    def __init__(self, parts: Mapping[Part, Policy], ctx: RunContext) -> None:
        self.parts = parts
        self.ctx = ctx

    async def act(self, game: GameClient) -> bool:
        """Take one action if the screen is a policy's. Plans and forecasts stay the model's."""
        if not self.parts or game.progress.phase != "play":
            return False
        choices = await game.read("game://choices", list[Choice])
        area = choices[0].area if choices else None
        if area is None or area not in self.parts:
            return False
        await _take(self.parts[area], game, choices, self.ctx)
        return True
