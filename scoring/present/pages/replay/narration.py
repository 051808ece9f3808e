"""A step's effects: in short lines, and as marks on the board."""

from collections.abc import Iterable, Iterator, Sequence

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Entry
from spire_mcp.records.frame import InHand
from spire_mcp.scoring.present.pages.replay.steps import Action, Flag, card_mark

_STATS = {"hp": "HP", "max_hp": "max HP", "block": "[keyword:Block]"}
_PILES = {"hand": "hand", "draw": "draw pile", "discard": "discard pile", "deck": "deck"}
_CAUSE_KINDS = {"orb": "keyword", "move": "monster"}
_FIGHT_ENDS = {"won": "Fight won.", "lost": "Fight lost.", "escaped": "Left the fight."}


def lines_of(effects: Iterable[fx.Effect]) -> list[str]:
    """A line for each thing that was done, and for each enemy's move, with what came of it."""
    lines: list[str] = []
    for effect in effects:
        if opening := _opening(effect):
            lines.append(opening)
        elif change := _change(effect):
            lines[-1:] = [
                " ".join([*lines[-1:], f"{change[0].upper()}{change[1:]}{_causes(effect)}."])
            ]
    return lines


def _opening(effect: fx.Effect) -> str | None:
    match effect:
        case fx.Played(card, target):
            return f"Played {card_mark(card.id, card.upgrades)}{_on(target)}."
        case fx.PotionUsed(id, target):
            return f"Used [potion:{id}]{_on(target)}."
        case fx.PotionDiscarded(id):
            return f"Discarded [potion:{id}]."
        case fx.Chose(kind, id, upgrades, price, undone) if name := _choice(kind, id, upgrades):
            return f"{'Put back' if undone else 'Bought' if price else 'Chose'} {name}."
        case fx.TurnEnded():
            return "Turn ended."
        case fx.Stage("enemy", fx.Foe() as enemy):
            return f"{_enemy(enemy)} moves."
        case fx.Stage("turn_start"):
            return "Next turn."
        case fx.FloorEntered(floor):
            return f"Entered floor {floor}."
        case fx.FightEnded(_, outcome):
            return _FIGHT_ENDS[outcome]
        case fx.RunEnded(victory):
            return "The run is won." if victory else "The run is lost."
    return None


def _choice(kind: str, id: str, upgrades: int) -> str | None:
    names = {
        "card": card_mark(id, upgrades),
        "relic": f"[relic:{id}]",
        "option": f"[option:{id}]",
        "rest": f"[term:{id.capitalize()}]",
        "bowl": "[relic:Singing Bowl]",
        "purge": "a card removal",
        "tile": f"tile {id}",
    }
    return names.get(kind)


def _change(effect: fx.Effect) -> str | None:
    match effect:
        case fx.Stat(name, before, after, enemy):
            return f"{_whose(enemy)}{_STATS.get(name, name.replace('_', ' '))} {before} → {after}"
        case fx.PowerChanged(id, before, after, enemy):
            # A power with no amount has -1, which only its arrival and its end can be told from.
            amount = "" if before is None and after == -1 else f" {before or 0} → {after}"
            return f"{_whose(enemy)}[power:{id}]{' ends' if after is None else amount}"
        case fx.Attacked(hits):
            return f"hits for {', '.join(map(str, hits))}"
        case fx.EnemyJoined(enemy):
            return f"{_enemy(enemy)} joins"
        case fx.EnemyLeft(enemy, escaped, divided):
            return f"{_enemy(enemy)} {'divides' if divided else 'leaves' if escaped else 'dies'}"
        case fx.CardsMoved(source, to, cards, False) if verb := _movement(source, to):
            return f"{verb} {', '.join(card_mark(card.id, card.upgrades) for card in cards)}"
        case fx.CardChanged(_, card, "upgrades"):
            return f"upgraded {card_mark(card.id, card.upgrades)}"
        case fx.OrbsChanged(before, after) if [o.id for o in before] != [o.id for o in after]:
            return f"orbs: {', '.join(f'[keyword:{orb.id}]' for orb in after) or 'none'}"
        case fx.StanceChanged(_, after):
            return "no stance" if after in (None, "Neutral") else f"entered [keyword:{after}]"
        case fx.RelicChanged(id, before, after) if before is None or after is None:
            return f"{'got' if before is None else 'lost'} [relic:{id}]"
        case fx.PotionChanged(id, True):
            return f"got [potion:{id}]"
        case fx.KeyGained(key):
            return f"got the [term:{key.capitalize()} Key]"
        case fx.EventMet(id):
            return f"[event:{id}]"
        case fx.FightBegan(enemies):
            return f"a fight with {', '.join(f'[monster:{id}]' for id in enemies)}"
    return None


