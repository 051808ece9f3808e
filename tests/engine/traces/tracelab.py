"""The `tracelab` format: every action with ordered piles and stream counters, but no picks."""

from collections import Counter
from functools import partial
from itertools import pairwise

from spire_mcp.engine import Choose, DiscardPotion, End, Play, UsePotion
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.rooms.chests import BossRelics, Chest
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run.rewards import CardReward, RewardScreen
from spire_mcp.engine.run.travel import MapScreen
from tests.engine.fights import ids
from tests.engine.traces.search import (
    Step,
    after,
    differing,
    expect_discards,
    read,
    settled,
)  # fmt: skip
from tests.engine.traces.unlocks import follow_on_any_profile
from tests.engine.traces.unlogged import reach

RUN_STREAMS = ("card", "event", "merchant", "monster", "potion", "relic", "treasure")
FLOOR_STREAMS = {
    "ai": "ai", "cardRandom": "card_random", "misc": "misc", "monsterHp": "monster_hp",
    "shuffle": "shuffle",
}  # fmt: skip
MAX_QUEUED = 3
LASTING = ("max_hp", "deck", "relics", "potions", "gold")


def replay(path):
    header, records = _whole_run(path)
    steps = []
    if "autoplay" in header["caveats"]:
        records = _first_fight(records)
        steps.append(Step("the start", 0, _lose_first_encounter, lambda game: {}))
    last_blows = {
        record["floor"]: record["post"] for record in records if record["phase"] == "COMBAT"
    }
    for record in records:
        # The state after a fight's last action was taken while the fight was winding down.
        record["ends_fight"] = record["post"] == last_blows.get(record["floor"])
    for one, other in pairwise(records):
        if one["post"] == other["post"]:
            one["shares_state"] = other["shares_state"] = True
    steps += [
        Step(
            f"floor {record['floor']}, action {record['idx']} {record['action']}",
            record["floor"],
            partial(_moves, record),
            partial(_differences, record, records[index + 1 : index + 1 + MAX_QUEUED]),
            partial(_agrees_in_full, record),
        )
        for index, record in enumerate(records)
    ]
    return follow_on_any_profile(header, steps, "locked according" in header["caveats"])


def _whole_run(path):
    """A run resumed from a save begins with the other file of its seed, up to that save."""
    header, records = read(path)
    resumed = any(record.get("type") == "RESUME" for record in records)
    records = [
        record for record in records if "post" in record and record["action"].get("hand_idx") != -1
    ]
    if resumed:
        _, before = _whole_run(path.with_name(path.name.replace("-2.", ".")))
        floor = records[0]["floor"]
        kept = [r for r in before if r["floor"] < floor]
        records = kept + [r for r in before if r["floor"] == floor][:1] + records
    return header, records


def _first_fight(records):
    """The recorder's own bot logs Neow in one step, and skips the rooms after its first fight."""
    fight = [r for r in records if r["floor"] == 1 and r["phase"] == "COMBAT"]
    return [r for r in fight if r["action"]["type"] != "END_TURN" or _anyone_alive(r)]


def _lose_first_encounter(game):
    """In every log of that bot, its way of starting a run uses up the first encounter."""
    game.run.encounters.normal.pop(0)
    skipped_neow = game.copy()
    skipped_neow.run.leave_room()
    return [game, skipped_neow]


def _anyone_alive(record):
    return not all(enemy["dead"] for enemy in record["post"]["enemies"])


# Actions


def _moves(record, game):
    if _may_do_nothing(record, game):
        yield game
    expect_discards(game, record["post"]["piles"]["discard"])
    yield from reach(partial(_attempt, record), game)


def _attempt(record, game):
    logged = _logged_action(game, record["action"])
    if logged not in game.legal_actions():
        return []
    if record["action"]["type"] == "PATH":
        return _climb(game, logged)  # A picker at the start of a fight waits for the next state.
    return [_with_discovery_draws(each, record) for each in settled(after(game, logged))]


