"""The Watcher's stances."""

from typing import NamedTuple


class Stance(NamedTuple):
    id: str
    damage_given: int = 1
    damage_received: int = 1
    energy_on_entry: int = 0
    energy_on_exit: int = 0
    lasts_one_turn: bool = False


NEUTRAL = Stance("Neutral")
STANCES = {
    stance.id: stance
    for stance in (
        NEUTRAL,
        Stance("Wrath", damage_given=2, damage_received=2),
        Stance("Calm", energy_on_exit=2),
        Stance("Divinity", damage_given=3, energy_on_entry=3, lasts_one_turn=True),
    )
}
