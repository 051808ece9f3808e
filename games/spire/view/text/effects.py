"""Effects as sentences: one line for each command, and one for each stage between turns."""

from collections.abc import Sequence
from itertools import groupby

from spire_mcp.compendium.names import Kind
from spire_mcp.games.spire.view.text.fight import intent_text, orbs_text, stance_text
from spire_mcp.games.spire.view.text.names import Names, cost_text, counted
from spire_mcp.games.spire.view.text.texts import counter_text, has_amount
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import CauseKind, Observation, Pile, Relic

STAGES: dict[fx.StageName, str] = {
    "turn_end": "End of turn:",
    "enemies_start": "Before enemies move:",
    "enemy": "An enemy moves:",
    "round_end": "End of round:",
    "turn_start": "Start of turn:",
    "between_turns": "Between turns, in all:",
}
STATS: dict[fx.StatName, str] = {
    "hp": "HP",
    "max_hp": "max HP",
    "block": "[Block]",
    "energy": "energy",
    "gold": "gold",
    "orb_slots": "[Orb] slots",
    "potion_slots": "potion slots",
}
PLACES: dict[Pile, str] = {
    "hand": "hand",
    "draw": "draw pile",
    "discard": "discard pile",
    "exhaust": "[Exhaust] pile",
    "deck": "deck",
    "held": "hand",
}
CAUSE_NAMES: dict[CauseKind, Kind] = {
    "card": "card",
    "relic": "relic",
    "power": "power",
    "orb": "keyword",
    "potion": "potion",
    "monster": "monster",
}
LEAVING = {True: "leaves the fight", False: "dies"}  # By whether it escaped.
OUTCOMES = {"won": "fight won", "lost": "you died", "escaped": "you left the fight"}
# What a choice of these kinds did is plain from its other effects.
_SILENT_CHOICES = {"gold", "key", "relic", "potion", "node", "boss", "shop", "card_reward", "tile"}
_STARTS_A_LINE = {fx.Played, fx.TurnEnded, fx.PotionUsed, fx.FloorEntered, fx.FightEnded, fx.Chose}

_Section = tuple[fx.Stage | None, list[fx.Effect]]


def _sections(effects: Sequence[fx.Effect]) -> list[_Section]:
    """The game interleaves the end of a round with the next turn's start; this parts them."""
    current: _Section = (None, [])
    sections = [current]
    for effect in effects:
        if type(effect) is fx.Stage:
            same = [each for each in sections[-2:] if each[0] == effect and not effect.enemy]
            current = same[0] if same else (effect, [])
            if not same:
                goes_first = effect.name == "round_end" and sections[-1][0] == fx.Stage(
                    "turn_start"
                )
                sections.insert(len(sections) - goes_first, current)
            continue
        if current[0] and type(effect) in _STARTS_A_LINE:
            sections.append(current := (None, []))
        current[1].append(effect)
    return sections


def attack_text(effects: Sequence[fx.Effect]) -> str:
    """The attack in an enemy's move, with its hits written as an intent's are."""
    hits = [hit for effect in effects if type(effect) is fx.Attacked for hit in effect.hits]
    runs = [(damage, len(list(alike))) for damage, alike in groupby(hits)]
    listed = "+".join(f"{damage}x{times}" if times > 1 else str(damage) for damage, times in runs)
    return f"attacks for {listed}" if hits else ""


def renumbering(last: Observation | None, seen: Observation) -> list[str]:
    """A line about the enemies whose numbers are not those that the reader was last shown."""
    if not (last and last.combat and seen.combat and last.floor == seen.floor) or seen.over:
        return []
    old = {(enemy.uid, enemy.id): index for index, enemy in enumerate(last.combat.enemies)}
    moved = [
        f"[{was}] is now [{index}]"
        for index, enemy in enumerate(seen.combat.enemies)
        if (was := old.get((enemy.uid, enemy.id), index)) != index
    ]
    return [f"Enemies renumbered: {', '.join(moved)}."] if moved else []


