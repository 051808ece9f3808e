import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spire_mcp.bridge import commands, wire
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.adapter.channel import EmbeddedGame
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.events.base import begin_event
from tests.engine.adapter.runs import do, in_fight, random_lines, refusal

CHARACTERS = ["ironclad", "silent", "defect", "watcher"]
IN_A_FIGHT = "Possible commands: [play, end, potion, key, click, wait, state]"


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("", f"Invalid command: . {IN_A_FIGHT}"),
        ("Choose 0", f"Invalid command: choose. {IN_A_FIGHT}"),
        ("start ironclad", f"Invalid command: start. {IN_A_FIGHT}"),
        ("play", 'Argument missing in command "play".'),
        ("PLAY  x", 'Invalid argument x in command "play x".'),
        ("play 0", 'Index 10 out of bounds in command "play 0"'),
        ("play 1 1", 'Index 1 out of bounds in command "play 1 1"'),
        ("play 3", "Selected card requires an enemy target."),
        ("potion use 1", "No potion in the selected slot."),
        ("potion discard 3", "Potion index out of bounds."),
        (
            "potion use 0",
            'Argument missing in command "potion use 0". Selected potion requires a target.',
        ),
        ("wait -1", 'Index -1 out of bounds in command "wait -1"'),
        ("key escape", 'Invalid argument escape in command "key escape".'),
        ("click middle 1 1", 'Invalid argument middle in command "click middle 1 1".'),
        ("relic Nothing", 'Invalid argument nothing in command "relic nothing".'),
        ("floor 5", 'Invalid argument 5 in command "floor 5".'),
        ("end" + " " * 1000, "The command is longer than 1000 characters."),
    ],
    ids=lambda text: text[:16],
)
def test_errors_are_worded_as_the_mod_words_them(line, error):
    assert refusal(in_fight("potion Fire Potion"), line) == error


def test_the_menu():
    assert Mod("stock").state.available_commands == ("start", "state")
    mod = Mod("plus")
    assert mod.state.available_commands == ("start", "continue", "state")
    assert refusal(mod, "start silent 21") == 'Index 21 out of bounds in command "start silent 21"'
    assert "Invalid argument A-B" in refusal(mod, "start silent 0 a-b")
    assert "Invalid command: maxhp" in refusal(mod, "maxhp 5")
    game = do(mod, "START THE_SILENT 20 4JHCYD0W6ETVW")
    assert (game.character, game.seed) == ("THE_SILENT", -3047511808784702860)
    assert do(Mod(), "start defect").seed != do(Mod(), "start defect").seed


def test_keys_press_buttons_and_the_rest_changes_nothing():
    mod = in_fight()
    before = do(mod, "state")
    assert do(mod, "wait 5", "key map", "key confirm 3", "click left 9.5 20") == before
    assert do(mod, "key end_turn").combat_state.turn == 2


def test_the_stock_mod_lacks_what_the_fork_adds():
    plus, stock = (wire.encode(in_fight(dialect=name).answer("end")) for name in ("plus", "stock"))
    for key in (b"description", b"stance", b'"uid"', b"intermediate_states", b"has_emerald_key"):
        assert key in plus
        assert key not in stock
    assert "Invalid command: maxhp" in refusal(in_fight(dialect="stock"), "maxhp 5")


def test_gifts():
    mod = Mod()
    do(mod, "start ironclad 0 1", "maxhp 20", "relic anchor", "potion Explosive Potion")
    game = do(mod, "card Searing Blow 3", "card Bash 2", "card Burn 1", "keys ruby")
    assert (game.current_hp, game.max_hp, game.relics[-1].id) == (100, 100, "Anchor")
    assert [card.name for card in game.deck[-3:]] == ["Searing Blow+3", "Bash+", "Burn"]
    assert (game.potions[0].id, game.potions[0].requires_target) == ("Explosive Potion", False)
    assert game.keys == wire.Keys(ruby=True, emerald=False, sapphire=False)
    do(mod, "relic Sozu")
    assert "a relic forbids potions" in refusal(mod, "potion Fire Potion")


