"""The profiles that a log may have been played on."""

from spire_mcp import engine
from spire_mcp.compendium.unlocks import locked_sets
from tests.engine.traces.search import follow


def follow_on_any_profile(header, steps, may_be_locked=True):
    """The result of the first profile that explains the whole log, or else the furthest."""
    character, results = header["character"].lower(), []
    for locked in locked_sets(character) if may_be_locked else [frozenset()]:
        games = [
            engine.start(character, header["ascension"], header["seed"], profile=profile)
            for profile in (
                engine.Profile(short_neow=short, locked=locked) for short in (False, True)
            )
        ]
        results.append(follow(games, steps))
        # A wrong profile shows in the first act's rewards.
        if results[-1].problem is None or results[-1].floor > 24:
            break
    return max(results, key=lambda result: result.steps)
