"""What the player has seen each enemy do in this run. It is gathered from effects alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from spire_mcp.compendium.names import real_names
from spire_mcp.games.spire.view.text.effects import attack_text
from spire_mcp.games.spire.view.text.fight import intent_text
from spire_mcp.games.spire.view.text.names import Names, counted
from spire_mcp.games.spire.view.text.texts import has_amount
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import Intent
from spire_mcp.reskins.words import fold

LATEST_FIGHTS = 3
FIRST_TURNS = 20
_STATS = ("Strength", "Dexterity", "Focus")  # Any other power falls by wearing off.


@dataclass
class SeenMove:
    enemy: fx.Foe
    effects: list[fx.Effect] = field(default_factory=list)


@dataclass
class SeenTurn:
    number: int
    enemies: tuple[fx.Standing, ...]
    moves: list[SeenMove] = field(default_factory=list)


class SeenFight:
    def __init__(self, began: fx.FightBegan) -> None:
        self.ids = set(began.enemies)
        self.entrants = list(zip(began.enemies, began.entrants, strict=False))
        self.turns: list[SeenTurn] = []
        self._move: SeenMove | None = None

    def add(self, effect: fx.Effect) -> None:
        if isinstance(effect, fx.EnemyJoined):
            self.ids.add(effect.enemy.id)
            self.entrants.append((effect.enemy.id, fx.Entrant(effect.max_hp)))
        if isinstance(effect, fx.TurnBegan):
            self.turns.append(SeenTurn(effect.turn, effect.position.enemies))
            self._move = None
        elif isinstance(effect, fx.TurnEnded) and self.turns:
            self.turns[-1].enemies = effect.position.enemies  # An intent can change in a turn.
        elif isinstance(effect, fx.Stage | fx.FightEnded):
            enemy = effect.enemy if isinstance(effect, fx.Stage) else None
            self._move = SeenMove(enemy) if enemy and self.turns else None
            if self._move:
                self.turns[-1].moves.append(self._move)
        elif self._move:
            self._move.effects.append(effect)


def enemies_called(name: str, met: Iterable[str], names: Names) -> list[str]:
    """The ids that a shown name stands for. The map gives a boss the name of its encounter."""
    known = [*real_names("monster"), *met]
    ids = [id for id in known if fold(names.name("monster", id)) == fold(name)]
    for kind, id in names.reskin.find(name):
        if kind == "monster":
            ids.append(id)
        elif kind == "encounter" and names.ruleset.encounters[id].kind == "boss":
            ids += names.ruleset.encounters[id].monsters
    return list(dict.fromkeys(ids))


def sightings_text(id: str, fights: list[tuple[int, SeenFight]], names: Names) -> str:
    """`fights` are those in which this enemy was seen, each with its floor."""
    entrants = [entrant for _, fight in fights for own, entrant in fight.entrants if own == id]
    about = [f"{len(fights)} fight{'s' * (len(fights) > 1)}"]
    if entrants:
        about.append(f"max HP {_span(entrant.max_hp for entrant in entrants)}")
    amounts: dict[str, list[int]] = {}
    for power, amount in (pair for entrant in entrants for pair in entrant.powers):
        amounts.setdefault(power, []).append(amount)
    if powers := [
        names.name("power", power) + f" {_span(seen)}" * has_amount(names.ruleset, power, seen[0])
        for power, seen in amounts.items()
    ]:
        about.append(f"began with {', '.join(powers)}")
    lines = [f"{names.name('monster', id)}, as seen in this run: {'; '.join(about)}."]
    for floor, fight in fights[-LATEST_FIGHTS:]:
        if turns := "; ".join(_turns(id, fight, names)):
            lines.append(f" Floor {floor}, by turn: {turns}.")
    if any(" | " in line for line in lines):
        lines.append(" A | parts the moves of several of them, from left to right.")
    return "\n".join(lines)


def _span(values: Iterable[int]) -> str:
    seen = sorted(set(values))
    return str(seen[0]) if len(seen) == 1 else f"{seen[0]} to {seen[-1]}"


def _turns(id: str, fight: SeenFight, names: Names) -> Iterator[str]:
    told = [(turn.number, text) for turn in fight.turns if (text := _turn(id, turn, names))]
    for text, alike in groupby(told[:FIRST_TURNS], key=lambda pair: pair[1]):
        first, *more = (number for number, _ in alike)
        yield f"({first}-{more[-1]}) {text}" if more else f"({first}) {text}"


def _turn(id: str, turn: SeenTurn, names: Names) -> str:
    """What each enemy of this kind did. If that is not known, what it was about to do."""
    intents = [enemy.intent for enemy in turn.enemies if enemy.id == id]
    moves = [_move(move, names) for move in turn.moves if move.enemy.id == id]
    if any(moves):
        return " | ".join(move or "nothing" for move in moves)
    return " | ".join(_intent(intent, names) for intent in intents)


def _intent(intent: Intent, names: Names) -> str:
    return f"intent {intent_text(intent, names)}"


def _move(move: SeenMove, names: Names) -> str:
    if any(isinstance(effect, fx.EnemyLeft) and effect.divided for effect in move.effects):
        return f"divides into {_joined(move, names)}"
    attack, joined = attack_text(move.effects), _joined(move, names)
    deeds = [attack, *(_deed(effect, move, bool(attack), names) for effect in move.effects)]
    return ", ".join(dict.fromkeys(filter(None, [*deeds, joined and f"brings in {joined}"])))


def _joined(move: SeenMove, names: Names) -> str:
    joined = (effect.enemy for effect in move.effects if isinstance(effect, fx.EnemyJoined))
    return counted(names.name("monster", enemy.id) for enemy in joined)


def _deed(effect: fx.Effect, move: SeenMove, attacked: bool, names: Names) -> str:
    """A change as the enemy's own doing. What the player's things did in reply is left out."""
    if isinstance(effect, fx.Stat | fx.PowerChanged):
        whose = "your" if not effect.enemy else "its" if effect.enemy == move.enemy else "an ally's"
        joined = [each.enemy for each in move.effects if isinstance(each, fx.EnemyJoined)]
        if effect.enemy in joined:
            return ""
    match effect:
        case fx.Stat("hp" | "block" | "gold" as name, before, after, enemy, causes):
            own = sum(cause.amount for cause in causes if _is_enemys(cause, enemy))
            change = own if causes else after - before
            shown = change > 0 if enemy else change < 0 and (name == "gold" or not attacked)
            label = names.say({"hp": "HP", "block": "[Block]", "gold": "gold"}[name])
            return f"{whose} {label} {change:+}" if shown else ""
        case fx.PowerChanged(id, before, int(after), _, ()):
            change = after - (before or 0)
            if not has_amount(names.ruleset, id, after):
                return f"{whose} {names.name('power', id)} begins"
            if change > 0 or before is None or id in _STATS:
                return f"{whose} {names.name('power', id)} {change:+}"
        case fx.CardsMoved("none", _, cards):
            return f"gives you {counted(map(names.card, cards))}"
        case fx.CardsMoved(_, "none"):
            return "takes a card"
        case fx.EnemyLeft(enemy, escaped) if enemy == move.enemy:
            return "leaves the fight" if escaped else "dies"
    return ""


def _is_enemys(cause: fx.Cause, target: fx.Foe | None) -> bool:
    """An explosion is a power's doing, but none of the player's powers hurts them in a move."""
    return cause.kind == "move" or (cause.kind == "power" and not target and cause.amount < 0)
