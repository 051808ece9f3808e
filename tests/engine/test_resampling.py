"""A resampled copy looks the same, keeps what is known, and holds no trace of what is hidden."""

import ast
import inspect
import random
import sys
from collections import defaultdict
from functools import cache

import pytest
from msgspec.structs import replace

from scaffolding.soak import snapshot
from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.adapter import screens
from spire_mcp.engine.adapter.fight import FightReport
from spire_mcp.engine.adapter.wire_items import WireItems
from spire_mcp.engine.combat import picks
from spire_mcp.engine.rooms.chests import BossChest
from spire_mcp.engine.run import fights
from spire_mcp.engine.state import Flat, Stateful
from tests.engine.run.play import choose, enter, meet, new_game

# The fields that `engine/resampling.py` draws afresh, wholly or in part, by class.
HIDDEN = {
    "Game": "seed rng",
    "Rng": "low high counter",
    "Streams": """seeds monster event merchant card treasure relic potion neow loose monster_hp
        ai shuffle card_random misc""",
    "Piles": "draw_pile",
    "Monster": "move history",
    "Enemy": "rolled_damage",
    "Run": "map colorless rarity_offset",
    "EncounterLists": "normal elites bosses",
    "RelicPools": "by_tier",
    "Reward": "cards id",
    "Chest": "gold tier",
    "BossChest": "relics",
    "ShopRoom": "shop",
    "DeadAdventurer": "loot",
    "MatchAndKeep": "board",
}
# Those that are shown, or follow from what was shown. A field counts for its class's heirs too.
KNOWN = {
    "ActionQueue": "actions",
    "ArtOfWar": "earned",
    "BossChest": "seen",
    "BossRelics": "chest relics",
    "Card": """block bottled cost cost_now damage exhaust facts free_once id magic misc
        retain_once ruleset type uid upgrades""",
    "CardOffer": "action cards skippable then",
    "CardReward": "bowl taken",
    "CentennialPuzzle": "ready",
    "ChestRoom": "is_open name",
    "Combat": """combo ending_turn extra_turn flawless fled in_play mantra_gained monsters orbs
        overkill piles played played_this_turn player plays rank steps stolen_gold
        then times_damaged turn turn_ended won""",
    "Creature": "block game gone hp max_hp powers",
    "CurlUp": "spent",
    "CursedTome": "unread",
    "Dark": "stored",
    "DeadAdventurer": "killer",
    "Deva": "energy",
    "EmotionChip": "hurt",
    "EncounterLists": "elites_met normals_met",
    "Enemy": "asleep chosen_at has_implanted in_pack spot",
    "Event": "facts hidden locked names numbers page player",
    "Falling": "cards",
    "Game": """ascension cards_made character combat deck gold gold_gained hooks in_combat
        locked observer orb_slots over player potions potions_locked relics ruleset run
        screen victory potions_at_picks witness""",
    "GridPick": "action any_number cancellable cards confirming count purpose selected then",
    "HandPick": "action count optional selected set_aside then",
    "HoveringKite": "ready",
    "Item": "card id kind price",
    "Joust": "backed",
    "Lagavulin": "asleep naps",
    "Listener": "game",
    "Looter": "loot",
    "Malleable": "first_amount",
    "MapScreen": "boss_available",
    "MatchAndKeep": "face_up last_flip seen",
    "Monster": "dead escaped facts half_dead in_fight minion",
    "Necronomicon": "ready",
    "Neow": "offers",
    "Nloth": "wanted",
    "OrangePellets": "played",
    "Orb": "combat facts",
    "Orbs": "channeled combat held slots",
    "Piles": "combat discard_pile discarded_this_turn exhaust_pile hand known_spots limbo",
    "Play": "aim card combat energy exhausts fate free piles player quiet auto echo random_target",
    "Player": "energy stance",
    "Power": "amount card damage just_applied misc name owner source",
    "Rebound": "armed",
    "RedSkull": "active",
    "Relic": "counter facts id",
    "RelicPools": "game",
    "Renewed": "full_amount",
    "RestSite": "options",
    "Reward": "gold kind link seen",
    "RewardScreen": "rewards",
    "Run": """act encounter encounters floor game keys one_time_events phase potion_luck
        profile relic_pools removals room tally unknown x y""",
    "Screen": "game under",
    "Shop": "can_remove removal_price stock",
    "ShopRoom": "seen",
    "Tally": """bosses combo elite_points flawless_bosses flawless_elites monsters overkill
        unknown_rooms""",
    "UnknownRooms": "chances events game shrines",
    "WeMeetAgain": "cards slots",
}


