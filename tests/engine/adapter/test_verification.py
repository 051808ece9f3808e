"""`verify` on runs in which what the seed does not decide went otherwise than in the engine."""

import json
import random

import pytest

from spire_mcp.bridge.recording.recordings import Header, Recorder
from spire_mcp.compendium.unlocks import locked_sets
from spire_mcp.engine import Game, Profile
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.adapter.verification import verify_recording
from spire_mcp.engine.luck import Luck
from tests.engine.adapter.runs import random_lines


class RealLuck(Luck):
    """Unrelated to the seed, as in the real game."""

    def __init__(self):
        self.rng = random.Random(0)

    def exhaust_order(self, game, ethereal):
        return self.rng.sample(ethereal, len(ethereal))

    def rerolls(self, game):
        return self.rng.randint(3, 33)

    def restock(self, game, pool):
        return self.rng.choice(pool)


def record(path, cheats, until, seed=1, luck=Game.luck, rng="vanilla", **profile):
    """Random play after these test commands, until a condition on the game holds."""
    mod = Mod(rng=rng, luck=luck, profile=Profile(**profile))
    recorder = Recorder(path, Header(character="IRONCLAD", ascension=0, seed=str(seed)))

    def send(line):
        recorder.sent(line)
        recorder.received(mod.answer(line))

    for line in (f"start ironclad 0 {seed}", "maxhp 3000", *cheats):
        send(line)
    for line in random_lines(mod, seed):
        send(line)
        if until(mod.session.game):
            break
    recorder.close()
    return path


def rewrite(path, edit, last=None):
    entries = [json.loads(line) for line in path.read_bytes().splitlines()]
    games = [each["recv"]["game_state"] for each in entries if "game_state" in each.get("recv", {})]
    for game in games[-last:] if last else games:
        edit(game)
    path.write_text("\n".join(map(json.dumps, entries)), encoding="utf-8")


def floor(number):
    return lambda game: game.run.floor >= number


def over(game):
    return game.over


ETHEREAL = ["card dazed", "card void", "card clumsy"] * 4
STRONG = ["relic vajra"] * 30
RICH = ["relic the courier", "relic old coin", "relic old coin"]


@pytest.mark.parametrize(
    ("assumption", "seed", "cheats", "until", "options"),
    [
        ("in the recorded order on floor", 1, ETHEREAL, floor(2), {"luck": RealLuck()}),
        ("a discovery on floor 1", 1, ["card discovery"] * 2, floor(2), {"luck": RealLuck()}),
        ("The Courier restocked", 7, RICH, floor(6), {"luck": RealLuck()}),
        ("the random streams were rngfix", 1, [], floor(1), {"rng": "rngfix"}),
        ("had not unlocked", 1, STRONG, floor(5), {"locked": locked_sets("ironclad")[-1]}),
        ("too early for Secret Portal", 2, ["act 3", *STRONG], floor(36), {"portal_floor": 99}),
        ("For Yourself held Bash+", 390, STRONG, floor(3), {"note_card": ("Bash", 1)}),
        ("50 points for speed", 1, ["act 4", "floor 54", *STRONG * 3], over, {"speed_bonus": 50}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_assumption_is_told_and_hides_no_hit_point(
    tmp_path, assumption, seed, cheats, until, options
):
    path = record(tmp_path / "run.jsonl", cheats, until, seed, **options)
    finding = verify_recording(path)
    assert (finding.verdict.stopped_at, finding.verdict.unsettled) == (None, 0), finding
    assert assumption in str(finding)

    rewrite(path, lambda game: game.update(current_hp=game["current_hp"] - 1), last=1)
    assert verify_recording(path).verdict.difference


def in_play(power):
    return lambda game: any(each.id == power for each in game.player.powers)


def test_a_bomb_may_have_any_serial_number_but_not_another_fuse(tmp_path):
    path = record(tmp_path / "run.jsonl", ["card the bomb"] * 5, in_play("TheBomb"))
    bomb = lambda game: game["combat_state"]["player"]["powers"][-1]  # noqa: E731
    rewrite(path, lambda game: bomb(game).update(id="TheBomb12"), last=1)
    assert str(verify_recording(path)).startswith("no difference")
    rewrite(path, lambda game: bomb(game).update(amount=2), last=1)
    assert verify_recording(path).verdict.difference.path.endswith("amount")


def test_an_order_of_exhausting_is_no_excuse_for_another_card(tmp_path):
    def exhausted(game):
        return len(game.combat.piles.exhaust_pile) > 2

    path = record(tmp_path / "run.jsonl", ETHEREAL, exhausted, luck=RealLuck())
    rewrite(
        path, lambda game: game["combat_state"]["exhaust_pile"][-1].update(id="Carnage"), last=1
    )
    assert "exhaust_pile" in verify_recording(path).verdict.difference.path
