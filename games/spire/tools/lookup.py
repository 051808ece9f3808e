"""The tools that change nothing."""

import re

from spire_mcp.games.spire import pages
from spire_mcp.games.spire.resume import look_for_moves
from spire_mcp.games.spire.run import ChannelRun, SpireRun
from spire_mcp.games.spire.view.text.fight import PileName
from spire_mcp.server import limits
from spire_mcp.server.prompts import lines, paragraphs
from spire_mcp.server.tools.matching import closest, did_you_mean, plain
from spire_mcp.server.tools.refusal import Refusal, quoted
from spire_mcp.server.tools.tool import Param, Result, as_tool


async def get_state(run: ChannelRun) -> Result:
    await look_for_moves(run)
    return Result(show="state")


@as_tool(
    "read",
    "Look up anything by its name, or: rules, deck, map, keys, history, notes, memory, a pile.",
    Param("name", "name", sample="rules"),
    extra=True,
)
async def lookup(run: SpireRun, name: str) -> Result:
    topic, page = name, 1
    if paged := re.fullmatch(r"(.+) page (\d{1,4})", name.strip(), re.IGNORECASE | re.DOTALL):
        topic, page = paged[1], max(1, int(paged[2]))
    text = look_up(run, topic)
    size = limits.RESULT_CHARS - 1000
    more = f'More: lookup(name="{topic} page {page + 1}")' if len(text) > page * size else ""
    return Result(lines(text[(page - 1) * size : page * size] or "There is no such page.", more))


def look_up(run: SpireRun, name: str) -> str:
    wanted = "keys" if plain(name) == "key" else plain(name)
    if wanted == "map":  # The resource has the rooms that are out of reach too.
        return run.view.map(run.now, whole=False)
    if wanted in pages.TOPICS:
        return pages.TOPICS[wanted](run)
    # The third pile is named after a keyword, so only its shown name finds it.
    piles: dict[str, PileName] = {"draw": "draw", "discard": "discard"}
    piles[plain(run.say("[Exhaust]"))] = "exhaust"
    pile = piles.get(wanted.removesuffix(" pile"))
    bestiary = run.settings.bestiary
    history = run.session.history
    seen = run.view.sightings(history, name)
    parts = [run.view.entry(name, bestiary, run.settings.ascension) or "", seen or ""]
    if pile:
        parts.append(run.view.pile(run.now, pile))
    if text := paragraphs(*parts):
        return text
    if seen is not None:
        return "You have not met that enemy in this run."
    if run.reskin.find(name):
        raise Refusal(
            "The compendium has no entry for {name}: you learn of it in play.", name=quoted(name)
        )
    met = [run.view.name("monster", id) for id in history.fights_by_enemy()]
    near = closest(name, [*pages.TOPICS, *run.view.entry_names(bestiary), *met])
    raise Refusal("Nothing is called {name}.{hint}", name=quoted(name), hint=did_you_mean(near))
