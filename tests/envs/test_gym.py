import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from spire_mcp.engine.relic import build_relic
from spire_mcp.envs.gym import actions
from spire_mcp.records.errors import BadInput

SPIRE = "spire_mcp.envs:Spire-v0"


def random_steps(env, seed, hp=None):
    seen, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    if hp:
        player = env.unwrapped._game.player
        player.hp = player.max_hp = hp
    over = False
    while not over:
        seen, reward, over, cut, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not (cut or info["illegal"])
        yield seen, reward, info


def test_gymnasiums_checker_passes(suite):
    check_env(gymnasium.make(SPIRE, character="silent").unwrapped)
    check_env(gymnasium.make(SPIRE, suite=suite).unwrapped)


@pytest.mark.parametrize("character", ["ironclad", "silent", "defect", "watcher"])
def test_nothing_hidden_shows_and_every_legal_action_has_a_number(character):
    env = gymnasium.make(SPIRE, character=character, ascension=0).unwrapped
    floors = 0
    for step, (seen, reward, info) in enumerate(random_steps(env, 3, hp=3000)):
        game, floors = env._game, floors + reward
        if step == 300:
            game.relics.append(build_relic(game, "Runic Dome"))
        elif step % 5 == 0 and not game.over:
            assert env.observation_space.contains(seen)
            assert info["action_mask"].sum() == len(game.legal_actions())
            twin = game.resampled(step)
            other = env._encoder.observe(
                twin, actions.enemy_order(twin), actions.choice_order(twin)
            )
            assert [name for name in seen if not np.array_equal(seen[name], other[name])] == []
    assert floors == info["floor"] > 15 and step > 400


def test_an_illegal_action_changes_nothing_until_the_steps_run_out():
    env = gymnasium.make(SPIRE, max_steps=2)
    first, _ = env.reset(seed=0)
    seen, reward, _, cut, info = env.step(actions.END)
    assert (reward, cut, info["illegal"]) == (0, False, True)
    assert all(np.array_equal(first[name], seen[name]) for name in seen)
    assert env.step(actions.END)[3]


def test_a_fight_that_is_cut_off_counts_as_lost(suite):
    env = gymnasium.make(SPIRE, suite=suite, max_steps=2)
    env.reset(seed=0)
    assert [env.step(actions.PROCEED)[1:4] for _ in "12"] == [(0, False, False), (-1, False, True)]


def test_it_says_that_it_writes_no_logs(tmp_path):
    with pytest.raises(BadInput, match="no logs"):
        gymnasium.make(SPIRE, out=tmp_path)


def test_a_fight_shows_its_figures_and_is_rewarded_by_the_hp_that_is_left(suite):
    env = gymnasium.make(SPIRE, suite=suite).unwrapped
    seen, _ = env.reset(options={"seed": "F0"})
    shown = {(row[0], row[6], row[7]) for row in seen["hand"][:5].tolist()}
    ids = env.ids["card"]
    assert shown <= {(ids["Strike_R"], 6, 0), (ids["Defend_R"], 0, 5), (ids["Bash"], 8, 0)}
    assert (seen["enemies"][:, 1] > 0).sum() == 2 and seen["piles"][0].sum() == 5
    results = {}
    for seed in range(6):
        *_, (seen, reward, info) = random_steps(env, seed)
        results[info["won"]] = reward, seen["run"][2]
    assert results[True][0] == pytest.approx(results[True][1] / 1000) and results[False][0] < -0.5


def test_vector_environments_have_a_mask_and_a_game_each():
    envs = gymnasium.make_vec(SPIRE, 3)
    seen, info = envs.reset(seed=0)
    seen, _, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert not info["illegal"].any() and len({each.tobytes() for each in seen["map"]}) == 3