@pytest.mark.parametrize(("act", "boss_floor"), [(2, 33), (3, 50), (4, 55)])
def test_jumping_from_a_fight_to_a_boss(act, boss_floor):
    mod = in_fight()
    game = do(mod, f"act {act}")
    assert (game.act, game.floor, game.screen_type) == (act, 17 * (act - 1), "MAP")
    game = do(mod, f"floor {boss_floor}", "choose boss")
    assert (game.floor, game.room_type) == (boss_floor, "MonsterRoomBoss")


def test_a_description_in_hand_has_the_current_figures():
    game = do(in_fight("relic Vajra"), "state")
    in_hand = next(card for card in game.combat_state.hand if card.name == "Strike")
    in_deck = next(card for card in game.deck if card.uuid == in_hand.uuid)
    assert in_hand.description == in_deck.description.replace("6", "7") != in_deck.description


def test_runic_dome_hides_the_next_move_but_not_the_last():
    cultist = do(in_fight("relic Runic Dome"), "end").combat_state.monsters[0]
    assert (cultist.intent, cultist.move_id, cultist.move_adjusted_damage) == ("NONE", None, None)
    assert cultist.last_move_id == 3


def test_snapshots_around_a_hit_last_until_the_next_action():
    mod = in_fight()
    hits = do(mod, "play 3 0", "state", "wait 1").combat_state.action_snapshots
    assert [(hit.label, hit.monsters[0].current_hp) for hit in hits] == [
        ("pre_damage", 54),
        ("post_damage", 48),
    ]
    assert do(mod, "play 1").combat_state.action_snapshots is None


def test_snapshots_between_turns():
    mod = in_fight()
    fight = do(mod, "end", "end", "state").combat_state
    assert [(each.label, each.player.current_hp) for each in fight.intermediate_states] == [
        ("post_player_turn", 80),
        ("pre_monster_block_reset", 80),
        ("monster_block_reset", 80),
        ("pre_monster_turn", 80),
        ("post_monsters", 74),
        ("player_turn_start", 74),
        ("post_block_reset", 74),
        ("pre_round_end_queue", 74),
        ("pre_player_turn", 74),
    ]
    assert fight.action_snapshots is None
    assert do(mod, "wait 1").combat_state.intermediate_states is None


def test_a_revival_in_the_enemy_turn_is_in_the_snapshots():
    mod = in_fight("potion FairyPotion")
    mod.session.game.player.hp = 1
    snapshots = do(mod, "end", "end").combat_state.intermediate_states
    deaths = {each.label: each.player.current_hp for each in snapshots if "death" in each.label}
    assert deaths == {"player_death": 0, "post_player_death": 24}


def test_a_fight_that_ends_between_turns_hands_its_snapshots_on():
    mod = in_fight("relic Bronze Scales")
    mod.session.game.combat.monsters[0].hp = 3
    game = do(mod, "end", "end")
    assert game.combat_end_intermediates[-1].label == "pre_monster_turn"
    assert [(each.name, each.dead) for each in game.combat_end_monsters] == [("Cultist", True)]
    assert do(mod, "choose gold").combat_end_monsters is None


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_match_and_keep(dialect):
    mod = Mod(dialect)
    do(mod, "start ironclad 0 1")
    begin_event(mod.session.game, "Match and Keep!")
    board = mod.session.game.screen.board
    other = next(at for at in range(11, 0, -1) if board[at].id != board[0].id)
    game = do(mod, "wait 1", "choose 0", "choose 0", "choose card0")
    if dialect == "plus":
        assert game.choice_list[:2] == [board[0].facts.name.lower(), "card1"]
        assert do(mod, "choose 0") == game
    else:
        assert game.choice_list == [f"card{at}" for at in range(1, 12)]
    game = do(mod, f"choose card{other}")
    if dialect == "plus":
        assert game.choice_list == [f"card{at}" for at in range(12)]
        assert game.screen_state.last_flip == wire.Flip(other, board[other].facts.name)
    else:
        assert game.choice_list[other] == board[other].id.lower()


