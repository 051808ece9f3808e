"""The `runlogger` format: every decision, each followed by a reduced state."""

from functools import partial
from itertools import pairwise

from spire_mcp import engine
from spire_mcp.engine import Choose, End, Play, Proceed
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run.rewards import RewardScreen
from tests.engine.fights import ids
from tests.engine.traces.search import Step, after, differing, follow, read
from tests.engine.traces.unlogged import reach

# The state after one of these may already show the next click.
RUSHED = ("action:buy", "action:open_chest", "action:select_boss_relic")


def replay(path):
    header, (run, *records) = read(path)
    profile = engine.Profile(
        short_neow=run["is_mini_blessing"], final_act=run["unlocks"]["final_act"]
    )
    game = engine.start("ironclad", header["ascension"], header["seed"], profile=profile)
    steps, floor = [], 0
    records = [record for record in records if record["_type"] != "state:act"]
    for record, following in pairwise([*records, {}]):
        floor = following.get("floor", floor)
        if record["_type"].startswith("action:"):
            moves = partial(reach, partial(_attempt, record))
            state = {} if record["_type"] in RUSHED else following
            steps.append(Step(str(record), floor, moves, partial(_differences, state)))
    return follow([game], steps)


def _attempt(record, game):
    """The games after the logged action, or none if it cannot be taken on this screen."""
    kind, screen = record["_type"].removeprefix("action:"), game.screen
    choices = screen.choices()
    if kind == "play_card" and game.in_combat:
        actions = [Play(record["card_index"], record.get("target_index"))]
    elif kind == "end_turn" and game.in_combat:
        actions = [End()]
    elif kind == "select_dialog" and screen.type == "EVENT":
        actions = [Choose(record["index"])]
    elif kind == "select_map" and screen.type == "MAP":
        actions = [Choose(0 if screen.boss_available else choices.index(f"x={record['x']}"))]
    elif kind == "select_reward" and isinstance(screen, RewardScreen):
        actions = [Choose(choices.index(record["reward"]))]
        actions += [Choose(record["card_index"])] if "card" in record else []
    elif kind == "open_chest" and choices == ["open"]:
        actions = [Choose(0)]
    elif kind == "buy" and isinstance(screen, Shop):
        actions = [Choose(choices.index(record.get("card") or record["potion"]))]
    elif kind in ("rest", "smith") and isinstance(screen, RestSite):
        actions = [Choose(choices.index(kind))]
        if kind == "smith":
            offered = after(game, *actions).screen.cards
            actions += [Choose(ids(offered).index(record["card"])), Proceed()]
    elif kind == "select_boss_relic" and screen.type == "BOSS_REWARD":
        actions = [Choose(record["relic_index"])]
    else:
        return []
    return [after(game, *actions)]


def _differences(state, game):
    if state.get("_type") != "state:floor":
        return {}
    logged = {key: state[key] for key in ("gold", "hp_current", "hp_max", "deck", "potions")}
    logged["relics"] = [relic["id"] for relic in state["relics"]]
    actual = {
        "gold": game.gold,
        "hp_current": game.player.hp,
        "hp_max": game.player.max_hp,
        "deck": ids(game.deck),
        "potions": game.potions,
        "relics": [relic.id for relic in game.relics],
    }
    if fight := state.get("combat_state"):
        for name in ("hand", "draw_pile", "discard_pile", "exhaust_pile"):
            logged[name], actual[name] = fight.get(name, []), ids(getattr(game.combat.piles, name))
        logged["enemies"] = [(m["id"], m.get("hp_current", 0)) for m in fight["monsters"]]
        actual["enemies"] = [(m.id, m.hp) for m in game.combat.monsters]
    return differing(logged, actual)
