"""A game in the terms of a `claudeslays` log: its state summaries and its captions."""

import re

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run.rewards import RewardScreen


def logged_summary(state, with_powers):
    """Only later logs list powers, and they leave out an empty list."""
    summary = dict(state)
    if "map" in state:
        summary["map"] = tuple(
            tuple(
                (node["x"], row["floor"] - 1, node["type"], tuple(node["children"]))
                for node in row["nodes"]
            )
            for row in state["map"]
        )
    if "enemies" in state:
        enemies = state["enemies"]
        # Later logs add a colour to some names.
        summary["enemies"] = [
            (re.sub(r"^(Red|Green|Blue) ", "", enemy["name"]), enemy["hp"]) for enemy in enemies
        ]
        # Intents show only once the player's turn has begun.
        intents = [enemy["intent"] for enemy in enemies]
        if "DEBUG" not in intents and state["hp"]:
            summary["intents"] = intents
        if with_powers:
            summary["enemy_powers"] = [enemy.get("powers", []) for enemy in enemies]
            summary.setdefault("player_powers", [])
    return summary


def logged_ending(final):
    return {key: value for key, value in final.items() if key != "seed"}


def summary(game):
    player, combat = game.player, game.combat
    enemies, hidden = combat.enemies(), game.relic("Runic Dome")
    return {
        "floor": game.run.floor,
        "hp": player.hp,
        "max_hp": player.max_hp,
        "gold": game.gold,
        "screen": game.screen.type,
        "map": game.run.map.rows,
        "boss": game.run.encounters.bosses[0],
        "block": player.block,
        "energy": player.energy,
        "hand": names(combat.piles.hand),
        "enemies": [(enemy.facts.name, enemy.hp) for enemy in enemies],
        "intents": ["NONE" if hidden else enemy.move.intent for enemy in enemies],
        "enemy_powers": [_powers(enemy) for enemy in enemies],
        "player_powers": _powers(player),
    }


def ending(game):
    return summary(game) | {
        "victory": game.victory,
        "deck": names(game.deck),
        "relics": names(game.relics),
        "potions": [STANDARD.potions[id].name if id else "Potion Slot" for id in game.potions],
    }


def names(things):
    return [thing.facts.name for thing in things]


def _powers(creature):
    return [
        f"{'Weakened' if power.id == 'Weakened' else power.name or power.facts.name} {power.amount}"
        for power in creature.powers
    ]


def fits_caption(game, command, caption):
    """Whether the card or reward at the place that a command gives is the one it was taken for."""
    if not (match := re.fullmatch(r"(play|choose) (\d+)( \d+)?", command)):
        return True
    screen, place = game.screen, int(match[2])
    if match[1] == "play":
        name = caption.split(" → ")[0]
        unnamed = name.startswith(("card ", "play ")) or not game.in_combat
        return unnamed or names(game.combat.piles.hand)[place - 1 : place] == [name]
    if getattr(screen, "page", None) == "board":
        return [caption] == _board_captions(screen)[place : place + 1]
    if isinstance(screen, Event) and caption.startswith("["):
        label = caption[1:].partition("]")[0].strip()  # It may have been cut short.
        return any(option.label.startswith(label) for option in screen.options())
    verb, _, name = caption.partition(" ")
    offered = screen.choices()
    if isinstance(screen, RewardScreen):
        offered = [_reward_name(reward) for reward in screen.rewards]
    if isinstance(screen, Shop):
        # Early versions counted all the wares here, though the mod counts those within means.
        wares = [item.name for item in screen.stock]
        return verb != "Buy" or name in (*offered[place : place + 1], *wares[place : place + 1])
    if verb in ("Take", "Select", "Upgrade", "Remove") and offered:
        return offered[place : place + 1] == [name]
    return True


def _board_captions(event):
    """In Match and Keep, a card that has been seen goes by its id."""
    return [
        card.id if position in event.seen else f"card{position}"
        for position, card in event.board.items()
        if position != event.face_up
    ]


def _reward_name(reward):
    if reward.id:
        return (STANDARD.relics if reward.kind == "RELIC" else STANDARD.potions)[reward.id].name
    if reward.gold:
        return f"{reward.gold}g" if reward.kind == "GOLD" else reward.kind
    return "Card Reward" if reward.kind == "CARD" else reward.kind.replace("_", " ").title()
