"""The calls that would be accepted now."""

from collections import Counter
from typing import Any

from spire_mcp.games.spire.automatic import NO_POTIONS, belt_is_full, way_out
from spire_mcp.games.spire.interruptions import is_selection
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.records import payloads
from spire_mcp.records.observation import Choice, Observation
from spire_mcp.records.options.player import Part
from spire_mcp.server.protocol import calls_due
from spire_mcp.server.tools.matching import plain
from spire_mcp.server.tools.refusal import Refusal

_KINDS = {"purge": "removal", "node": "path", "boss": "path", "relic": "item"} | {
    kind: kind for kind in ("card", "potion", "gold", "key")
}
_BY_NUMBER = ("rewards", "card_reward", "boss_reward")

# The tool, its arguments, the kind of call, and a position in the hand or the screen's choices.
_Call = tuple[str, dict[str, Any], str, int | None]


def legal_calls(run: SpireRun) -> list[payloads.Choice]:
    """Leftmost option first, and `end_turn` or `skip` last."""
    calls: list[_Call] = [
        (due.tool, due.arguments, "protocol", None) for due in calls_due(run.place, run.tools)
    ]
    if run.place.phase == "play":
        calls = _game_actions(run)
    area, screen = _area(run.now), run.now.screen.kind
    return [
        payloads.Choice(tool, arguments, kind, area, screen, position)
        for tool, arguments, kind, position in calls
    ]


def valid_tools(run: SpireRun) -> list[str]:
    tools = {legal.tool for legal in legal_calls(run)}
    if "play_card" in tools:
        tools.add("play_combo")
    if tools & {"choose_by_name", "choose_by_index"}:
        tools |= {"choose_by_index", f"choose_by_{run.settings.choices}"}
    if "choose_path" in tools:
        tools.add("plan_route")
    if run.place.phase == "reflect":
        tools.add("predict")
    if run.done:
        tools.add("new_run")
    return [name for name in run.tools if name in tools]


def _area(seen: Observation) -> Part:
    """The part of the game, for a router that gives some parts to a policy."""
    if seen.combat:
        return "combat"
    if seen.screen.kind == "map":
        return "path"
    return "rewards" if seen.screen.kind in _BY_NUMBER else "events"


def obstacle(run: SpireRun, choice: Choice, name: str) -> Refusal | None:
    """Why the game would refuse this choice or, worse, accept it and never answer."""
    seen = run.now
    if choice.kind == "tile" and choice.selected:
        return Refusal("{name} is face up already. Turn over another.", name=name)
    if choice.index is None and choice.price is not None and choice.price > seen.gold:
        template = "You cannot afford {name}: it costs {price} gold and you have {gold}."
        return Refusal(template, name=name, price=choice.price, gold=seen.gold)
    if choice.index is None:
        return Refusal("{name} is disabled.", name=name)
    if choice.kind == "potion" and seen.has_relic(NO_POTIONS):
        return Refusal("You cannot gain potions while you have [relic:Sozu].")
    if choice.kind == "potion" and belt_is_full(seen):
        return Refusal(
            "Every potion slot is full. Use or discard a potion first, or leave {name}.",
            name=name,
        )
    return None


def potions_in_reach(seen: Observation) -> bool:
    """The stock mod can hang on a potion that is used under a selection."""
    return not (seen.combat and seen.screen.kind != "combat") and seen.screen.kind not in (
        "unsupported",
        "menu",
    )


def _game_actions(run: SpireRun) -> list[_Call]:
    seen = run.now
    fighting = seen.screen.kind == "combat"
    calls = _card_plays(run) if fighting else _choices(run)
    if seen.potions and potions_in_reach(seen):
        calls += _potion_calls(run)
    if seen.combat and fighting:
        energy = {"expected_energy_remaining": seen.combat.energy}
        calls.append(("end_turn", energy, "end_turn", None))
    elif way_out(seen):
        confirms = is_selection(seen) and seen.screen.can_proceed
        calls.append(("skip", {}, "confirm" if confirms else "skip", None))
    return calls


def _card_plays(run: SpireRun) -> list[_Call]:
    assert run.now.combat
    hand = run.now.combat.hand
    labels = run.view.card_labels(hand)
    first_copies: dict[str, int] = {}
    for position, card in enumerate(hand):
        if card.playable:
            first_copies.setdefault(labels[position].name, position)
    return [
        ("play_card", {"card_name": name} | target, "card", position)
        for name, position in first_copies.items()
        for target in _targets(run.now, hand[position].targets)
    ]


def _potion_calls(run: SpireRun) -> list[_Call]:
    potions = {run.view.name("potion", potion.id): potion for potion in run.now.potions}
    uses: list[_Call] = [
        ("use_potion", {"potion_name": name} | target, "potion", None)
        for name, potion in potions.items()
        if potion.usable
        for target in _targets(run.now, potion.targets)
    ]
    return uses + [
        ("discard_potion", {"potion_name": name}, "discard_potion", None)
        for name, potion in potions.items()
        if potion.discardable
    ]


def _targets(seen: Observation, needed: bool) -> list[dict[str, int | str]]:
    if not needed:
        return [{}]
    enemies = seen.combat.enemies if seen.combat else ()
    return [{"enemy_index": index} for index, enemy in enumerate(enemies) if not enemy.down]


def _choices(run: SpireRun) -> list[_Call]:
    screen = run.now.screen
    labels = run.view.choice_labels(run.now)
    copies = Counter(plain(label.name) for label in labels)
    named = run.settings.choices == "name" and screen.kind not in _BY_NUMBER
    picking = screen.kind in ("grid", "hand_select")
    calls: list[_Call] = []
    for number, (choice, label) in enumerate(zip(screen.choices, labels, strict=True)):
        if choice.selected or obstacle(run, choice, label.name):
            continue
        kind = "select" if picking else _KINDS.get(choice.kind, "option")
        if screen.kind == "map":
            calls.append(("choose_path", {"choice_index": number}, kind, number))
        elif named and plain(label.name) and copies[plain(label.name)] == 1:
            calls.append(("choose_by_name", {"name": label.name}, kind, number))
        else:
            calls.append(("choose_by_index", {"choice_index": number}, kind, number))
    return calls
