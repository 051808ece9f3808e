import asyncio
import inspect
import json
import random
import re

import pytest
from openai.types.chat import ChatCompletionMessage

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play
from scaffolding.wire_formats import Reply
from spire_mcp.envs import TextEnv, trl_environment
from spire_mcp.records.errors import BadInput
from tests.needs import ROOT
from tests.scoring.commands import only, spire


def fumbling(request):
    """A model that now and then says nothing, writes its call as text, or names no card."""
    reply = play(request)
    reply.reasoning = ""
    if request.number % 11 == 3:
        return Reply(text="Let me think.")
    if request.number % 11 == 7:
        reply.calls = [("play_card", {"card_name": "Nothing"}), *reply.calls]
    return reply


def play_out(env, seed, dice):
    """Every text of a run of random calls, and the rewards' sum."""
    texts, total, over = [env.reset(seed)[0]], 0, False
    while not over:
        text, reward, over, _, info = env.step([dice.choice(env.legal_calls())])
        texts, total = [*texts, text], total + reward
    return texts, total, info


@pytest.mark.parametrize("context", ["floor", "lean"])
def test_it_makes_the_requests_that_the_reference_client_makes_over_mcp(tmp_path, context):
    with MockProvider(fumbling) as mock:
        options = ["--seed", "22", "--memory", "none", "--context", context]
        assert bench(tmp_path, *model_at(mock, "chat"), *options).code == 0
    env = TextEnv(context=context)
    env.reset("22")
    for request, later in zip(mock.requests, [*mock.requests[1:], None], strict=True):
        sent = [(each["role"], each["content"]) for each in request.body["messages"]]
        assert [(each["role"], each["content"]) for each in env.messages] == sent
        names = [tool["function"]["name"] for tool in env.tools]
        assert names == request.tools
        over = env.step(request.answer.calls, request.answer.text)[2]
        assert over == (later is None)
    assert any("Refused" in text for r in mock.requests for text in r.texts("result"))


