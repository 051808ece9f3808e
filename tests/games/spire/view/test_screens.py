import re

import pytest
from msgspec.structs import replace

from scaffolding.views import Table, shown
from spire_mcp.bridge import commands
from spire_mcp.engine.events.base import begin_event
from spire_mcp.games.spire.view import Observer
from spire_mcp.records import effects as fx


def test_a_partly_made_selection_is_seen():
    table = Table("silent").fight(hand=["Concentrate", "Dash", "Slice", "Slice", "Blur"])
    table.play_card("Concentrate")
    assert table.tell(table.pick(0)) == "Picked Dash."
    assert (
        "Concentrate: Pick 3 cards to discard. Picked so far (1): Dash.\n[0,1] Slice:" in table.text
    )


def test_the_card_that_awaits_confirmation_is_named_though_the_mod_does_not_name_it():
    table = Table()
    begin_event(table.game, "Upgrade Shrine")
    table.look()
    table.pick(0)
    assert "Bash: cost 2 Attack. Hit for 8/10. Inflict 2/3 Vulnerable." in table.text
    table.pick(9)
    assert table.text.endswith("Waiting for you to confirm the pick to upgrade: Bash")


def test_a_pick_from_the_draw_pile_does_not_show_its_order_but_a_scry_does():
    def texts(card):
        for draw in (["Anger", "Bash", "Cleave"], ["Cleave", "Anger", "Bash"]):
            table = Table().fight(hand=[card], draw=draw)
            table.play_card(card)
            yield table.text, table.tell(table.pick(0))

    assert len(set(texts("Secret Weapon"))) == 1
    assert [picked for _, picked in texts("ThirdEye")] == ["Picked Cleave.", "Picked Bash."]


def test_frozen_eye_shows_the_order():
    table = Table()
    table.cheat("relic Frozen Eye")
    table.fight(hand=[], draw=["Bash", "Anger", "Bash", "Cleave"])
    assert "Draw pile (4, top first): Cleave, Bash, Anger, Bash" in table.text


def test_runic_dome_hides_intents_even_if_the_mod_sends_them():
    table = Table().fight()
    state = table.mod.state
    assert "Intent: Attack for 11." in shown(state)
    dome = replace(state.game_state.relics[0], id="Runic Dome")
    state = replace(state, game_state=replace(state.game_state, relics=[dome]))
    assert "Intent: hidden." in shown(state)
    assert Observer().observe(state).combat.incoming == 0


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_the_memory_game_keeps_each_tile_at_its_number(dialect):
    table = Table(dialect=dialect)
    begin_event(table.game, "Match and Keep!")
    table.look()
    table.pick(0), table.pick(0)
    cards = {position: card.id for position, card in table.game.screen.board.items()}
    twin = next(at for at in range(1, 12) if cards[at] == cards[0])
    one = next(at for at in cards if cards[at] != cards[0])
    other = next(at for at in cards if cards[at] not in (cards[0], cards[one]))
    assert "Tries left: 5." in table.text

    table.pick(0)
    assert table.seen.screen.choices[0].index is None and "Tile 0 is face up" in table.text
    assert "Added to deck" in table.tell(table.pick(twin))
    assert "[0]" not in table.text and f"[{twin}]" not in table.text

    told = [
        it for at in (one, other) for it in table.pick(at).effects if isinstance(it, fx.TileShown)
    ]
    assert {(it.position, it.card) for it in told} == {(one, cards[one]), (other, cards[other])}
    assert "Tries left: 3." in table.text

    # As for a person, an earlier try is remembered or lost.
    table.pick(next(at for at in cards if at not in (0, twin, one, other)))
    assert not re.search(rf"Tile ({one}|{other}) ", table.text)


def test_an_event_shows_the_cards_that_its_options_name():
    table = Table()
    begin_event(table.game, "Golden Shrine")
    table.look()
    assert "\nRegret: Unplayable Curse. In hand at turn end:" in table.text


def test_texts_come_always_once_a_floor_or_only_if_the_prompt_lacks_them():
    def hands(policy):
        table = Table().fight("Cultist", hand=["Bash", "Dash"])
        table.view.texts = policy
        first = table.view.update(table.seen)
        table.do(commands.End())
        return [
            ("Inflict 2" in text, "+10 Block. Hit" in text)
            for text in (first, table.view.update(table.seen))
        ]

    assert hands("always") == [(True, True), (True, True)]
    assert hands("once") == [(True, True), (False, False)]
    assert hands("never") == [(False, True), (False, True)]


def test_a_figure_without_its_text_says_if_it_is_for_one_of_several_hits():
    table = Table().fight(hand=["Twin Strike", "Bash"])
    table.view.texts = "never"
    assert (
        "5 damage a hit. In all: 10 damage.\nBash: cost 2 Attack, targeted. 8 damage.\n"
        in table.text
    )


def test_piles_are_listed_when_they_changed_or_a_card_refers_to_them():
    table = Table().fight(hand=["Inflame", "Flex", "Headbutt"], draw=["Bash"], discard=["Anger"])
    assert "Draw pile (1, unordered): Bash" in table.view.update(table.seen)
    table.play_card("Inflame")
    assert table.view.update(table.seen).endswith("Draw pile (1)\nDiscard pile (1): Anger")


def test_the_map_ahead_leaves_out_what_cannot_be_reached():
    table = Table()
    list(table.play(steps=40))
    whole, ahead = table.view.map(table.seen), table.view.map(table.seen, whole=False)
    rooms = [set(re.findall(r"\((\d+,\d)\)->", text)) for text in (whole, ahead)]
    assert len(rooms[0]) == len(table.seen.map) and rooms[1] < rooms[0]
    for floor, columns in re.findall(r"\((\d+),\d\)->([\d,]+)", ahead):
        assert {f"{int(floor) + 1},{column}" for column in columns.split(",")} <= rooms[1]


def test_keys_are_noted_when_the_mod_does_not_report_them():
    table = Table()
    table.game.run.keys.clear()
    begin = table.mod.state
    game = replace(begin.game_state, keys=None)
    options = replace(game.screen_state, rest_options=["recall"], has_rested=False)
    resting = replace(game, screen_type="REST", screen_state=options)
    observer = Observer()
    observer.observe(replace(begin, game_state=resting))
    assert observer.observe(replace(begin, game_state=game), commands.Choose(0)).keys == ("ruby",)
