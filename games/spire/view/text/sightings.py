"""What the player has seen each enemy do in this run. It is gathered from effects alone."""

from collections import defaultdict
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
_FROM_RELICS = ("Weakened", "Vulnerable", "Poison")  # No enemy brings these into a fight itself.

Modifiers = tuple[str, ...]  # What made an attack stronger or weaker, as templates.


@dataclass
class SeenMove:
    enemy: fx.Foe
    modifiers: Modifiers
    effects: list[fx.Effect] = field(default_factory=list)


@dataclass
class SeenEnemy:
    """One enemy in one turn."""

    id: str
    intent: Intent
    modifiers: Modifiers
    move: SeenMove | None = None


@dataclass
class SeenTurn:
    number: int
    enemies: dict[int, SeenEnemy] = field(default_factory=dict)  # By uid, from left to right.


class SeenFight:
    def __init__(self, began: fx.FightBegan) -> None:
        self.ids = set(began.enemies)
        self.entrants = list(zip(began.enemies, began.entrants, strict=False))
        self.turns: list[SeenTurn] = []
        self._move: SeenMove | None = None
        self._uids = list(range(len(began.enemies)))  # From left to right.
        self._newcomers: list[fx.Foe] = []
        self._in_wrath = False
        self._powers: defaultdict[int | None, dict[str, int | None]] = defaultdict(dict)
        for uid, entrant in enumerate(began.entrants):
            self._powers[uid].update(entrant.powers)

    def add(self, effect: fx.Effect) -> None:
        self._follow(effect)
        if isinstance(effect, fx.TurnBegan):
            self.turns.append(SeenTurn(effect.turn))
            self._note_intents(effect.position)
            self._move = None
        elif isinstance(effect, fx.TurnEnded) and self.turns:
            self._note_intents(effect.position)  # An intent can change in a turn.
        elif isinstance(effect, fx.Stage | fx.FightEnded):
            self._move = None
            enemy = effect.enemy if isinstance(effect, fx.Stage) else None
            if enemy and self.turns and (seen := self.turns[-1].enemies.get(enemy.uid)):
                self._move = seen.move = SeenMove(enemy, self._modifiers(enemy.uid))
        elif self._move:
            self._move.effects.append(effect)

    def _follow(self, effect: fx.Effect) -> None:
        """Keep track of who is in the fight, and of what changes their attacks."""
        match effect:
            case fx.PowerChanged(id, _, after, enemy):
                self._powers[enemy.uid if enemy else None][id] = after
            case fx.StanceChanged(_, after):
                self._in_wrath = after == "Wrath"
            case fx.EnemyJoined(enemy, _, max_hp):
                self.ids.add(enemy.id)
                self._newcomers.append(enemy)
                # A half has the HP that the whole had left, which says nothing of its kind.
                if not (self._move and _divides(self._move)):
                    self.entrants.append((enemy.id, fx.Entrant(max_hp)))
            case fx.EnemyLeft(enemy):
                self._uids = [uid for uid in self._uids if uid != enemy.uid]
                self._newcomers = [each for each in self._newcomers if each.uid != enemy.uid]

    def _note_intents(self, position: fx.Position) -> None:
        for enemy in sorted(self._newcomers, key=lambda each: each.index):
            self._uids.insert(enemy.index, enemy.uid)
        self._newcomers = []
        for uid, standing in zip(self._uids, position.enemies, strict=False):
            seen = SeenEnemy(standing.id, standing.intent, self._modifiers(uid))
            self.turns[-1].enemies[uid] = seen

    def _modifiers(self, uid: int) -> Modifiers:
        its, yours = self._powers[uid], self._powers[None]
        strength = its.get("Strength")
        held = {
            f"its [power:Strength] {strength}": strength,
            "its [power:Weakened]": its.get("Weakened"),
            "your [power:Vulnerable]": yours.get("Vulnerable"),
            "your [power:IntangiblePlayer]": yours.get("IntangiblePlayer"),
            "your [Wrath]": self._in_wrath,
        }
        return tuple(template for template, applies in held.items() if applies)


def enemies_called(name: str, met: Iterable[str], names: Names) -> list[str]:
    """The ids that a shown name stands for. The map gives a boss the name of its encounter."""
    shown = {id: names.name("monster", id) for id in [*real_names("monster"), *met]}
    # Without its size or color, a name stands for all of them.
    ids = [
        id for id, own in shown.items() if fold(name) in (fold(own), fold(own.partition(" (")[0]))
    ]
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
        if power not in _FROM_RELICS:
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
        lines.append(' Where there were several, "|" separates their moves, from left to right.')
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
    return " | ".join(
        (enemy.move and _move(enemy.move, names)) or _intent(enemy, names)
        for enemy in turn.enemies.values()
        if enemy.id == id
    )


def _intent(enemy: SeenEnemy, names: Names) -> str:
    text = f"intent {intent_text(enemy.intent, names)}"
    return text if enemy.intent.damage is None else _modified(text, enemy.modifiers, names)


def _modified(attack: str, modifiers: Modifiers, names: Names) -> str:
    """A figure that was seen under Weak must not pass for the enemy's usual one."""
    listed = ", ".join(map(names.say, modifiers))
    return f"{attack} (with {listed})" if attack and listed else attack


def _divides(move: SeenMove) -> bool:
    return any(isinstance(effect, fx.EnemyLeft) and effect.divided for effect in move.effects)


def _move(move: SeenMove, names: Names) -> str:
    joined = _joined(move, names)
    if _divides(move):
        return f"divides into {joined}"
    attack = _modified(attack_text(move.effects), move.modifiers, names)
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
