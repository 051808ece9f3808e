import pytest

from spire_mcp.bridge.recording.compare import first_difference
from spire_mcp.engine.adapter.mod import Mod
from tests.engine.adapter.runs import do, in_fight, random_lines, refusal


def resumed(mod):
    mod.relaunch()
    return do(mod, "continue ironclad")


def test_a_fight_starts_again_from_its_first_turn():
    mod = in_fight("relic Anchor")
    opening = do(mod, "state")
    do(mod, "play 3 0", "end", "end")
    assert resumed(mod) == opening


def test_a_won_fight_resumes_at_its_untouched_rewards():
    mod = in_fight("potion Fire Potion")
    rewards = do(mod, *["potion use 0 0", "potion Fire Potion"] * 2, "potion use 0 0")
    assert do(mod, "choose gold", "proceed").gold > rewards.gold
    assert resumed(mod) == rewards


def test_neows_blessing_is_kept_once_given():
    mod = Mod()
    start = do(mod, "start ironclad 0 11")
    do(mod, "choose talk")
    assert resumed(mod) == start
    blessed = do(mod, "choose talk", "choose 2")
    do(mod, "choose leave")
    assert resumed(mod) == blessed
    assert blessed.gold == 349


def test_a_save_in_a_folder_outlasts_the_process_but_not_the_run(tmp_path):
    mod = Mod(rng="rngfix", saves=tmp_path)
    do(mod, "start ironclad 0 5")
    for line in random_lines(mod, 5):
        floor = mod.state.game_state.floor
        game = do(mod, line)
        if game.floor > floor:
            resumed_elsewhere = Mod(saves=tmp_path).answer("continue ironclad")
            assert first_difference(mod.state, resumed_elsewhere) is None
    assert game.floor > 2
    assert not mod.answer("proceed").in_game
    assert refusal(mod, "continue ironclad") == "No save file found for IRONCLAD"


@pytest.mark.parametrize(
    ("old", "new"), [(b"{", b"?"), (b'"index":0', b'"index":9'), (b'"version":1', b'"version":2')]
)
def test_a_damaged_save_is_refused_and_kept(tmp_path, old, new):
    in_fight(saves=tmp_path)
    file = tmp_path / "IRONCLAD.autosave"
    file.write_bytes(damaged := file.read_bytes().replace(old, new))
    assert refusal(Mod(saves=tmp_path), "continue ironclad") == "No save file found for IRONCLAD"
    assert file.read_bytes() == damaged
