"""What makes a plan for a turn go stale, and what could have been planned."""

from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.effects import (
    CardsMoved,
    Chose,
    Effect,
    FightEnded,
    FloorEntered,
    IntentChanged,
    Played,
    PotionUsed,
    RandomHit,
    RunEnded,
    TurnEnded,
)
from spire_mcp.records.entries import Halt
from spire_mcp.records.observation import Observation
from spire_mcp.server.batch import Batch


def is_lone_play(batch: Batch, ruleset: Ruleset) -> bool:
    """One card was sent where the whole turn could have been planned."""
    if batch.sent != 1 or batch.halt not in (None, "selection"):
        return False
    played = [e.card.id for step in batch.steps for e in step.effects[:1] if isinstance(e, Played)]
    facts = ruleset.cards.get(played[0]) if len(played) == 1 else None
    return facts is not None and {"draws", "random"}.isdisjoint(facts.tags)


def turn_ended_by_itself(batch: Batch) -> int | None:
    """The turn that the harness ended after the batch's last action, if it did."""
    firsts = (effect for step in batch.steps if step.automatic for effect in step.effects[:1])
    return next((effect.turn for effect in firsts if isinstance(effect, TurnEnded)), None)


def interruption(
    effects: list[Effect], before: Observation, now: Observation, ruleset: Ruleset
) -> Halt | None:
    """Why a plan made before these effects no longer holds, if it does not."""
    kinds = set(map(type, effects))
    if before.screen.kind == "map" and now.screen.kind != "map" and FloorEntered in kinds:
        # What a rest site offers is known beforehand, so a plan may go on there.
        return None if now.screen.kind == "rest" else "room"
    floor_ends = now.screen.kind == "map" and before.screen.kind != "map"
    if floor_ends or kinds & {FightEnded, FloorEntered, RunEnded}:
        return "ended"
    if TurnEnded in kinds:
        return "turn"
    if is_selection(now) and not _same_selection(before, now):
        return "selection"
    if CardsMoved in kinds and _brings_unforeseen_cards(effects, ruleset):
        return "cards"
    if any(effect.new_move for effect in effects if type(effect) is IntentChanged):
        return "intent"
    return "random" if RandomHit in kinds else None


def is_selection(seen: Observation) -> bool:
    return seen.screen.kind in ("grid", "hand_select", "card_reward")


def _same_selection(before: Observation, now: Observation) -> bool:
    """One more card was picked or put back, in a selection that the player had seen."""
    was, screen = before.screen, now.screen
    if (was.kind, was.purpose, was.source) != (screen.kind, screen.purpose, screen.source):
        return False
    return abs(len(screen.selected) - len(was.selected)) == 1 and (
        bool(screen.selected) or screen.kind == "grid"
    )


def _brings_unforeseen_cards(effects: list[Effect], ruleset: Ruleset) -> bool:
    for effect in effects:
        if isinstance(effect, CardsMoved) and effect.to == "hand" and not effect.expected:
            if effect.source == "draw":
                return True
            if effect.source == "none" and not {c.id for c in effect.cards} <= _announced(
                effects, ruleset
            ):
                return True
    return False


def _announced(effects: list[Effect], ruleset: Ruleset) -> set[str]:
    """The cards that the player named, and those that these create."""
    ids = set()
    for effect in effects:
        if isinstance(effect, Chose):
            ids.add(effect.id)
        elif isinstance(effect, Played) and (card := ruleset.cards.get(effect.card.id)):
            ids.update(card.makes)
        elif isinstance(effect, PotionUsed) and (potion := ruleset.potions.get(effect.id)):
            ids.update(potion.makes)
    return ids