def heirs(kind):
    return {kind}.union(*map(heirs, kind.__subclasses__()))


@cache
def classes_in(module):
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def own_fields(kind):
    """The names that a class declares, gives a plain default, or assigns on `self`."""
    names = {
        node.attr
        for node in ast.walk(classes_in(kind.__module__)[kind.__name__])
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", "") == "self"
    }
    names |= {name for name, value in vars(kind).items() if isinstance(value, int)}
    names |= vars(kind).get("__annotations__", {}).keys()
    notes = [
        item for base in kind.__mro__ for item in vars(base).get("__annotations__", {}).items()
    ]
    constants = {name for name, note in notes if "ClassVar" in str(note)}
    return {name for name in names - constants if name.islower() and not name.startswith("__")}


def unclassified(kinds):
    def listed(kind):
        tables = (
            table.get(base.__name__, "") for table in (HIDDEN, KNOWN) for base in kind.__mro__
        )
        return set(" ".join(tables).split())

    return {kind.__name__: new for kind in kinds if (new := own_fields(kind) - listed(kind))}


def test_every_field_of_a_game_is_classed_as_known_or_hidden():
    kinds = heirs(Stateful) | heirs(Flat)
    new = unclassified(kind for kind in kinds if kind.__module__.startswith("spire_mcp.engine"))
    assert not new, f"redraw these in engine/resampling.py, or list them as known: {new}"


class Ambush(engine.Game):
    def plan(self):
        self.gold = self.trap = 3


def test_a_new_field_is_noticed():
    assert unclassified([Ambush]) == {"Ambush": {"trap"}}


def appearance(game):
    """What the mod would report, less the seed and the order of the draw pile."""
    game = game.copy()
    game.seed = 0
    things, run = WireItems(game, "plus", False), game.run
    fight = FightReport(things, False).state() if game.in_combat else None
    if fight and not game.relic("Frozen Eye"):
        fight = replace(fight, draw_pile=sorted(fight.draw_pile, key=lambda card: card.uuid))
    return (
        game.legal_actions(), screens.choices(things), screens.screen_state(things), fight,
        things.cards("deck", game.deck), things.held_relics(), things.belt(), game.gold,
        game.player.hp, run.map.rows, run.map.burning, run.encounters.bosses[0],
    )  # fmt: skip


def check(game, sample):
    other = game.resampled(sample)
    assert appearance(other) == appearance(game)
    assert snapshot(other.resampled(0)) == snapshot(game.resampled(0))


@pytest.mark.parametrize(
    ("character", "relic"),
    [
        ("ironclad", "Runic Dome"),
        ("silent", "Frozen Eye"),
        ("defect", "Toolbox"),
        ("watcher", "Prayer Wheel"),
    ],
)
def test_copies_look_the_same_and_hold_no_trace_all_through_a_run(character, relic):
    game, luck = engine.start(character, 20, 3), random.Random(0)
    game.player.gain_max_hp(5000)
    game.obtain_relic(relic)
    while game.run.floor < 24 and not game.over:
        if luck.random() < (0.03 if game.in_combat else 0.2):
            check(game, luck.randrange(1, 1000))
        game.step(luck.choice(game.legal_actions()))


def test_the_same_holds_in_every_event():
    for seed, event in enumerate(sorted(set(STANDARD.events) - {"Neow Event"})):
        game, luck = new_game("Anchor", seed=seed, act=2, gold=300), random.Random(seed)
        meet(game, event)
        for _ in range(4):
            if not game.over:
                check(game, 1)
                game.step(luck.choice(game.legal_actions()))


def variety(game, look, samples=30):
    return {repr(look(game.resampled(sample))) for sample in range(samples)}


def draw_order(game):
    return [card.uid for card in game.combat.piles.draw_pile]


def fight(encounter, *relics, **options):
    game = new_game(*relics, **options)
    fights.start(game, encounter, "normal", None)
    game.settle()
    return game


def in_room(symbol):
    game = new_game()
    enter(game, symbol)
    return game


def at_event(event, *choices):
    game = new_game()
    meet(game, event)
    choose(game, *choices)
    game.settle()
    return game


def on_screen(open_it):
    game = new_game()
    open_it(game)
    return game


def before_a_bite():
    fights = (fight("2 Louse", seed=seed) for seed in range(12))
    return next(game for game in fights if game.combat.monsters[0].move.name != "Bite")


