"""The parts of `game://observation` that the terminal uses."""

from msgspec import Struct


class Named(Struct):
    name: str


class Aimed(Named):
    """A card or a potion."""

    targets: bool


class Enemy(Named):
    targetable: bool
    buffs: list[Named]


class Fight(Struct):
    turn: int
    energy: int
    defence: int
    incoming: int | None
    buffs: list[Named]
    hand: list[Aimed]
    enemies: list[Enemy]


class Node(Struct):
    x: int
    y: int
    symbol: str
    children: list[int]
    holds_key: bool = False


class Option(Named):
    node: Node | None


class Sight(Struct):
    phase: str
    screen: str
    act: int
    floor: int
    hp: int
    max_hp: int
    gold: int
    deck: list[Named]
    items: list[Named]
    potions: list[Aimed]
    choices: list[Option]
    combat: Fight | None
    map: list[Node]
    path: list[tuple[int, int]] = []

    @property
    def fight(self) -> Fight | None:
        """None while a selection of cards covers it."""
        return self.combat if self.screen == "combat" else None

    @property
    def targets(self) -> list[int]:
        enemies = self.combat.enemies if self.combat else []
        return [number for number, enemy in enumerate(enemies) if enemy.targetable]
