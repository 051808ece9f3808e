"""Situations for tests, set up on the engine as a run starts. Things are given by game id."""

from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.monsters.encounters import spawn
from spire_mcp.engine.run import fights, travel
from spire_mcp.engine.run.rewards import Reward, RewardScreen
from tests.engine.fights import Dummy


def _cards(game, ids):
    return [game.new_card(id.rstrip("+"), id.count("+")) for id in ids]


def _equip(staged, relics=(), potions=(), cards=(), gold=None, hp=None):
    game = staged.game
    for line in (*(f"relic {id}" for id in relics), *(f"card {id}" for id in cards)):
        staged.cheat(line)
    game.potions[: len(potions)] = potions
    game.gold = game.gold if gold is None else gold
    game.player.hp = hp or game.player.hp
    return game


def fight(hand=(), draw=(), discard=(), exhaust=(), *, enemies=1, energy=3, then=None, **held):
    """`enemies` is a number of dummies with 100 HP that hit for 5, or an encounter."""

    def stage(staged):
        game = _equip(staged, **held)
        run = game.run
        run.room, run.x, run.y = "MonsterRoom", run.map.rows[0][0].x, 0
        named = isinstance(enemies, str)
        monsters = spawn(game, enemies) if named else [Dummy(game, 5) for _ in range(enemies)]
        combat = Combat(game)
        combat.start(monsters, lambda: fights._after_monsters(game))
        game.settle()
        piles = combat.piles
        piles.hand[:], piles.draw_pile[:] = _cards(game, hand), _cards(game, draw)
        piles.discard_pile[:], piles.exhaust_pile[:] = _cards(game, discard), _cards(game, exhaust)
        game.player.energy = energy
        if then:
            then(game)

    return stage


def weaken(*hps):
    def then(game):
        for monster, hp in zip(game.combat.monsters, hps, strict=False):
            monster.hp = hp

    return then


def room(symbol, then=None, **held):
    """A shop ($), a rest site (R) or a chest (T), on floor 1."""

    def stage(staged):
        game = _equip(staged, **held)
        travel.enter_node(game, game.run.map.rows[0][0]._replace(symbol=symbol))
        if then:
            then(game)

    return stage


def event(id, **held):
    def stage(staged):
        room("R", **held)(staged)
        staged.game.run.room = "EventRoom"
        begin_event(staged.game, id)

    return stage


def rewards(*offers, **held):
    """Each offer is a list of cards, or the kind and id of another reward, or an amount of gold."""

    def stage(staged):
        room("R", **held)(staged)
        game = staged.game
        game.run.room, game.run.phase = "MonsterRoom", "COMPLETE"
        game.screen = RewardScreen(game, [_reward(game, offer) for offer in offers])

    return stage


def _reward(game, offer):
    if isinstance(offer, list):
        return Reward("CARD", cards=_cards(game, offer))
    return Reward("GOLD", gold=offer) if isinstance(offer, int) else Reward(*offer)


def play(card, target=None, **more):
    return "play_card", {"card_name": card, **more} | (
        {} if target is None else {"enemy_index": target}
    )


def end(energy=0, **more):
    return "end_turn", {"expected_energy_remaining": energy, **more}


def pick(name, **more):
    return "choose_by_name", {"name": name, **more}


def number(index):
    return "choose_by_index", {"choice_index": index}


def names(things):
    return [thing["name"] for thing in things]