def under_the_dome():
    game = fight("Jaw Worm", "Runic Dome")
    game.step(engine.End())
    return game


def plan_another_move(game):
    worm = game.combat.monsters[0]
    worm.history = worm.history[:-1]
    worm.intend("Thrash" if worm.move.name == "Bellow" else "Bellow")


def advance_streams(game):
    game.seed += 1
    game.rng.seeds = tuple(seed + 1 for seed in game.rng.seeds)
    for name in HIDDEN["Streams"].split()[1:]:
        getattr(game.rng, name).bits()


def change_the_act(game):
    run, lists = game.run, game.run.encounters
    run.map = run.map._replace(burning_buff=(run.map.burning_buff + 1) % 4)
    lists.bosses[1:] = lists.bosses[:0:-1]
    for hidden in (run.colorless, lists.normal, lists.elites, *run.relic_pools.by_tier.values()):
        hidden.reverse()


def change_the_cards(game):
    cards = game.screen.rewards[-1].cards
    uid, cards[0] = cards[0].uid, game.copy().new_card("Madness")
    cards[0].uid = uid
    game.run.rarity_offset -= 1


def swapped_relic(game, id):
    pool = game.run.relic_pools.by_tier[STANDARD.relics[id].tier]
    pool.append(id)
    return pool.pop(0)


def change_the_prize(game):
    prize = game.combat.then.args[1][-1]
    prize.id = swapped_relic(game, prize.id)


def change_the_boss_relics(game):
    game.screen.relics[0] = swapped_relic(game, game.screen.relics[0])


def change_the_stock(game):
    relic = next(item for item in game.screen.shop.stock if item.kind == "relic")
    relic.id, relic.price = swapped_relic(game, relic.id), 1


def change_the_board(game):
    board = game.screen.board
    place = next(place for place, card in board.items() if card.id != board[0].id)
    board[0], board[place] = board[place], board[0]
    board[0].uid, board[place].uid = board[place].uid, board[0].uid


# By the classes of HIDDEN: a game, and a change to those fields that no player could notice.
# The change does not use resampling, so it still differs if resampling leaves the field alone.
SECRETS = {
    "Game Rng Streams": (new_game, advance_streams),
    "Piles": (lambda: fight("Cultist"), lambda game: game.combat.piles.draw_pile.reverse()),
    "Monster": (under_the_dome, plan_another_move),
    "Enemy": (before_a_bite, lambda game: vars(game.combat.monsters[0]).update(rolled_damage=1)),
    "Run EncounterLists RelicPools": (new_game, change_the_act),
    "Run Reward": (lambda: on_screen(lambda game: fights.show_spoils(game, [])), change_the_cards),
    "Reward": (lambda: at_event("MindBloom", 0), change_the_prize),
    "Chest": (lambda: in_room("T"), lambda game: vars(game.screen).update(gold=1, tier="BOSS")),
    "BossChest": (lambda: on_screen(lambda game: BossChest(game).open()), change_the_boss_relics),
    "ShopRoom": (lambda: in_room("$"), change_the_stock),
    "DeadAdventurer": (lambda: at_event("Dead Adventurer"), lambda g: g.screen.loot.reverse()),
    "MatchAndKeep": (lambda: at_event("Match and Keep!", 0, 0), change_the_board),
}


def test_each_class_with_hidden_fields_has_a_secret_to_change():
    assert set(" ".join(SECRETS).split()) == HIDDEN.keys()


@pytest.mark.parametrize("classes", SECRETS)
def test_games_that_differ_only_in_a_secret_resample_alike(classes):
    start, change = SECRETS[classes]
    game, other = start(), start()
    change(other)
    assert appearance(other) == appearance(game) and snapshot(other) != snapshot(game)
    assert snapshot(other.resampled(3)) == snapshot(game.resampled(3))


def test_the_original_is_untouched_and_a_sample_repeats():
    game = fight("2 Louse")
    before = snapshot(game)
    assert snapshot(game.resampled(7)) == snapshot(game.resampled(7)) != snapshot(game.resampled(8))
    assert snapshot(game) == before


