"""What the real game has sent."""

import random
from statistics import median

import pytest
from msgspec.structs import replace

from scaffolding.leaks import leaks
from scaffolding.ledger import unexplained
from scaffolding.views import reskin, shown
from spire_mcp.bridge import commands, wire
from spire_mcp.games.spire.view import Observer, View, changes
from tests.bridge.playback import Playback
from tests.games.spire.view.real_states import recorded_states, single_states
from tests.needs import real_data


@pytest.fixture(scope="module")
def recorded():
    return [state for file in recorded_states("r*/*.jsonl.xz") for state in file]


@pytest.fixture(scope="module")
def states(recorded):
    return [*map(wire.decode, single_states()), *recorded]


def test_every_state_offers_a_way_forward_or_says_what_to_do(states):
    assert len(states) > 1500
    for state in states:
        seen, text = Observer().observe(state), shown(state)
        screen = seen.screen
        if screen.kind == "unsupported":
            assert "Ask the person at the game" in text
        elif screen.kind != "menu" and state.ready_for_command:
            offered = any(choice.index is not None for choice in screen.choices)
            assert offered or screen.can_proceed or screen.can_cancel or screen.kind == "combat"


def test_choices_are_numbered_as_the_mod_numbers_them(recorded):
    for state in recorded:
        listed = (state.game_state.choice_list if state.game_state else None) or ()
        indices = [choice.index for choice in Observer().observe(state).screen.choices]
        assert sorted(at for at in indices if at is not None) == list(range(len(listed)))


def test_all_that_a_player_sees_is_in_the_view():
    for file in single_states():
        state = wire.decode(file)
        observer = Observer()
        seen, game = observer.observe(state), state.game_state
        view = View(reskin("none"), observer.modded)
        text = view.state(seen)
        assert f"HP {game.current_hp}/{game.max_hp}" in text and f"Gold {game.gold}." in text
        assert (len(seen.deck), len(seen.relics)) == (len(game.deck), len(game.relics))
        names = [label.name for label in (*view.card_labels(seen.deck), *view.choice_labels(seen))]
        names += [view.name("relic", relic.id) for relic in seen.relics]
        names += [view.name("potion", potion.id) for potion in seen.potions]
        if combat := seen.combat:
            hand = combat.hand if seen.screen.kind != "hand_select" else ()
            for pile in (hand, combat.draw, combat.discard, combat.exhaust):
                names += [label.name for label in view.card_labels(pile)]
            for monster in game.combat_state.monsters:
                if not monster.is_gone and monster.current_hp:
                    names.append(f"HP {monster.current_hp}/{monster.max_hp}")
            for powers in (combat.powers, *(enemy.powers for enemy in combat.enemies)):
                names += [view.name("power", power.id) for power in powers]
        assert [name for name in names if name not in text] == []


def test_the_median_view_is_short():
    # benchmarks/state_tokens.py counts tokens; here they come to about one for 3 characters.
    assert median(len(shown(wire.decode(file))) for file in single_states()) < 1000


@pytest.mark.parametrize("skin", ["themed", "random"])
def test_no_real_name_is_shown(states, skin):
    assert leaks("\n".join(shown(state, skin) for state in states)) == []


def test_hidden_information_changes_nothing(states):
    rng, changed = random.Random(0), 0
    for state in states:
        game = state.game_state
        if not game or any(relic.id == "Frozen Eye" for relic in game.relics):
            continue
        game = replace(game, seed=rng.getrandbits(63))
        if combat := game.combat_state:
            monsters = [
                replace(each, move_id=99, move_base_damage=77, last_move_id=5)
                for each in combat.monsters
            ]
            draw = rng.sample(combat.draw_pile, len(combat.draw_pile))
            changed += draw != list(combat.draw_pile)
            game = replace(game, combat_state=replace(combat, draw_pile=draw, monsters=monsters))
        assert Observer().observe(replace(state, game_state=game)) == Observer().observe(state)
    assert changed > 400


def test_a_game_in_chinese_is_shown_in_our_words(states):
    foreign = [
        state
        for state in states
        if state.game_state and not all(card.name.isascii() for card in state.game_state.deck)
    ]
    assert len(foreign) > 30
    for state in foreign:
        # Only an event's prose, for which the mod gives no ids, stays as the game wrote it.
        assert shown(state).isascii() or state.game_state.screen_type == "EVENT"


@pytest.mark.anyio
async def test_effects_add_up_over_the_recordings():
    steps = 0
    for path in real_data("recordings/*.jsonl.xz"):
        playback, observer, before = Playback(path), Observer(), None
        view = View(reskin("themed"), observer.modded)
        while command := playback.upcoming:
            action = command if isinstance(command, commands.Action) else None
            seen = observer.observe(await playback.send(command), action)
            effects = changes(before, seen, action)
            if before and "menu" not in (before.screen.kind, seen.screen.kind):
                assert not unexplained(before, effects, seen), path.name
                steps += 1
            assert not leaks(view.effects(effects))
            before = seen
    assert steps > 1200
