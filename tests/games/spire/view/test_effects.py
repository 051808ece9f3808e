import random

import pytest
from msgspec.structs import replace

from scaffolding.views import Table
from spire_mcp.bridge import commands
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.combat.orbs import Lightning
from spire_mcp.games.spire.view import Observer, changes
from spire_mcp.records import effects as fx

END = commands.End()


def of_kind(step, kind):
    return [effect for effect in step.effects if isinstance(effect, kind)]


def test_cards_drawn_created_and_exhausted_are_named():
    table = Table().fight(hand=["Pommel Strike", "Power Through", "Seeing Red"], draw=["Anger"])
    assert "Drew Anger." in table.tell(table.play_card("Pommel Strike"))
    assert "Added to hand: 2x Wound." in table.tell(table.play_card("Power Through"))
    assert "Exhausted Seeing Red." in table.tell(table.play_card("Seeing Red"))


def test_a_reshuffle_is_told_and_a_fetch_from_the_discard_pile_is_not_one():
    table = Table().fight(hand=["Headbutt", "Battle Trance"], discard=["Anger"])
    fetched = table.play_card("Headbutt")
    assert not of_kind(fetched, fx.Shuffled)
    assert "Moved Anger from discard pile to draw pile." in table.tell(fetched)
    assert "Discard pile reshuffled. Drew Anger, Headbutt." in table.tell(
        table.play_card("Battle Trance")
    )


def test_without_snapshots_the_enemy_turn_is_one_net_change():
    table = Table(dialect="stock").fight("Jaw Worm")
    assert table.tell(table.do(END)) == "Between turns, in all: your HP -11 (80->69)."


def test_the_end_of_a_round_comes_before_the_start_of_the_turn():
    table = Table().fight("Cultist", hand=["Bash", "Barricade", "Impervious"], draw=["Anger"] * 5)
    for card in ("Bash", "Barricade", "Impervious"):
        table.play_card(card)
    assert table.tell(table.do(END)).splitlines() == [
        "[0] Cultist moves: its Ritual +3.",
        "End of round: [0] Cultist Vulnerable 2->1.",
        "Start of turn: kept 30 Block.",
    ]


def test_snapshots_that_the_mod_repeats_are_told_once():
    table = Table().fight("Jaw Worm")
    ended = table.do(END)
    again = table.observer.observe(table.mod.send(commands.Look()))
    assert ended.after.moments and changes(ended.after, again) == []


def test_a_new_move_is_told_apart_from_a_weaker_one():
    table = Table().fight("Jaw Worm", hand=["Clothesline"])
    assert [
        each.new_move for each in of_kind(table.play_card("Clothesline"), fx.IntentChanged)
    ] == [False]
    table = Table().fight("Large Slime", hand=["Bludgeon+"])
    assert [each.new_move for each in of_kind(table.play_card("Bludgeon"), fx.IntentChanged)] == [
        True
    ]


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_enemies_keep_their_identity_when_the_list_shifts(dialect):
    table = Table(dialect=dialect).fight("Large Slime", hand=["Bludgeon+"])
    table.play_card("Bludgeon")
    step = table.do(END)
    assert [each.enemy.uid for each in of_kind(step, fx.EnemyLeft)] == [0]
    assert [each.enemy.uid for each in of_kind(step, fx.EnemyJoined)] == [1, 2]


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_a_thief_that_runs_off_is_not_counted_as_killed(dialect):
    table = Table(dialect=dialect).fight("Looter")
    while table.seen.combat:
        step = table.do(END)
    assert [each.escaped for each in of_kind(step, fx.EnemyLeft)] == [True]
    assert not [each for each in of_kind(step, fx.Stat) if each.enemy and each.name == "hp"]


def test_death_ends_the_fight_and_the_run():
    table = Table()
    table.game.player.hp = 3
    text = table.tell(table.fight("Jaw Worm").do(END))
    assert "[0] Jaw Worm attacks for 11: your HP -3 (3->0)" in text
    assert text.endswith("You died. The run is over.")