def test_uuids_repeat_with_the_seed_and_show_no_order():
    first, again, other = (
        [card.uuid for card in do(Mod(), f"start ironclad 0 {seed}").deck] for seed in "112"
    )
    assert first == again != sorted(first)
    assert len({*first, *other}) == 20


@pytest.mark.parametrize("character", CHARACTERS)
def test_whatever_a_message_offers_is_accepted_and_survives_json(character):
    mod = Mod()
    do(mod, f"start {character} 0 7", "maxhp 3000")
    screens = set()
    for number, line in enumerate(random_lines(mod, 7, limit=1200)):
        state = mod.answer(line)
        assert isinstance(state, wire.State), (line, state)
        screens.add(state.game_state.screen_type)
        if number % 10 == 0:
            assert wire.encode(wire.decode(wire.encode(state))) == wire.encode(state)
    assert len(screens) >= 6


WORDS = "play choose potion use discard end key click wait card relic act floor keys maxhp 0 1 -1 2"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=4)))
def test_any_line_gets_an_answer(lines):
    mod = in_fight("potion Fire Potion")
    for words in lines:
        assert wire.decode(wire.encode(mod.answer(" ".join(words)))).ready_for_command


@pytest.mark.anyio
async def test_the_channel_reuses_what_has_not_changed():
    channel = EmbeddedGame()
    for command in (commands.Start("ironclad", 0, 1), commands.Look()):
        await channel.send(command)
    channel.cheat("act 2")
    first = (await channel.send(commands.Choose(0))).game_state
    second = (await channel.send(commands.End())).game_state
    for part in ("map", "deck", "relics", "potions"):
        assert getattr(first, part) is getattr(second, part)
    refused = await channel.send(commands.Play(8))
    assert refused.error == 'Index 9 out of bounds in command "play 9"'


def test_every_description_is_plain_text():
    things = in_fight().session._items
    game = things.game
    shown = [
        things.card(game.new_card(id, upgrades)) for id in STANDARD.cards for upgrades in (0, 1)
    ]
    shown += [things.offered_relic(id) for id in STANDARD.relics]
    shown += [things._powers[id, None, 2, None, None, None] for id in STANDARD.powers]
    for thing in shown:
        assert thing.description, thing
        assert not re.search(r"[\[\]{}]|None", thing.description), thing


def at_a_pick(dialect):
    mod = in_fight(dialect=dialect)
    mod.session.game.potions[:2] = "GamblersBrew", "Fire Potion"
    mod.session.wait()
    do(mod, "potion use 0")
    return mod


def test_only_the_stock_mod_takes_a_potion_during_a_pick():
    assert "selection screen" in refusal(at_a_pick("plus"), "potion use 1 0")
    mod = at_a_pick("stock")
    assert do(mod, "potion use 1 0").combat_state.monsters[0].current_hp == 54
    assert do(mod, "confirm").combat_state.monsters[0].current_hp == 34


@pytest.mark.parametrize(
    ("floor", "room", "node"), [(17, "EmptyRoom", (0, -1)), (34, "TreasureRoomBoss", (-1, 15))]
)
def test_the_first_map_of_an_act(floor, room, node):
    mod = Mod()
    do(mod, "start ironclad 0 1", *["relic vajra"] * 99, "maxhp 999", *["act 2"] * (floor > 17))
    for line in random_lines(mod, 1):
        if (game := do(mod, line)).screen_type == "MAP" and game.floor >= floor:
            break
    here = game.screen_state.current_node
    assert (game.floor, game.room_type, (here.x, here.y)) == (floor, room, node)
