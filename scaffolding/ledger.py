"""An account of an observation, and the same account with effects applied to it."""

from collections import Counter

from spire_mcp.records import effects as fx

PILES = ("hand", "draw", "discard", "exhaust", "held")


def account(seen, with_fight):
    """Everything that effects must account for, as counts."""
    books = Counter(
        {name: getattr(seen, name) for name in ("hp", "max_hp", "gold", "potion_slots")}
    )
    books.update(("deck", card.id, card.upgrades) for card in seen.deck)
    books.update(("relic", relic.id, relic.counter) for relic in seen.relics)
    books.update(("potion", potion.id) for potion in seen.potions)
    books.update(("key", key) for key in seen.keys)
    books["floor"] = seen.floor
    if with_fight:
        combat = seen.combat
        books.update({name: getattr(combat, name) for name in ("block", "energy", "orb_slots")})
        books.update([("stance", combat.stance), ("orbs", combat.orbs)])
        books.update(("power", None, power.id, power.amount) for power in combat.powers)
        for pile in PILES:
            books.update((pile, card.id, card.upgrades) for card in getattr(combat, pile))
        for enemy in combat.enemies:
            books.update(
                {(name, enemy.uid): getattr(enemy, name) for name in ("hp", "max_hp", "block")}
            )
            books.update(("power", enemy.uid, power.id, power.amount) for power in enemy.powers)
    return books


def _swap(books, key, before, after):
    for value, change in ((before, -1), (after, 1)):
        if value is not None:
            books[(*key, value)] += change


def apply(books, effect):
    uid = effect.enemy.uid if getattr(effect, "enemy", None) else None
    match effect:
        case fx.Stat(name, before, after):
            key = name if uid is None else (name, uid)
            assert books[key] == before, effect
            books[key] = after
        case fx.PowerChanged(id, before, after):
            _swap(books, ("power", uid, id), before, after)
        case fx.EnemyJoined(_, hp, max_hp):
            books.update({("hp", uid): hp, ("max_hp", uid): max_hp})
        case fx.EnemyLeft():
            for key in [key for key in books if isinstance(key, tuple) and key[1] == uid]:
                del books[key]
        case fx.CardsMoved(source, to, cards):
            books.subtract((source, card.id, card.upgrades) for card in cards if source != "none")
            books.update((to, card.id, card.upgrades) for card in cards if to != "none")
        case fx.CardChanged(pile, card, "upgrades", before, after):
            _swap(books, (pile, card.id), before, after)
        case fx.RelicChanged(id, before, after):
            _swap(books, ("relic", id), before, after)
        case fx.PotionUsed(id) | fx.PotionDiscarded(id):
            books["potion", id] -= 1
        case fx.PotionChanged(id, gained):
            books["potion", id] += 1 if gained else -1
        case fx.KeyGained(key):
            books["key", key] += 1
        case fx.StanceChanged(before, after):
            _swap(books, ("stance",), before, after)
        case fx.OrbsChanged(before, after):
            _swap(books, ("orbs",), before, after)
        case fx.FloorEntered(floor):
            books["floor"] = floor


def unexplained(before, effects, after):
    """What differs between `after`, and `before` with the effects applied. Empty if they add up."""
    in_fight = bool(before.combat) and before.floor == after.floor and not before.over
    books = account(before, in_fight)
    for effect in effects:
        apply(books, effect)
    expected = account(after, in_fight and bool(after.combat))
    # When a fight ends its piles and powers vanish, and only the enemies must be accounted for.
    ended = set(account(before, True)) | set(books) if in_fight and not after.combat else set()
    passed_over = {key for key in ended if _ends_with_the_fight(key)}
    return {
        key: (books[key], expected[key])
        for key in (books.keys() | expected.keys()) - passed_over
        if books[key] != expected[key]
    }


def _ends_with_the_fight(key):
    if isinstance(key, str):
        return key in ("block", "energy", "orb_slots")
    return key[0] in (*PILES, "stance", "orbs") or key[:2] == ("power", None)