@pytest.mark.parametrize(
    ("encounter", "plays", "random"),
    [
        ("2 Fungi Beasts", ["Dualcast"], True),
        ("Jaw Worm", ["Dualcast"], False),
        ("2 Fungi Beasts", ["Ball Lightning"], False),
        ("2 Fungi Beasts", ["Zap", "Zap", "Zap"], True),  # The row of orbs looks the same after.
        ("2 Fungi Beasts", ["Zap", "Zap", "Strike_B"], False),
        ("2 Fungi Beasts", ["Electrodynamics", "Dualcast"], False),
    ],
)
def test_a_lightning_orb_that_strikes_at_random_is_noticed(encounter, plays, random):
    table = Table("defect").fight(encounter, hand=plays)
    step = [table.play_card(card) for card in plays][-1]
    assert bool(of_kind(step, fx.RandomHit)) == random


def test_a_picked_card_is_expected_and_a_drawn_one_is_not():
    table = Table("defect").fight(
        hand=["Hologram", "Skim"], draw=["Zap"] * 3, discard=["Leap", "Zap"]
    )
    table.play_card("Hologram")
    assert [it.expected for it in of_kind(table.pick(0), fx.CardsMoved) if it.to == "hand"] == [
        True
    ]
    assert [
        it.expected for it in of_kind(table.play_card("Skim"), fx.CardsMoved) if it.to == "hand"
    ] == [False]


def test_a_turn_begins_once_its_cards_can_be_played():
    table = Table("watcher").fight(hand=["Wireheading"], draw=["Defend_P"] * 8)
    table.play_card("Wireheading")
    assert not of_kind(table.do(END), fx.TurnBegan)
    (began,) = of_kind(table.do(commands.Proceed()), fx.TurnBegan)
    assert (began.turn, len(began.position.hand)) == (2, 5)


def test_the_order_of_the_draw_pile_in_snapshots_leaves_no_trace():
    table = Table().fight("Cultist", hand=[], draw=["Anger", "Bash", "Flex", "Havoc"] * 3)
    first = table.mod.state
    ended = table.mod.send(END)
    combat = ended.game_state.combat_state
    snapshots = [replace(it, draw_pile=it.draw_pile[::-1]) for it in combat.intermediate_states]
    combat = replace(combat, intermediate_states=snapshots, draw_pile=combat.draw_pile[::-1])
    twin = replace(ended, game_state=replace(ended.game_state, combat_state=combat))

    def after(state):
        observer = Observer()
        observer.observe(first)
        return repr(observer.observe(state, END))

    assert twin != ended and after(twin) == after(ended)


def test_random_strikes_are_noticed_when_they_happen_and_only_then(monkeypatch):
    evoked = []
    evoke = Lightning.evoke
    monkeypatch.setattr(Lightning, "evoke", lambda orb: (evoked.append(orb), evoke(orb)))
    facts = [card for card in STANDARD.cards.values() if card.color == "defect"]
    pool = [it.id for it in facts if "[Channel]" in it.text or "[Evoke]" in it.text]
    pool += ["Barrage", "Rip and Tear", "Consume", "Fission", "Capacitor", "Zap", "Dualcast"]
    strikes, wrong = 0, []
    for seed in range(40):
        rng, table = random.Random(seed), Table("defect", seed)
        table.cheat(f"relic {rng.choice(['Letter Opener', 'Anchor', 'Chemical X', 'Inserter'])}")
        hand = [rng.choice(pool) + rng.choice(["", "+"]) for _ in range(10)]
        table.fight("2 Fungi Beasts", hand=hand)
        for enemy in table.game.combat.monsters:
            enemy.hp = enemy.max_hp = 900
        for id in hand:
            table.game.player.energy = 5 if id.startswith("Meteor") else 3
            before = table.look().after.combat
            evoked.clear()
            step = table.play_card(id.rstrip("+"))
            happened = bool(evoked) and all(it.id != "Electro" for it in step.after.combat.powers)
            strikes += happened
            if happened != bool(of_kind(step, fx.RandomHit)):
                wrong.append((happened, id, [orb.id[0] for orb in before.orbs], seed))
    assert strikes > 50 and not wrong, wrong
