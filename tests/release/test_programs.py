"""Every Python import and example in the docs of release 0.1.0 still runs."""

import runpy
import shlex
import sys
from operator import attrgetter
from pkgutil import resolve_name

import pytest

from scaffolding.mock_provider import MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from tests.clients.conftest import no_real_provider  # noqa: F401
from tests.release.stored import unpack

ENGINE_NAMES = (
    "start score Profile IllegalAction Play End UsePotion DiscardPotion Choose Proceed Cancel"
)
GAME_FIELDS = (
    "over victory player.hp player.max_hp gold deck relics potions run.act run.floor run.map "
    "run.keys screen.type combat.monsters combat.piles.hand player.energy player.block "
    "player.powers"
)
PROFILE_FIELDS = "short_neow final_act note forced_bosses locked note_card portal_floor speed_bonus"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return unpack("programs", tmp_path_factory.mktemp("release"))


@pytest.mark.parametrize(
    "name",
    [
        "bridge.wire:State",
        "engine.adapter.mod:Mod",
        "engine.adapter.channel:EmbeddedGame",
        *(f"engine:{name}" for name in ENGINE_NAMES.split()),
    ],
)
def test_a_documented_name_is_where_it_was(name):
    assert callable(resolve_name(f"spire_mcp.{name}"))


def test_the_engines_documented_calls_and_fields():
    from spire_mcp import engine

    defaults = {field: getattr(engine.Profile(), field) for field in PROFILE_FIELDS.split()}
    game = engine.start("silent", 3, 77, rng="rngfix", profile=engine.Profile(**defaults))
    assert game.screen.choices()
    with pytest.raises(engine.IllegalAction):
        game.step(engine.Play(0, 0))
    while not game.in_combat:
        game.step(game.legal_actions()[0])
    assert None not in attrgetter(*GAME_FIELDS.split())(game)
    assert engine.End() in game.legal_actions() and engine.score(game) > 0


def test_the_engine_example(programs, capsys):
    runpy.run_path(str(programs / "engine_example.py"))
    assert (
        capsys.readouterr().out == f"2 52 {['Strike'] * 5 + ['Defend'] * 4 + ['Bash', 'Havoc']}\n"
    )


def test_the_records_example(programs, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(next(unpack("policy", tmp_path).glob("greedy-*")))
    runpy.run_path(str(programs / "records_example.py"))
    assert capsys.readouterr().out.splitlines()[-1].startswith("12 0 [")


def test_the_example_agent(programs, tmp_path):
    command = shlex.join([sys.executable, str(programs / "examples" / "agent.py")])
    done = bench(tmp_path, "--agent", command, "--seeds", 1)
    assert (done.code, done.scores["runs"]) == (0, 1), done.err


def test_the_example_memory_method(programs, tmp_path):
    def script(request):
        return play(request) if request.tools else Reply(text="Block more.")

    method = programs / "examples" / "memory.py"
    with MockProvider(script) as mock:
        done = bench(tmp_path, *model_at(mock), "--memory", method, "--seeds", 1)
    assert done.code == 0, done.err
    assert done.logs()[0].summary.memory["To try next"] == "Block more."


def test_the_example_configs(programs, tmp_path):
    """Those that need real models, an earlier cohort or a game's checkout are left out."""
    examples = programs / "examples"
    configs = {*examples.glob("*.yaml"), *examples.glob("agentic-sts/*.yaml")}
    with MockProvider(play) as mock:
        for config in sorted(
            configs - {examples / "sweep.yaml", *examples.glob("*/*-frozen.yaml")}
        ):
            done = bench(tmp_path, *model_at(mock), "--config", config, "--dry-run")
            assert done.code == 0, f"{config.name}: {done.err}"
