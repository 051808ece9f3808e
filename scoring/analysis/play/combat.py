"""Table 14: each turn of Act 1, measured against what the player was shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spire_mcp.compendium.facts.cards import X_COST
from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Call, Entry
from spire_mcp.scoring.analysis.floors import FloorResult
from spire_mcp.scoring.analysis.shares import Shares

# Each measure's label, and what its ratio is multiplied by to be shown.
MEASURES = {
    "hallway_damage": ("Damage taken per hallway fight", 1),
    "hallway_turns": ("Turns per hallway fight", 1),
    "hallway_damage_per_turn": ("Damage taken per hallway turn", 1),
    "damage_per_attack_energy": ("Damage dealt per energy on attacks", 1),
    "damage_per_energy": ("Damage dealt per energy, all cards", 1),
    "damage_of_possible": ("Damage dealt / attack damage in hand", 1),
    "block_into_no_attack": ("Block into no attack (%)", 100),
    "over_block": ("Over-block (%)", 100),
    "missed_lethal": ("Missed lethal (%)", 100),
    "not_in_hand": ("Plays not in hand (per 100 turns)", 100),
    "next_turn_hp_error": ("Next-turn HP forecast error", 1),
    "hallway_potions": ("Potions drunk in hallway fights (%)", 100),
    "preventable_damage": ("Preventable damage per turn", 1),
    "energy_unspent": ("Energy left unspent (%)", 100),
    "energy_per_turn": ("Energy spent per turn", 1),
    "blocked": ("Incoming damage blocked (%)", 100),
}
HIDDEN_INTENTS = ("NONE", "DEBUG")


def add_hallway_fights(shares: Shares, floors: Sequence[FloorResult]) -> None:
    for floor in floors:
        if floor.act == 1 and floor.room == "monster":
            for fight in floor.fights:
                shares.add("hallway_damage", fight.damage)
                shares.add("hallway_turns", fight.turns)
                shares.add("hallway_damage_per_turn", fight.damage, fight.turns)


def add_turns(shares: Shares, entries: Iterable[Entry]) -> None:
    meter = _TurnMeter(shares)
    for entry in entries:
        if isinstance(entry, Call) and entry.error == "not_in_hand":
            shares.add("not_in_hand", 1, 0)
        for step in entry.steps:
            meter.follow(step.effects)
            if meter.act > 1:
                return


@dataclass
class _Turn:
    start: fx.Position
    end: fx.Position | None = None  # None if the fight ended first
    energy: int = 0
    spent: int = 0
    dealt: int = 0
    taken: int = 0  # after the turn was ended
    played_block: bool = False


class _TurnMeter:
    def __init__(self, shares: Shares) -> None:
        self.act = 1
        self._shares = shares
        self._room = ""
        self._turn: _Turn | None = None

    def follow(self, effects: Sequence[fx.Effect]) -> None:
        if self._turn and effects and isinstance(effects[0], fx.Played):
            self._play(self._turn, effects[0], _damage_dealt(effects))
        for effect in effects:
            turn = self._turn
            match effect:
                case fx.Stat("energy", _, after, None) if turn:
                    turn.energy = after
                case fx.Stat("hp", before, after, None) if turn and turn.end:
                    turn.taken += max(before - after, 0)
                case fx.TurnEnded(_, position) if turn:
                    turn.end = position
                case fx.TurnBegan(_, position):
                    self._close_turn()
                    self._turn = _Turn(position, energy=position.energy)
                case fx.FightEnded():
                    self._close_turn()
                case fx.PotionUsed():
                    self._shares.add("hallway_potions", bool(turn) and self._room == "monster")
                case fx.FloorEntered(_, act, room):
                    self.act, self._room = act, room

    def _play(self, turn: _Turn, play: fx.Played, dealt: int) -> None:
        card = play.card
        cost = turn.energy if card.cost == X_COST else max(card.cost, 0)
        turn.spent += cost
        turn.dealt += dealt
        turn.played_block |= bool(card.block)
        self._shares.add("damage_per_energy", dealt, cost)
        if card.type == "ATTACK":
            self._shares.add("damage_per_attack_energy", dealt, cost)
        elif card.block:
            self._shares.add("over_block", play.could_attack and play.block >= play.incoming > 0)

    def _close_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn is None:
            return
        add, start = self._shares.add, turn.start
        add("not_in_hand", 0)
        add("energy_per_turn", turn.spent)
        attacks = [(card, min(card.against or [card.damage or 0])) for card in start.hand]
        in_hand = _most([pair for pair in attacks if pair[0].type == "ATTACK"], start.energy)
        if in_hand:
            add("damage_of_possible", turn.dealt, in_hand)
        if len(start.enemies) == 1 and in_hand >= start.enemies[0].hp + start.enemies[0].block > 0:
            add("missed_lethal", turn.end is not None)
        if _incoming(start) == 0:
            add("block_into_no_attack", turn.played_block)
        if turn.end:
            add("energy_unspent", turn.end.energy, turn.spent + turn.end.energy)
            self._measure_defence(turn.end, turn.taken)

    def _measure_defence(self, end: fx.Position, taken: int) -> None:
        incoming = _incoming(end)
        if incoming is None:
            return
        unblocked = max(incoming - end.block, 0)
        if min(unblocked, end.hp) == taken:  # Otherwise the intents did not tell the whole story.
            spare = _most([(card, card.block or 0) for card in end.hand], end.energy)
            self._shares.add("preventable_damage", min(unblocked, spare))
            self._shares.add("blocked", incoming - unblocked, incoming)


def _incoming(position: fx.Position) -> int | None:
    if any(enemy.intent.kind in HIDDEN_INTENTS for enemy in position.enemies):
        return None
    return sum(enemy.intent.total for enemy in position.enemies)


def _damage_dealt(effects: Sequence[fx.Effect]) -> int:
    """The HP and block that a play took from enemies."""
    dealt = 0
    for effect in effects:
        match effect:
            case fx.Stage():
                break
            case fx.Stat("hp" | "block", before, after, fx.Foe()):
                dealt += max(before - after, 0)
    return dealt


def _most(values: Sequence[tuple[fx.HandCard, int]], energy: int) -> int:
    """The largest total of the cards that this energy can pay for."""
    best = {0: 0}  # by energy spent
    for card, value in values:
        if card.playable and value:
            cost = max(energy, 1) if card.cost == X_COST else max(card.cost, 0)
            for spent, total in list(best.items()):
                if spent + cost <= energy:
                    best[spent + cost] = max(best.get(spent + cost, 0), total + value)
    return max(best.values())