def _climb(game, action):
    """The log has no clock, so the event that needs 800 seconds of play may have been left out."""
    games = [after(game, action)]
    if game.run.act == 3 and "SecretPortal" in game.run.one_time_events:
        early = game.copy()
        place = early.run.one_time_events.index("SecretPortal")
        early.run.one_time_events.pop(place)
        early.step(action)
        early.run.one_time_events.insert(place, "SecretPortal")
        games.append(early)
    return games


def _may_do_nothing(record, game):
    action = record["action"]
    if action["type"] in ("PLAY_CARD", "END_TURN"):
        return "shares_state" in record  # Plays and ends of turn that effects cause are logged too.
    if action["type"] == "SHOP_REMOVE":
        return record["screen"] == "SHOP"  # A click on a removal that costs too much.
    if action.get("reward_type") == "POTION":
        return None not in game.potions  # A click with a full belt.
    # Of a linked relic and key, the one forfeited is logged as taken too.
    linked = action.get("reward_type") in ("RELIC", "SAPPHIRE_KEY")
    return linked and game.run.room == "TreasureRoom"


def _logged_action(game, action):
    screen, kind = game.screen, action["type"]
    target = action.get("target", -1)
    if kind == "DISCARD_POTION":
        return DiscardPotion(action["slot"])
    if kind == "USE_POTION":
        aimed = UsePotion(action["slot"], target)
        return aimed if aimed in game.legal_actions() else UsePotion(action["slot"])
    if kind == "END_TURN":
        return End()
    if kind == "PLAY_CARD" and game.in_combat:
        return _play(game, action)
    options = _options(screen, kind)
    if kind in ("NEOW", "EVENT_CHOICE") and isinstance(screen, Event) and screen.options():
        enabled = [i for i, option in enumerate(screen.options()) if not option.disabled]
        options, wanted = enabled, action["choice"]
    elif kind == "PATH":
        wanted = action.get("x", next(iter(options), None))
    elif kind == "REWARD_TAKE":
        wanted = (action["reward_type"], action["id"])
    elif kind == "CAMPFIRE":
        wanted = action["choice"].lower()
    else:
        wanted = action.get("card_id") or action.get("relic_id") or action.get("potion_id")
    return Choose(options.index(wanted)) if wanted in options else None


def _options(screen, kind):
    """The screen's choices, in the terms of this kind of action."""
    if kind == "PATH" and isinstance(screen, MapScreen):
        return [node.x for node in screen.next_nodes]
    if kind == "REWARD_TAKE" and isinstance(screen, RewardScreen):
        return [(reward.kind, reward.id) for reward in screen.rewards]
    if kind == "CARD_REWARD" and isinstance(screen, CardReward):
        return [card.id for card in screen.cards]
    if kind == "CAMPFIRE" and isinstance(screen, RestSite):
        return screen.choices()
    if kind == "CHEST_OPEN" and isinstance(screen, Chest):
        return [None] * len(screen.choices())
    if kind == "BOSS_RELIC" and isinstance(screen, BossRelics):
        return screen.relics
    if kind.startswith("SHOP_") and isinstance(screen, Shop):
        by_name = {item.name: item.id for item in screen.stock}
        return [by_name.get(name) for name in screen.choices()]
    return []


def _play(game, action):
    hand, index = game.combat.piles.hand, action["hand_idx"]
    if "card_id" in action:
        # The index is from the moment of the click, when earlier plays may have been waiting.
        wanted = (action["card_id"], action["upgrades"])
        places = [i for i, card in enumerate(hand) if (card.id, card.upgrades) == wanted]
        index = min(places, key=lambda place: abs(place - index), default=len(hand))
    if index >= len(hand):
        return None
    return Play(index, action["target"] if hand[index].facts.target == "enemy" else None)


def _with_discovery_draws(game, record):
    """The real game draws for a discovery on every frame, so the count is taken from the log."""
    action = record["action"]
    source = action.get("potion_id") or action.get("card_id")
    if source in ("Discovery", "AttackPotion", "SkillPotion", "PowerPotion", "ColorlessPotion"):
        game.rng.card_random.skip_to(record["post"]["rng"]["cardRandom"])
    return game