def test_futures_differ():
    def next_fight(game):
        enter(game, "M")
        return game.run.encounter

    def next_map(game):
        game.run.begin_act(2)
        return game.run.map.rows

    def second_move(game):
        game.step(engine.End())
        return game.combat.monsters[0].move.name

    game = new_game()
    assert len(variety(game, next_fight)) == len(STANDARD.acts[1].weak)
    assert len(variety(game, next_map, 5)) == 5
    assert len(variety(game, lambda copy: copy.run.encounters.next_elite())) == 3
    assert len(variety(game, lambda copy: copy.run.encounters.bosses)) == 2
    assert len(variety(game, lambda copy: copy.run.map.burning_buff)) == 4
    assert len(variety(game, lambda copy: copy.run.relic_pools.take("COMMON"))) > 10
    assert len(variety(game, lambda copy: copy.run.unknown.pick_event())) > 5
    assert len(variety(fight("Jaw Worm"), draw_order)) > 15
    assert len(variety(fight("Jaw Worm"), second_move)) == 2


def test_fights_that_were_met_still_rule_out_a_repeat():
    game = new_game()
    met = [game.run.encounters.next_normal() for _ in range(2)]
    elite = game.run.encounters.next_elite()
    others = {repr(id) for id in STANDARD.acts[1].weak if id not in met}
    assert variety(game, lambda copy: copy.run.encounters.next_normal()) == others
    assert repr(elite) not in variety(game, lambda copy: copy.run.encounters.next_elite())


def test_offers_are_hidden_until_they_are_opened():
    def stock(game):
        shop = getattr(game.screen, "shop", game.screen)
        return [(item.id, item.price) for item in shop.stock]

    game = new_game()
    enter(game, "$")
    assert len(variety(game, stock, 5)) == 5
    choose(game, "shop")
    game.step(engine.Cancel())
    assert variety(game, stock, 5) == {repr(stock(game))}

    def offer(game):
        return [card.id for card in game.screen.rewards[-1].cards]

    game = new_game()
    fights.show_spoils(game, [])
    assert len(variety(game, offer, 5)) == 5
    choose(game, "CARD")
    game.step(engine.Cancel())
    assert variety(game, offer, 5) == {repr(offer(game))}

    game = new_game()
    enter(game, "T")
    assert len(variety(game, lambda copy: (copy.screen.tier, copy.screen.gold))) > 1


def test_known_places_in_the_draw_pile_are_kept():
    game = fight("Cultist", cards=["Anger"] * 8)
    piles = game.combat.piles
    top, bottom = piles.hand[:2]
    piles.to_draw_pile(top)
    piles.to_draw_pile(bottom, "bottom")
    ends = variety(game, lambda copy: (draw_order(copy)[0], draw_order(copy)[-1]))
    assert ends == {repr((bottom.uid, top.uid))}

    picks.scry(game.combat, 3)
    game.step(engine.Proceed())
    assert variety(game, lambda copy: draw_order(copy)[-3:]) == {repr(draw_order(game)[-3:])}
    assert len(variety(game, lambda copy: draw_order(copy)[-4])) > 3

    piles.shuffle_draw_pile()
    assert len(variety(game, lambda copy: draw_order(copy)[-1])) > 3
    game.obtain_relic("Frozen Eye")
    assert variety(game, draw_order) == {repr(draw_order(game))}


def test_runic_dome_hides_the_next_move_but_not_the_past_ones():
    for relics, moves in (((), 1), (("Runic Dome",), 2)):
        game = fight("Jaw Worm", *relics)
        game.step(engine.End())
        assert len(variety(game, lambda copy: copy.combat.monsters[0].move.name)) == moves
        assert len(variety(game, lambda copy: copy.combat.monsters[0].history[:-1])) == 1


def test_a_rolled_attack_is_hidden_until_it_is_shown():
    counts = defaultdict(set)
    for seed in range(12):
        game = fight("2 Louse", seed=seed)
        rolls = variety(game, lambda copy: copy.combat.monsters[0].rolled_damage, 12)
        counts[game.combat.monsters[0].move.name == "Bite"].add(len(rolls))
    assert counts[True] == {1} and min(counts[False]) > 1


def test_a_card_that_was_turned_over_stays_and_its_partner_moves():
    game = new_game()
    event = meet(game, "Match and Keep!")
    while event.page != "board":
        choose(game, 0)
    choose(game, 0)
    seen = event.board[0].id

    def places(game):
        return [place for place, card in game.screen.board.items() if card.id == seen]

    assert variety(game, lambda copy: (places(copy)[0], len(places(copy)) % 2)) == {"(0, 0)"}
    assert len(variety(game, places)) > 5
    assert len(variety(game, lambda copy: sorted(c.id for c in copy.screen.board.values()))) > 20
