"""The numbers that the model was shown, which go stale as enemies die and rewards are taken."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from spire_mcp.records.effects import Effect, Foe
from spire_mcp.records.observation import Choice, Enemy, Observation


@dataclass
class Numbering:
    shown: Observation

    def enemy(self, index: int, now: Observation) -> Enemy | None:
        """The enemy that was shown under `index`, or None if it is gone."""
        assert now.combat
        uid = self.uids(now)[index]
        return next((enemy for enemy in now.combat.enemies if enemy.uid == uid), None)

    def uids(self, now: Observation) -> list[int]:
        """The enemies as shown. In a fight that has not been shown, they are as they stand."""
        seen = self.shown if self.shown.combat and self.shown.floor == now.floor else now
        return [enemy.uid for enemy in seen.combat.enemies] if seen.combat else []

    def choice(self, index: int, now: Observation) -> int | None:
        """The position now of the choice that was shown under `index`, or None if it is gone."""
        if self.shown.screen is now.screen:
            return index
        key = self._keys[index]
        keys = _keys(now)
        if key in keys and self._keys.count(key) == keys.count(key):
            return [i for i, other in enumerate(keys) if other == key][
                self._keys[:index].count(key)
            ]
        return keys.index(key) if key in keys else None

    def covers(self, now: Observation) -> bool:
        """Whether all that `now` offers was on the screen as shown."""
        same_place = (self.shown.screen.kind, self.shown.floor) == (now.screen.kind, now.floor)
        if not same_place or now.screen.kind == "combat":
            return same_place
        return now.screen.text == self.shown.screen.text and Counter(_keys(now)) <= Counter(
            self._keys
        )

    def renumber(self, effects: list[Effect], before: Observation) -> list[Effect]:
        """Effects with each enemy under the number that the model knows it by."""
        if before.combat is None or before is self.shown:
            return effects
        if (uids := self.uids(before)) == [enemy.uid for enemy in before.combat.enemies]:
            return effects
        return [_renumbered(effect, uids) for effect in effects]

    @cached_property
    def _keys(self) -> list[Hashable]:
        return _keys(self.shown)


def _keys(seen: Observation) -> list[Hashable]:
    return [_key(choice) for choice in seen.screen.choices]


def _key(choice: Choice) -> Hashable:
    if choice.card:
        return choice.card.uuid
    if choice.kind == "tile":
        return choice.amount
    return (choice.kind, choice.id, choice.label, choice.text, choice.node)


def _renumbered(effect: Effect, uids: list[int]) -> Effect:
    for field in ("enemy", "target"):
        if isinstance(foe := getattr(effect, field, None), Foe) and foe.uid in uids:
            return msgspec.structs.replace(
                effect, **{field: Foe(foe.id, uids.index(foe.uid), foe.uid)}
            )
    return effect
