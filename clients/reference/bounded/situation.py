"""Classifies an observation as a kind of decision, for the bounded context."""

from typing import Literal, get_args

from spire_mcp.records.payloads import Card, Enemy, SpireObservation
from spire_mcp.records.transcript import Decision

Area = Literal["combat", "route", "deck", "event", "other"]
Kind = Literal[
    "fight", "hard_fight", "boss", "hand_select",
    "route", "map",
    "rewards", "card_reward", "boss_reward", "shop", "grid", "chest",
    "event", "rest", "reflect", "other",
]  # fmt: skip
Ability = Literal["damage", "defence", "all_enemies"]

FIGHTS: tuple[Kind, ...] = ("fight", "hard_fight", "boss")
_AREAS: dict[Area, tuple[Kind, ...]] = {
    "combat": ("fight", "hard_fight", "boss", "hand_select"),
    "route": ("route", "map"),
    "deck": ("rewards", "card_reward", "boss_reward", "shop", "grid", "chest"),
    "event": ("event",),
}
FEW_CARDS = 2


class Situation(SpireObservation, frozen=True):
    """An observation, with what the bounded context derives from it."""

    @property
    def kind(self) -> str:
        if self.phase in ("route", "reflect"):
            return self.phase
        if self.combat and self.screen != "hand_select":
            return self.room if self.room in FIGHTS else "fight"
        return self.screen if self.screen in get_args(Kind) else "other"

    @property
    def hand(self) -> list[Card]:
        return self.combat.hand if self.combat else []

    @property
    def enemies(self) -> list[Enemy]:
        return self.combat.enemies if self.combat else []

    @property
    def offered(self) -> list[str]:
        return [option.card.plain_name for option in self.choices if option.card]

    @property
    def is_routine(self) -> bool:
        if self.screen == "combat" and self.phase == "play":
            return sum(card.playable for card in self.hand) <= FEW_CARDS
        return self.kind in ("map", "hand_select", "chest")

    def decision(self, skills: list[str]) -> Decision:
        options = self.choices if self.kind == "event" else []
        facing = {enemy.name for enemy in self.enemies} or {option.name for option in options}
        return Decision(
            kind=self.kind,
            act=self.act,
            floor=self.floor,
            turn=self.combat.turn if self.combat else 0,
            hp=self.hp,
            gold=self.gold,
            facing=sorted(facing),
            skills=skills,
            routine=self.is_routine,
        )


def area_of(kind: str) -> Area:
    return next((area for area, kinds in _AREAS.items() if kind in kinds), "other")