# States


def _differences(record, following, game):
    logged = _logged_state(record)
    _restore_hand_order(game, logged["hand"])
    actual = _state(game)
    kind = record["action"]["type"]
    fighting = record["phase"] == "COMBAT"
    if fighting and kind != "PATH" and actual["exhaust"] - logged["exhaust"]:
        # This pile only grows, so it rules out a wrong pick at once.
        return {} if record["ends_fight"] else differing(logged, actual)
    if following and following[0]["post"] == record["post"]:
        keys = ()
    elif kind == "PATH":
        keys = LASTING if fighting else (*LASTING, "hp", "counters", *RUN_STREAMS)
    elif fighting and not record["ends_fight"] and kind in ("PLAY_CARD", "END_TURN", "USE_POTION"):
        keys = logged
    else:
        keys = ()
    found = differing({key: logged[key] for key in keys if key in logged}, actual)
    # Actions taken in quick succession were all logged with the state after the last of them.
    behind = "energy" in found or len(actual["hand"]) != len(logged["hand"])
    if found and behind and following and game.in_combat and kind != "PATH":
        later = [_differences(record, following[1:], each) for each in _moves(following[0], game)]
        return min([found, *later], key=len)
    return found


def _agrees_in_full(record, game):
    return game.in_combat and not differing(_logged_state(record), _state(game))


def _restore_hand_order(game, logged):
    """A person can pick a card and put it back, which moves it; the mod's commands cannot."""
    hand = game.combat.piles.hand
    if getattr(game.combat, "picked_from_hand", False) and sorted(ids(hand)) == sorted(logged):
        game.combat.picked_from_hand = False
        hand[:] = [hand.pop(ids(hand).index(id)) for id in logged]


def _logged_state(record):
    post = record["post"]
    player = post["player"]
    state = {key: player[key] for key in ("hp", "max_hp", "block", "energy", "stance", "gold")}
    state["powers"] = [(power["id"], power["amt"]) for power in player["powers"]]
    state["enemies"] = [
        (
            enemy["id"], enemy["hp"], enemy["max_hp"], enemy["block"], enemy["move_history"],
            [(power["id"], power["amt"]) for power in enemy["powers"]],
        )
        for enemy in post["enemies"]
        if not enemy["dead"]
    ]  # fmt: skip
    state["relics"] = [relic["id"] for relic in post["relics"]]
    state["counters"] = [relic["counter"] for relic in post["relics"]]
    state["potions"] = post["potions"]
    if "deck" in record:
        state["deck"] = record["deck"]
    # The game exhausts ethereal cards in an unseeded order.
    state |= post["piles"] | {"exhaust": Counter(post["piles"]["exhaust"])}
    return state | {key: n for key, n in post["rng"].items() if key != "map"}


def _state(game):
    player, piles = game.player, game.combat.piles
    return {
        "hp": player.hp,
        "max_hp": player.max_hp,
        "block": player.block,
        "energy": player.energy,
        "stance": player.stance.id,
        "gold": game.gold,
        "powers": [(power.id, power.amount) for power in player.powers],
        "enemies": [
            (
                enemy.id, enemy.hp, enemy.max_hp, enemy.block, list(enemy.history),
                [(power.id, power.amount) for power in enemy.powers],
            )
            for enemy in game.combat.monsters
            if enemy.in_fight
        ],
        "relics": [relic.id for relic in game.relics],
        "counters": [relic.counter for relic in game.relics],
        "potions": [id or "Potion Slot" for id in game.potions],
        "deck": ids(game.deck),
        "hand": ids(piles.hand),
        "draw_ordered": ids(piles.draw_pile),
        "discard": ids(piles.discard_pile),
        "exhaust": Counter(ids(piles.exhaust_pile)),
        **{name: getattr(game.rng, name).counter for name in RUN_STREAMS},
        **{name: getattr(game.rng, ours).counter for name, ours in FLOOR_STREAMS.items()},
    }  # fmt: skip