def _causes(effect: fx.Effect) -> str:
    causes = effect.causes if isinstance(effect, fx.Stat | fx.PowerChanged) else ()
    named = [
        f"[{_CAUSE_KINDS.get(cause.kind, cause.kind)}:{cause.id}] {cause.amount:+}"
        for cause in causes
        if cause.kind
    ]
    return f" ({', '.join(named)})" if named else ""


def _movement(source: str, to: str) -> str | None:
    if source == "none":
        return f"added to the {_PILES[to]}:" if to in _PILES else None
    if source == "deck":
        return "removed"
    return {"hand": "drew", "exhaust": "[keyword:Exhaust]:"}.get(to)


def _enemy(enemy: fx.Foe) -> str:
    return f"[monster:{enemy.id}]" + f" [{enemy.index}]" * (enemy.index != fx.NEVER_SHOWN)


def _on(target: fx.Foe | None) -> str:
    return f" on {_enemy(target)}" if target else ""


def _whose(enemy: fx.Foe | None) -> str:
    return f"{_enemy(enemy)}: " if enemy else "your "


def action_of(entry: Entry, hand: Sequence[InHand]) -> Action:
    """`hand` is as it was before the entry."""
    action, left = Action(), list(range(len(hand)))
    in_first_fight = True
    for step in entry.steps:
        for effect in step.effects:
            match effect:
                case fx.Played(card, target):
                    if (position := _position(step.command, card, hand, left)) is not None:
                        left.remove(position)
                        action.played.append(position)
                    action.targets += [target.uid] if target else []
                case fx.PotionUsed(id, target):
                    action.potions.append(id)
                    action.targets += [target.uid] if target else []
                case fx.Chose(kind, id, upgrades, _, False) if not step.automatic:
                    action.picked.append((kind, id, upgrades))
                case fx.Stat("hp", _, after, fx.Foe(uid=uid)) if in_first_fight:
                    action.hp[uid] = after
                case fx.FightEnded():
                    in_first_fight = False
    return action


def _position(
    command: str, card: fx.HandCard, hand: Sequence[InHand], left: list[int]
) -> int | None:
    """The command's card number tells copies apart, unless other cards have left the hand."""
    copies = [at for at in left if hand[at].id == card.id]
    number = [*command.split(), "", ""][1]
    named = left[int(number) - 1 : int(number)] if number.isdecimal() else []
    return next((at for at in (*named, *copies) if at in copies), None)


def killing_blow(effects: Sequence[fx.Effect]) -> tuple[Flag, fx.Foe | None] | None:
    """If the run is lost in these effects: what took the last HP, and the enemy if it was one."""
    if not (effects and any(isinstance(e, fx.RunEnded) and not e.victory for e in effects)):
        return None
    blows = [(part, e) for part in _parts(effects) for e in part if _is_fatal(e)]
    if not blows:
        return None
    part, blow = blows[-1]
    enemy = part[0].enemy if isinstance(part[0], fx.Stage) else None
    told = part[: part.index(blow) + 1]
    lines = [f"[monster:{enemy.id}] attacks.", *lines_of(told[1:])] if enemy else lines_of(told)
    return Flag("Killing blow", [" ".join(lines)]), enemy


def _is_fatal(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Stat) and (effect.name, effect.after, effect.enemy) == (
        "hp",
        0,
        None,
    )


def _parts(effects: Sequence[fx.Effect]) -> Iterator[list[fx.Effect]]:
    part: list[fx.Effect] = []
    for effect in effects:
        if part and (isinstance(effect, fx.Stage) or _opening(effect)):
            yield part
            part = []
        part.append(effect)
    yield part
