"""Checks a recording of the real game against the engine.

A header does not say what the player's profile had unlocked, yet that changes what a seed gives.
So where a replay stops, the few ways in which a profile can fall short are tried, and any that
takes the replay further is kept and reported.
"""

from collections.abc import Iterator
from pathlib import Path

from spire_mcp.bridge.compare import Difference
from spire_mcp.bridge.recordings import RecordingError, read_exchanges, read_header
from spire_mcp.bridge.replay import Verdict, dialect_of, replay
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.run.dungeon import Profile


def verify_recording(path: Path) -> tuple[Verdict, Profile]:
    header, dialect = read_header(path), dialect_of(read_exchanges(path))

    def attempt(profile: Profile) -> tuple[Verdict, Profile]:
        mod = Mod(dialect, header.rng, profile=profile)
        return replay(header, read_exchanges(path), mod, dialect), profile

    verdict, profile = attempt(Profile(short_neow=header.neow == "short"))
    while verdict.difference:
        others = map(attempt, _lesser_profiles(profile, verdict.difference))
        further = next((each for each in others if each[0].compared > verdict.compared), None)
        if further is None:
            break
        verdict, profile = further
    if not (verdict.difference or verdict.played):
        raise RecordingError(f"{path} holds no state of a run to compare")
    return verdict, profile


def assumptions(profile: Profile) -> str:
    """A clause for the end of a verdict, or nothing if the profile is a full one."""
    lacks = [f"had not met {boss}" for boss in profile.forced_bosses]
    lacks += [] if profile.final_act else ["had not unlocked the keys"]
    lacks += [] if profile.note else ["could not meet A Note For Yourself"]
    return f", if the profile {' and '.join(lacks)}" if lacks else ""


def _lesser_profiles(profile: Profile, difference: Difference) -> Iterator[Profile]:
    if difference.path == "game_state.act_boss":
        yield profile._replace(forced_bosses=(*profile.forced_bosses, str(difference.recorded)))
    if profile.final_act:
        yield profile._replace(final_act=False)
    if profile.note:
        yield profile._replace(note=False)