def test_copies_are_apart_and_leave_no_log(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    alone, _, _ = play_out(TextEnv(), 5, random.Random(1))
    envs, dice = [TextEnv(), TextEnv()], [random.Random(1), random.Random(2)]
    mixed = [envs[0].reset(5)[0]]
    envs[1].reset(5)
    for _ in alone[1:12]:
        mixed.append(envs[0].step([dice[0].choice(envs[0].legal_calls())])[0])
        envs[1].step([dice[1].choice(envs[1].legal_calls())])
    assert mixed == alone[:12] and envs[0].messages != envs[1].messages
    assert not list(tmp_path.iterdir())


def test_with_out_its_runs_are_logged_and_the_reward_is_the_floor(tmp_path):
    with TextEnv(out=tmp_path, character="silent") as env:
        totals = [play_out(env, seed, random.Random(seed))[1] for seed in (1, "ABC")]
    results = only(tmp_path)["results"]
    assert [(each["seed"], each["floor"]) for each in results] == [
        ("1", totals[0]),
        ("ABC", totals[1]),
    ]
    assert spire("verify", tmp_path).code == 0


def test_a_fight_is_rewarded_by_the_hp_that_is_left(suite):
    env = TextEnv(suite=suite)
    _, won, info = play_out(env, 0, random.Random(0))
    assert info["won"] and won == pytest.approx(info["hp"] / 1000)
    assert info["points"] == pytest.approx(100 * info["hp"] / 900)
    _, lost, info = play_out(env, 1, random.Random(0))
    assert not info["won"] and -1 <= lost < -0.5


def test_hidden_state_does_not_show(suite):
    """The same fight on two seeds differs at first only in what was dealt and rolled."""
    env = TextEnv(suite=suite)
    firsts = {env.reset(seed)[0] for seed in range(1, 200, 2)}
    hands = {text[text.index("Hand") :] for text in firsts}
    assert 1 < len(firsts) == len(hands)


def test_a_model_that_makes_no_headway_is_cut_off():
    env = TextEnv()
    env.reset(1)
    assert "Refused" in env.step([{"function": {"name": "skip", "arguments": "{oops"}}])[0]
    endings = [env.step("Hmm.")[2:4] for _ in range(39)]
    assert endings == [(False, False)] * 38 + [(False, True)]
    with pytest.raises(RuntimeError, match="reset"):
        env.step([])


def test_stalling_in_a_fight_pays_no_better_than_losing_it(suite):
    env = TextEnv(suite=suite)
    env.reset(1)
    assert sum(env.step("Hmm.")[1] for _ in range(40)) == env.total_reward == -1
    trained = trl_environment(suite=suite)()
    trained.reset(seed=1)
    assert trained.get_reward() == -1
    trained.reset(seed=0)
    while legal := trained._env.legal_calls():
        getattr(trained, legal[0]["tool"])(**legal[0]["arguments"])
    assert trained.get_reward() > 0.5


def test_logs_of_fights_on_other_seeds_verify_and_are_not_taken_for_the_suite(suite, tmp_path):
    with TextEnv(suite=suite, out=tmp_path / "env") as env:
        for seed in (1, 3, 5):
            play_out(env, seed, random.Random(0))
    assert spire("verify", tmp_path / "env").code == 0
    assert only(tmp_path / "env")["suite"]["name"].endswith("on any seed")


def test_a_response_is_taken_as_libraries_return_it():
    function = {"name": "choose_by_index", "arguments": '{"choice_index": 1}'}
    call = {"id": "a", "type": "function", "function": function}
    message = ChatCompletionMessage(role="assistant", content=None, tool_calls=[call])
    block = {"type": "tool_use", "name": "choose_by_index", "input": {"choice_index": 1}}
    env, texts = TextEnv(), set()
    for given in ([call], call, message, message.model_dump(), message.tool_calls, [block]):
        env.reset(1)
        text, *_, info = env.step(given, message.content)
        texts.add(text)
        assert info["errors"] == 0 and len(info["results"]) == 1
    assert len(texts) == 1
    assert "no tool call" in env.step(None, "Half a pair: \ud800")[0]
    assert "Refused" in env.step([{"tool": "\ud800", "id": "\ud800"}])[0]
    with pytest.raises(TypeError, match="a call is"):
        env.step([{"function": "skip"}])
    assert env.step(env.legal_calls()[:1])[4]["errors"] == 0


def test_a_run_outlives_the_event_loop_that_it_began_in(caplog):
    env = TextEnv()

    async def begin():
        env.reset(1)

    asyncio.run(begin())
    assert env.step(env.legal_calls()[:1])[4]["errors"] == 0
    env.close()
    assert not caplog.records


def test_a_run_needs_a_reset_with_a_seed_that_is_one():
    env = TextEnv()
    with pytest.raises(RuntimeError, match="reset"):
        _ = env.tools
    with pytest.raises(BadInput, match="whole number"):
        env.reset(1.5)


@pytest.mark.parametrize(
    "wrong", [{"game": "steam"}, {"seed": 1}, {"policy": "first"}, {"context": "bounded"}]
)
def test_what_an_environment_cannot_be(wrong):
    with pytest.raises(BadInput):
        TextEnv(**wrong)


def test_trl_gets_a_method_for_each_tool_and_no_other():
    env = trl_environment(protocol=False)()
    methods = {name for name, _ in inspect.getmembers(type(env), inspect.isfunction)}
    public = {name for name in methods if not name.startswith("_")}
    assert {"play_card", "choose_path", "reset", "get_reward"} <= public and "step" not in public
    assert list(inspect.signature(env.use_potion).parameters) == ["potion_name", "enemy_index"]
    assert "Patron" in env.reset(prompt=[], seed=1)
    env.choose_by_index(choice_index=1)
    assert "Refused" in env.play_card(card_name=json.dumps(None))
    env.choose_path(choice_index=0)
    assert env.get_reward() == 1


def test_the_examples_in_the_docs_run(capsys):
    page = (ROOT / "docs" / "training.md").read_text("utf-8")
    text_env, _needs_trl, gym = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for program in (text_env, gym):
        exec(program, {})
        assert int(capsys.readouterr().out.split()[0]) >= 1
