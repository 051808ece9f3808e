"""A scripted model, which reads only the text, plays the sequel through the reference client."""

import re

from scaffolding import scripted
from scaffolding.mock_provider import MockProvider, Reply
from scaffolding.spire2.game import Game
from scaffolding.spire2.server import StandIn


def model(request):
    """The first game's script, which knows nothing of the sphere's board."""
    text = request.texts("user", "result")[-1]
    if "hidden cell" in text and text.rstrip().endswith("choose_by_name."):
        cell = re.search(r"\d+", text.rpartition("is empty.")[2])[0]
        return Reply(calls=[("choose_by_index", {"choice_index": int(cell)})])
    return scripted.play(request)


def bench(mod, out, *options):
    with MockProvider(model) as mock:
        game = ["--game", f"spire2:{mod.url}"]
        done = scripted.bench(out, *game, *scripted.model_at(mock), "--seeds", 1, *options)
    return done, mock.requests


def test_a_run_from_the_menu_to_a_win_is_scored(tmp_path):
    with StandIn(game := Game(fork=True, hp=400, max_hp=400)) as mod:
        done, requests = bench(mod, tmp_path)
    assert done.code == 0, done.err
    [run], [log] = done.scores["results"], done.logs()
    assert game.history[0].won and (run["outcome"], run["floor"]) == ("won", 18)
    assert done.scores["act_win_rates"] == [1, 1, 1] and len(game.seen) == 18
    tools = {call.tool for call in done.calls() if call.status == "ok"}
    assert {"plan_route", "predict", "save_note", "save_memory", "finish_consolidation"} <= tools
    assert not re.search("SECRET|MADEUP", str([request.body for request in requests[::5]]))
    sent = [post["action"] for post in mod.posts if post["action"] != "menu_select"]
    assert [step.command.split()[0] for it in log.entries for step in it.steps][1:] == sent


def test_the_next_run_starts_from_the_last_ones_end_and_has_its_memory(tmp_path):
    with StandIn(game := Game([["ancient", "rest", "deadly"]])) as mod:
        done, requests = bench(mod, tmp_path, "--episodes", 2)
    assert [(run["outcome"], run["floor"]) for run in done.scores["results"]] == [("died", 3)] * 2
    assert "Lesson" not in "".join(requests[0].system) and "Lesson" in "".join(requests[-1].system)
    assert game.runs_started == 2