class EffectText:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._ruleset = names.ruleset

    def text(self, effects: Sequence[fx.Effect]) -> str:
        if not effects:
            return ""
        new = {effect.enemy for effect in effects if type(effect) is fx.EnemyJoined}
        lines, then = [], None
        # From the last to the first, since a line depends on the stage of the one after it.
        for stage, section in reversed(_sections(effects)):
            if line := self._line(stage, section, then, new):
                lines.append(line)
                then = stage
        return "\n".join(reversed(lines))

    def fight_start(self, seen: Observation) -> list[str]:
        """Why enemies are already wounded on the first screen of a fight."""
        combat = seen.combat
        if not (combat and combat.turn == 1 and combat.new_turn):
            return []
        numbers = {enemy.uid: index for index, enemy in enumerate(combat.enemies)}
        wounds = [
            f"[{numbers[each.uid]}] HP {each.amount:+} ({self._names.name('relic', each.id)})"
            for each in seen.trace or ()
            if (each.what, each.kind) == ("hp", "relic") and each.uid in numbers
        ]
        return [f"Fight start: {'; '.join(wounds)}."] if wounds else []

    def _line(
        self,
        stage: fx.Stage | None,
        effects: list[fx.Effect],
        then: fx.Stage | None,
        new: set[fx.Foe],
    ) -> str:
        actor = stage.enemy if stage else None
        divides = any(each.divided for each in effects if type(each) is fx.EnemyLeft)
        runs: list[tuple[fx.Foe | bool, list[str]]] = []  # of clauses with the same subject
        for effect in effects:
            subject = _subject(effect)
            if (divides and subject == actor) or (then and type(effect) is fx.TurnEnded):
                continue
            if clause := self._clause(effect, stage, effects):
                if runs and runs[-1][0] == subject:
                    runs[-1][1].append(clause)
                else:
                    runs.append((subject, [clause]))
        sentences = []
        for subject, parts in runs:
            if not subject:
                sentences += parts
            elif isinstance(subject, fx.Foe):
                whose = self._foe(subject, subject in new) + ":" * (not stage)
                if subject == actor:
                    whose = "it" if parts[0] in LEAVING.values() else "its"
                sentences.append(f"{whose} {', '.join(parts)}")
            else:
                sentences.append("your " * bool(stage) + ", ".join(parts))
        if not stage:
            return " ".join([f"{each[0].upper()}{each[1:]}." for each in sentences])
        told = "; ".join(_twins_merged(sentences))
        if not actor:
            return f"{STAGES[stage.name]} {told}." if told else ""
        deed = "divides" if divides else attack_text(effects) or "moves"
        if not told and deed == "moves" and then != fx.Stage("between_turns"):
            told = "nothing changes"
        return f"{self._foe(actor, actor in new)} {deed}{': ' if told else ''}{told}."

    def _foe(self, foe: fx.Foe, new: bool) -> str:
        """A newcomer has no number until it is listed, as another enemy may still have that."""
        name = self._names.name("monster", foe.id)
        return f"new {name}" if new else f"[{foe.index}] {name}"

    def _clause(self, effect: fx.Effect, stage: fx.Stage | None, others: list[fx.Effect]) -> str:
        names = self._names
        match effect:
            case fx.Stat():
                return "" if stage and _is_routine(effect, stage) else self._stat(effect, others)
            case fx.CardsMoved():
                is_shuffle = effect.source == "discard" and fx.Shuffled() in others
                return "" if is_shuffle and effect.to == "draw" else self._moved(effect, stage)
            case fx.Played():
                return f"played {names.card(fx.CardRef(effect.card.id, effect.card.upgrades))}"
            case fx.PowerChanged():
                causes = ", ".join(map(self._cause, effect.causes))
                return self._power(effect) + (f" ({causes})" if causes else "")
            case fx.Attacked():
                return ""  # It heads its line.
            case fx.TurnEnded():
                return "turn ended"
            case fx.TurnBegan(_, position) if stage and stage.name == "turn_start":
                touched = any(_is_own_block(each) for each in others)
                kept = position.block and not touched
                return names.say("kept {} [Block]").format(position.block) if kept else ""
            case fx.Shuffled():
                return "discard pile reshuffled"
            case fx.IntentChanged(_, _, after, _):
                return f"intent now {intent_text(after, names)}"
            case fx.EnemyJoined(_, hp, _):
                return f"joins with {hp} HP"
            case fx.EnemyLeft(_, escaped):
                return LEAVING[escaped]
            case fx.CardChanged():
                return self._card_changed(effect, stage)
            case fx.OrbsChanged(before, after):
                if stage and [orb.id for orb in before] == [orb.id for orb in after]:
                    return ""  # Only their figures changed, and the state that follows has those.
                return f"{names.say('[Orb]s now')}: {orbs_text(after, names)}"
            case fx.RandomHit():
                return names.say("[Lightning] hit at random")
            case fx.StanceChanged(before, after):
                change = f"{stance_text(before, names)}->{stance_text(after, names)}"
                return f"{names.say('[Stance]')} {change}"
            case fx.RelicChanged():
                return self._relic(effect, stage, others)
            case fx.Chose():
                return self._chose(effect, others)
        return self._run_clause(effect)

    def _run_clause(self, effect: fx.Effect) -> str:
        names = self._names
        match effect:
            case fx.PotionUsed(id, _):
                return f"used {names.name('potion', id)}"
            case fx.PotionDiscarded(id):
                return f"discarded {names.name('potion', id)}"
            case fx.PotionChanged(id, gained):
                return f"{'got' if gained else 'lost'} {names.name('potion', id)}"
            case fx.KeyGained(key):
                return f"got the {names.key(key)}"
            case fx.TileShown(position, card):
                return f"Tile {position} is {names.name('card', card)}"
            case fx.FloorEntered(floor, _, room):
                return f"entered floor {floor} ({names.room(room)})"
            case fx.FightEnded(_, outcome):
                return OUTCOMES[outcome]
            case fx.RunEnded(victory, _):
                return "you won the run" if victory else "the run is over"
        return ""

    def _stat(self, stat: fx.Stat, others: list[fx.Effect]) -> str:
        name = self._names.say(STATS[stat.name])
        change, span = stat.after - stat.before, f"{stat.before}->{stat.after}"
        causes = self._shares(stat.causes, change) if stat.causes else ""
        if (
            stat.enemy
            and (stat.name, stat.after) == ("hp", 0)
            and fx.EnemyLeft(stat.enemy) in others
        ):
            return f"{name} {change:+} ({causes})" if causes else f"{name} {change:+}"
        if stat.name in ("hp", "max_hp", "gold"):
            return (
                f"{name} {change:+} ({span}: {causes})" if causes else f"{name} {change:+} ({span})"
            )
        return f"{name} {span} ({causes})" if causes else f"{name} {span}"

    def _shares(self, causes: tuple[fx.Cause, ...], change: int) -> str:
        if len(causes) == 1 and causes[0].amount == change:
            return self._cause(causes[0])
        return ", ".join([f"{self._cause(cause)} {cause.amount:+}" for cause in causes])

    def _cause(self, cause: fx.Cause) -> str:
        if cause.kind not in CAUSE_NAMES:
            return "its move" if cause.kind else "other"
        name = self._names.name(CAUSE_NAMES[cause.kind], cause.id)
        # A count after a card's name would read as copies played.
        return f"{cause.times}x {name}" if cause.times > 1 and cause.kind != "card" else name

    def _power(self, change: fx.PowerChanged) -> str:
        name = self._names.name("power", change.id)
        if change.after is None:
            return f"{name} ends"
        if change.before is not None:
            return f"{name} {change.before}->{change.after}"
        return (
            f"{name} {change.after:+}"
            if has_amount(self._ruleset, change.id, change.after)
            else name + " begins"
        )

    def _moved(self, moved: fx.CardsMoved, stage: fx.Stage | None) -> str:
        source, to, say = moved.source, moved.to, self._names.say
        if stage and source != "none" and to != "none":
            # The new turn's state, which follows, names the hand and the piles.
            if (source, to) == ("draw", "hand") and stage.name in ("turn_start", "between_turns"):
                drawn = len(moved.cards)
                return "" if drawn == self._ruleset.basics.draw else f"drew {drawn}"
            if to == "discard" or (source, to) == ("hand", "draw"):
                return ""
        routine = (
            to == "held"
            or (moved.played and to in ("discard", "none"))
            or (source == "held" and to in ("hand", "none"))
        )
        if routine:
            return ""
        listed = counted(map(self._names.card, moved.cards))
        if source == "none":
            return f"added to {say(PLACES[to])}: {listed}"
        if to == "none":
            return f"removed from {say(PLACES[source])}: {listed}"
        if source == "draw" and to == "hand":
            return f"drew {listed}"
        origin = "" if source in ("hand", "held") else f" from {say(PLACES[source])}"
        if to in ("exhaust", "discard"):
            return f"{say('[Exhaust]ed') if to == 'exhaust' else 'discarded'} {listed}{origin}"
        return f"moved {listed}{origin} to {say(PLACES[to])}"

    def _card_changed(self, change: fx.CardChanged, stage: fx.Stage | None) -> str:
        name = self._names.card(change.card)
        if change.what == "cost":
            return "" if stage else f"{name} now costs {cost_text(change.after)}"
        if change.what == "grown":
            return f"{name} grew {change.before}->{change.after}"
        return f"upgraded {name}"

    def _relic(
        self, change: fx.RelicChanged, stage: fx.Stage | None, others: list[fx.Effect]
    ) -> str:
        name = self._names.name("relic", change.id)
        if change.before is None or change.after is None:
            return f"{'lost' if change.after is None else 'got'} {name}"
        counter = counter_text(self._ruleset, Relic(change.id, change.after))
        # Counters that start with a fight or tick with the turns are in the state that follows.
        routine = stage or any(isinstance(each, fx.FightBegan) for each in others)
        return f"{name} ({counter})" if counter and (counter == "USED" or not routine) else ""

    def _chose(self, chose: fx.Chose, others: list[fx.Effect]) -> str:
        names = self._names
        if chose.kind in _SILENT_CHOICES:
            return ""
        if chose.kind == "card":
            ref = fx.CardRef(chose.id, chose.upgrades)
            if any(_adds_to_deck(each, ref) for each in others):
                return ""
            return f"{'put back' if chose.undone else 'picked'} {names.card(ref)}"
        if chose.kind == "option":
            return f"chose {names.scan(chose.id).rstrip('.!')}"
        if chose.kind == "rest":
            return f"chose {names.rest_option(chose.id)}"
        return {"open": "opened the chest", "purge": "chose card removal"}.get(chose.kind, "")


def _subject(effect: fx.Effect) -> fx.Foe | bool:
    """The enemy that an effect is about, True for the player, or False if it stands alone."""
    return getattr(effect, "enemy", False) or hasattr(effect, "enemy")


def _twins_merged(sentences: list[str]) -> list[str]:
    """Newcomers have no numbers, so what is said of two of them can be the same."""
    if len(set(sentences)) == len(sentences):
        return sentences
    runs = [(sentence, len(list(alike))) for sentence, alike in groupby(sentences)]
    return [f"{times}x {sentence}" if times > 1 else sentence for sentence, times in runs]


def _is_routine(stat: fx.Stat, stage: fx.Stage) -> bool:
    """Energy is refilled and Block expires on every turn, and the state that follows shows it."""
    expires_in = "enemies_start" if stat.enemy else "turn_start"
    expired = (stat.name, stat.after, stat.causes, stage.name) == ("block", 0, (), expires_in)
    return expired or stat.name == "energy"


def _is_own_block(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Stat) and effect.name == "block" and not effect.enemy


def _adds_to_deck(effect: fx.Effect, card: fx.CardRef) -> bool:
    return isinstance(effect, fx.CardsMoved) and effect.to == "deck" and card in effect.cards
