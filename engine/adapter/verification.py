"""Checks a recording of the real game against the engine.

The seed does not decide everything: the player's profile, the clock and a few unseeded draws count
too, and a header may name the wrong random streams. Where a replay stops, each of those is tried
otherwise. What takes the replay further is kept and reported; every field must still agree.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from spire_mcp.bridge import wire
from spire_mcp.bridge.recording.recordings import (
    Exchange,
    RecordingError,
    read_exchanges,
    read_header,
)
from spire_mcp.bridge.recording.replay import Replay, Verdict, dialect_of, game_of
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.compendium.unlocks import locked_sets
from spire_mcp.engine.adapter.inferred_luck import Guess, InferredLuck, describe
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.rng import RngMode
from spire_mcp.engine.run.dungeon import Profile

Pair = tuple[Exchange, Exchange]  # An exchange and the one after it.
Call = str | None  # A command line, or None for a relaunch.

# Locked content shifts every card and relic that a seed gives, so it shows early.
_LAST_FLOOR_FOR_LOCKS = 24
_SPEED_BONUSES = (25, 50)
_MOST_UPGRADES = 999  # Each is a step of work, so a file must not ask for billions.


class Assumptions(NamedTuple):
    """All that decides a run besides its start and its commands."""

    rng: RngMode
    profile: Profile
    guesses: tuple[Guess, ...] = ()


class Finding(NamedTuple):
    verdict: Verdict
    assumptions: list[str]

    def __str__(self) -> str:
        clauses = "; ".join(self.assumptions)
        return f"{self.verdict}, assuming that {clauses}" if clauses else str(self.verdict)


class _Replica:
    """The embedded game. It notes its calls, so that another can be brought to the same point."""

    def __init__(
        self, dialect: wire.Dialect, assumed: Assumptions, calls: Iterable[Call] = ()
    ) -> None:
        self.assumed = assumed
        self.luck = InferredLuck(assumed.guesses)
        self.calls: list[Call] = []
        self._mod = Mod(dialect, assumed.rng, profile=assumed.profile, luck=self.luck)
        for call in calls:
            if call is None:
                self.relaunch()
            else:
                self.answer(call)

    def answer(self, line: str) -> wire.State | wire.Error:
        self.calls.append(line)
        return self._mod.answer(line)

    def relaunch(self) -> None:
        self.calls.append(None)
        self.luck.launch += 1
        self._mod.relaunch()


class _Attempt(NamedTuple):
    """A replay of one floor, and what it takes to replay that floor under other assumptions."""

    floor: list[Pair]
    before: Replay
    calls: list[Call]
    after: Replay
    replica: _Replica

    @classmethod
    def of(cls, floor: list[Pair], before: Replay, replica: _Replica) -> "_Attempt":
        attempt = cls(floor, before, replica.calls.copy(), copy(before), replica)
        attempt.after.follow(floor, replica)
        return attempt

    @property
    def verdict(self) -> Verdict:
        return self.after.verdict

    @property
    def reach(self) -> float:
        return self.verdict.stopped_at.line if self.verdict.stopped_at else float("inf")

    def again(self, assumed: Assumptions) -> "_Attempt":
        return self.of(self.floor, self.before, _Replica(self.before.dialect, assumed, self.calls))


def verify_recording(path: Path) -> Finding:
    header = read_header(path)
    start = Replay(header, dialect_of(read_exchanges(path)))
    profile = Profile(short_neow=header.neow == "short")
    best = _on_any_profile(path, start, Assumptions(header.rng, profile))
    if best.verdict.stopped_at:
        other = Assumptions("rngfix" if header.rng == "vanilla" else "vanilla", profile)
        best = max(best, _on_any_profile(path, start, other), key=lambda each: each.reach)
    if not (best.verdict.difference or best.verdict.played):
        raise RecordingError(f"{path} holds no state of a run to compare")
    assumed = best.replica.assumed
    streams = [f"the random streams were {assumed.rng}"] if assumed.rng != header.rng else []
    return Finding(
        best.verdict, streams + _describe_profile(assumed.profile) + describe(assumed.guesses)
    )


def _on_any_profile(path: Path, start: Replay, assumed: Assumptions) -> _Attempt:
    best = _follow(path, start, assumed)
    while best.verdict.stopped_at:
        for profile in _other_profiles(best):
            other = best.replica.assumed._replace(profile=profile)
            # The floor alone is quick to try, but the earlier ones must still agree too.
            if best.again(other).reach > best.reach < (whole := _follow(path, start, other)).reach:
                best = whole
                break
        else:
            break
    return best


def _follow(path: Path, replay: Replay, assumed: Assumptions) -> _Attempt:
    """The attempt at the floor on which the replay ends."""
    replica = _Replica(replay.dialect, assumed)
    for floor in _floors(path):
        attempt = _Attempt.of(floor, replay, replica)
        while (luckier := _with_other_luck(attempt)) is not attempt:
            attempt = luckier
        if attempt.verdict.stopped_at:
            break
        replay, replica = attempt.after, attempt.replica
    return attempt


def _floors(path: Path) -> Iterator[list[Pair]]:
    """One floor at a time, so that length costs little memory. The first may be empty."""
    pairs: list[Pair] = []
    floor = 0
    for pair in pairwise(chain(read_exchanges(path), [Exchange(0, None)])):
        if (game := game_of(pair[0].reply)) and game.floor != floor:
            yield pairs
            pairs, floor = [], game.floor
        pairs.append(pair)
    yield pairs


def _with_other_luck(attempt: _Attempt) -> _Attempt:
    """The attempt that gets furthest by changing one unseeded draw, which may be this one."""
    best, stop, assumed = attempt, attempt.verdict.stopped_at, attempt.replica.assumed
    recorded = game_of(stop.reply) if stop else None
    for guess in attempt.replica.luck.other_guesses(recorded) if recorded else ():
        other = attempt.again(assumed._replace(guesses=(*assumed.guesses, guess)))
        best = max(best, other, key=lambda each: each.reach)
        # A wrong number of rerolls may fit for a while by chance, so the rest are tried too.
        if not best.verdict.stopped_at or (best is other and guess.draw.kind != "rerolls"):
            break
    return best


def _other_profiles(attempt: _Attempt) -> Iterator[Profile]:
    profile, verdict = attempt.replica.assumed.profile, attempt.verdict
    if verdict.difference and verdict.difference.path == "game_state.act_boss":
        boss = str(verdict.difference.recorded)
        yield profile._replace(forced_bosses=(*profile.forced_bosses, boss))
    game = game_of(verdict.stopped_at.reply) if verdict.stopped_at else None
    if game and game.screen_state.victory:
        yield from (profile._replace(speed_bonus=bonus) for bonus in _SPEED_BONUSES)
    if (
        game
        and game.screen_type == "GRID"
        and game.deck
        and (last := game.deck[-1]).id in STANDARD.cards
    ):
        yield profile._replace(note_card=(last.id, min(last.upgrades, _MOST_UPGRADES)))
    if game and game.act == 3:
        yield profile._replace(portal_floor=game.floor + 1)
    if profile.final_act:
        yield profile._replace(final_act=False)
    if profile.note:
        yield profile._replace(note=False)
    if verdict.floor <= _LAST_FLOOR_FOR_LOCKS:
        character = attempt.before.header.character.lower().removeprefix("the_")
        yield from (profile._replace(locked=locked) for locked in locked_sets(character))


def _describe_profile(profile: Profile) -> list[str]:
    lacks = [f"had not met {boss}" for boss in profile.forced_bosses]
    lacks += [] if profile.final_act else ["had not unlocked the keys"]
    lacks += [] if profile.note else ["could not meet A Note For Yourself"]
    lacks += [f"had not unlocked {', '.join(sorted(profile.locked))}"] if profile.locked else []
    clauses = [f"the profile {' and '.join(lacks)}"] if lacks else []
    if profile.note_card != Profile().note_card:
        id, upgrades = profile.note_card
        clauses.append(f"A Note For Yourself held {id}{'+' * bool(upgrades)}")
    if profile.speed_bonus:
        clauses.append(f"the win earned {profile.speed_bonus} points for speed")
    if profile.portal_floor:
        clauses.append(f"it was too early for Secret Portal on floor {profile.portal_floor - 1}")
    return clauses
