"""The `hewzhew-combat` format: fights alone, each rebuilt from its first state and the seed."""

from functools import partial
from itertools import groupby

from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine import End, Play, UsePotion
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.monsters.encounters import spawn
from spire_mcp.engine.relic import build_relic
from tests.engine.traces.search import (
    Step,
    after,
    differing,
    expect_discards,
    follow,
    read,
    settled,
)

RANKS = {"MonsterRoomElite": "elite", "MonsterRoomBoss": "boss"}
STREAMS = {
    "shuffle_rng": "shuffle", "ai_rng": "ai", "monster_hp_rng": "monster_hp",
    "card_rng": "card_random",
}  # fmt: skip
PILES = ("draw_pile", "discard_pile", "exhaust_pile")


def replay(path):
    """The result of each fight, by floor."""
    header, (_, *records) = read(path)
    results = {}
    for floor, (start, *actions) in groupby(records, lambda record: record["floor"]):
        steps = [Step("the start", floor, lambda game: [game], partial(_differences, start))] + [
            Step(
                f"action {number}, {action['type']}",
                floor,
                partial(_moves, action),
                partial(_differences, action),
                lambda game: True,
            )
            for number, action in enumerate(actions)
            if action.get("result")
        ]
        results[floor] = follow(list(_rebuilt(header, start)), steps)
    return results


def _rebuilt(header, start):
    """A game for each encounter that the first state could be. The seed rolls its monsters."""
    state = start["snapshot"]
    present = {monster["id"] for monster in state["monsters"]}
    relics = state.get("relics", [{"id": "Burning Blood", "counter": -1}])
    for key, facts in STANDARD.encounters.items():
        if not present <= set(facts.monsters):
            continue
        game = engine.start("ironclad", header["ascension"], header["seed"])
        game.rng.enter_floor(start["floor"])
        game.deck = []
        game.relics = [build_relic(game, relic["id"]) for relic in relics]
        game.player.hp, game.player.max_hp = state["player"]["hp"], state["player"]["max_hp"]
        game.potions = [potion and potion["id"] for potion in state.get("potions", [])]
        Combat(game, RANKS.get(start["room_type"], "normal")).start(spawn(game, key))
        game.settle()
        for relic, logged in zip(game.relics, relics, strict=True):
            relic.counter = logged["counter"]
        _lay_out(game, state)
        yield game


def _lay_out(game, state):
    piles = game.combat.piles
    piles.hand = [game.new_card(card["id"], card["upgrades"]) for card in state["hand"]]
    for card, logged in zip(piles.hand, state["hand"], strict=True):
        card.cost = card.cost_now = logged["cost"]
    for name in PILES:
        setattr(piles, name, [game.new_card(id) for id in state[f"{name}_ids"]])
    game.combat.unseen = {card.uid for card in piles.draw_pile}
    game.player.hp, game.player.energy = state["player"]["hp"], state["player"]["energy"]
    if "rng_state" in state:
        game.rng.card_random.skip_to(state["rng_state"]["card_rng"]["counter"])


def _moves(record, game):
    if record["type"] == "end_turn":
        wanted = [End()]
    elif record["type"] == "play":
        wanted = [Play(record["card_index"], record["target"]), Play(record["card_index"])]
    else:
        slot, *target = map(int, record["command"].split()[2:])
        wanted = [UsePotion(slot, *target), UsePotion(slot)]
    # A state may be from before or after a pick, which is never logged.
    expect_discards(game, record["result"]["discard_pile_ids"])
    discovering = getattr(game.screen, "action", None) == "DiscoveryAction"
    for picked in settled(game):
        for action in [each for each in wanted if each in picked.legal_actions()][:1]:
            outcome = after(picked, action)
            if discovering:  # The real game draws on every frame, so the log gives the count.
                outcome.rng.card_random.skip_to(
                    record["result"]["rng_state"]["card_rng"]["counter"]
                )
            yield outcome
            yield from settled(outcome)


def _reveal_upgrades(game, hand):
    """The draw pile is logged without upgrades, so a card's are learnt when it is drawn."""
    for card, logged in zip(game.combat.piles.hand, hand, strict=False):
        if card.uid in game.combat.unseen and card.id == logged["id"]:
            game.combat.unseen.remove(card.uid)
            rolled = card.cost_now if "Confusion" in dict(_powers(game.player)) else None
            while card.upgrades < logged["upgrades"]:
                card.upgrade()
            if rolled is not None:
                card.cost = card.cost_now = rolled


def _powers(creature):
    return [(power.id, power.amount) for power in creature.powers]


def _differences(record, game):
    state = record.get("snapshot") or record["result"]
    if not game.in_combat:
        return differing(
            {"enemies": [m for m in state["monsters"] if not m["is_gone"]]}, {"enemies": []}
        )
    _reveal_upgrades(game, state["hand"])
    player, piles = game.player, game.combat.piles
    logged = {
        **{key: state["player"][key] for key in ("hp", "max_hp", "block", "energy")},
        "powers": [(power["id"], power["amount"]) for power in state["player"]["powers"]],
        "enemies": [
            (
                m["id"],
                m["hp"],
                m["block"],
                m["move_id"],
                [(p["id"], p["amount"]) for p in m["powers"]],
            )
            for m in state["monsters"]
            if not m["is_gone"]
        ],
        "hand": [(card["id"], card["upgrades"], card["cost"]) for card in state["hand"]],
        **{name: state[f"{name}_ids"] for name in PILES},
        **{
            STREAMS[name]: stream["counter"]
            for name, stream in state.get("rng_state", {}).items()
            if name in STREAMS
        },
    }
    actual = {
        **{key: getattr(player, key) for key in ("hp", "max_hp", "block", "energy")},
        "powers": _powers(player),
        "enemies": [(m.id, m.hp, m.block, m.move.id, _powers(m)) for m in game.combat.enemies()],
        "hand": [(card.id, card.upgrades, card.cost_now) for card in piles.hand],
        **{name: [card.id for card in getattr(piles, name)] for name in PILES},
        **{name: getattr(game.rng, name).counter for name in STREAMS.values()},
    }
    for state in (logged, actual):
        state["exhaust_pile"] = sorted(state["exhaust_pile"])
    return differing(logged, actual)
