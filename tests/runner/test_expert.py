"""`--policy expert` and `--router PART=expert`."""

import pytest

from scaffolding.mock_provider import Failure, MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp import engine, search
from spire_mcp.games.spire.game_session import command_of
from spire_mcp.records.entries import Call
from spire_mcp.runner.plan import planned_cohorts
from tests.clients.conftest import no_real_provider  # noqa: F401

TINY = 0.01


def choices_and_games(log):
    """Each command that a policy chose, with the engine's game as it stood before."""
    settings = log.header.settings
    game = engine.start(settings["character"], settings["ascension"], log.header.seed, "rngfix")
    steps = [(entry, step) for entry in log.entries for step in entry.steps]
    for entry, step in steps[1:]:
        if isinstance(entry, Call) and entry.source == "policy" and not step.automatic:
            yield command_of(step), game
        game.step(command_of(step))


def test_each_call_is_the_searchs_own_choice_and_a_resumed_run_is_the_same(tmp_path):
    options = ["--policy", "expert", "--search", TINY, "--seed", "ABC", "--character", "silent"]
    done = bench(tmp_path, *options)
    [log], [path] = done.logs(), tmp_path.glob("*/*.game.jsonl")
    assert done.code == 0 and log.summary.floor > 3 and log.summary.marks == ()
    assert all(call.status == "ok" for call in done.calls())
    for command, game in choices_and_games(log):
        assert command == search.best_action(game, TINY), game.screen.type

    whole = done.commands()
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-15]))
    assert bench(tmp_path, *options).commands() == whole


def test_a_model_can_give_its_fights_to_the_expert(tmp_path):
    with MockProvider(lambda r: play(r) if r.number < 6 else Failure(401)) as mock:
        options = [*model_at(mock), "--router", "combat=expert", "--search", TINY]
        done = bench(tmp_path, *options, "--seed", "ABC")
    assert {call.source for call in done.calls() if call.tool == "play_card"} == {"policy"}
    for command, game in choices_and_games(done.logs()[0]):
        assert game.in_combat and command == search.best_action(game, TINY)


def test_the_searchs_budget_and_version_name_the_cohort(tmp_path, monkeypatch):
    def name(**options):
        return planned_cohorts({"policy": "expert", "out": tmp_path, **options})[0].name

    usual, greedy = name(), name(policy="greedy")
    assert name(search=1) == usual != name(search=2)
    monkeypatch.setattr(search, "VERSION", search.VERSION + 1)
    assert name() != usual and name(policy="greedy") == greedy


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--policy", "expert", "--game", "steam"], "needs --game embedded"),
        (["--policy", "expert", "--server", "nowhere"], "cannot play at a --server"),
        (["--policy", "expert", "--search", 0], "greater than 0"),
        (["--policy", "greedy", "--search", 2], "needs --policy expert"),
    ],
)
def test_where_the_expert_cannot_play(arguments, cause, tmp_path):
    done = bench(tmp_path, *arguments)
    assert done.code == 2 and cause in done.err and not list(tmp_path.iterdir())
