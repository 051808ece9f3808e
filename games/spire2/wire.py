"""The mod's states, as far as a player may see them.

Only the fields named here are read. So whatever a fork of the mod adds, such as the order of the
draw pile, goes no further than `decode`.
"""

import re
from typing import Any

import msgspec

FIGHTS = ("monster", "elite", "boss")

_IN_A_FIGHT = "energy", "hand", "draw_pile", "discard_pile", "block", "status", "relics", "potions"
_ICONS = re.compile(r"(\d+|X)? ?((?:\[[^\[\]]*\.png\])+)")


class Part(msgspec.Struct, frozen=True, gc=False, kw_only=True):
    pass


class Named(Part, frozen=True, kw_only=True):
    name: str = ""  # The mod gives no name if the game fails to word it.
    description: str = ""


class Described(Named, frozen=True, kw_only=True):
    id: str = ""
    keywords: tuple[Named, ...] = ()  # the tips that a person gets by pointing at it


class Card(Described, frozen=True, kw_only=True):
    """In a pile it has only its name, costs and description."""

    cost: str | int = ""
    star_cost: str | int | None = None
    type: str = ""
    rarity: str = ""
    is_upgraded: bool = False
    target_type: str = ""
    can_play: bool = False
    unplayable_reason: str = ""


class Power(Described, frozen=True, kw_only=True):
    amount: int


class Relic(Described, frozen=True, kw_only=True):
    counter: int = -1


class Potion(Described, frozen=True, kw_only=True):
    slot: int
    can_use_in_combat: bool = True
    target_type: str = ""


class Orb(Described, frozen=True, kw_only=True):
    passive_val: float
    evoke_val: float


class Creature(Part, frozen=True, kw_only=True):
    name: str = ""
    hp: int
    max_hp: int
    block: int = 0
    status: tuple[Power, ...] = ()


class Intent(Part, frozen=True, kw_only=True):
    type: str
    label: str = ""


class Enemy(Creature, frozen=True, kw_only=True):
    entity_id: str  # What an action aims at. It changes when a twin dies.
    combat_id: int
    intents: tuple[Intent, ...] = ()


class Player(Creature, frozen=True, kw_only=True):
    character: str = ""
    gold: int
    relics: tuple[Relic, ...] = ()
    potions: tuple[Potion, ...] = ()
    max_potion_slots: int = 3
    deck: tuple[Card, ...] | None = None  # Only some forks give it.
    # In a fight:
    energy: int | None = None
    stars: int | None = None
    hand: tuple[Card, ...] | None = None
    draw_pile: tuple[Card, ...] = ()
    discard_pile: tuple[Card, ...] = ()
    exhaust_pile: tuple[Card, ...] = ()
    orbs: tuple[Orb, ...] = ()
    orb_slots: int = 0
    pets: tuple[Creature, ...] = ()


class Battle(Part, frozen=True, kw_only=True):
    round: int
    is_play_phase: bool
    enemies: tuple[Enemy, ...]


class Run(Part, frozen=True, kw_only=True):
    act: int
    floor: int
    ascension: int


class Point(Part, frozen=True, kw_only=True):
    col: int
    row: int
    type: str = ""
    name: str = ""  # of a boss
    children: tuple[tuple[int, int], ...] = ()


class Map(Part, frozen=True, kw_only=True):
    next_options: tuple[Point, ...]
    nodes: tuple[Point, ...]
    visited: tuple[Point, ...] = ()


class EventOption(Part, frozen=True, kw_only=True):
    title: str = ""
    description: str = ""
    is_locked: bool = False
    was_chosen: bool = False
    relic_name: str = ""
    relic_description: str = ""
    keywords: tuple[Named, ...] = ()


class Event(Part, frozen=True, kw_only=True):
    options: tuple[EventOption, ...]
    event_id: str = ""
    event_name: str = ""
    is_ancient: bool = False
    in_dialogue: bool = False
    body: str = ""


class Item(Part, frozen=True, kw_only=True):
    """A reward, which has a `type`, or a shop's ware, which has a `category`."""

    type: str = ""
    category: str = ""
    description: str = ""
    gold_amount: int | None = None
    price: int | None = None
    cost: int | None = None  # The mod's documentation gives the fake merchant's prices this name.
    is_stocked: bool = True
    card_name: str = ""
    card_type: str = ""
    card_cost: str | int = ""
    card_star_cost: str | int | None = None
    card_rarity: str = ""
    card_description: str = ""
    relic_name: str = ""
    relic_description: str = ""
    potion_name: str = ""
    potion_description: str = ""
    keywords: tuple[Named, ...] = ()


class Rewards(Part, frozen=True, kw_only=True):
    items: tuple[Item, ...]
    can_proceed: bool = False


class Shop(Part, frozen=True, kw_only=True):
    items: tuple[Item, ...]
    error: str = ""  # It is not stocked yet.


class FakeMerchant(Part, frozen=True, kw_only=True):
    shop: Shop
    event_name: str = ""


class RestOption(Described, frozen=True, kw_only=True):
    is_enabled: bool = True


class RestSite(Part, frozen=True, kw_only=True):
    options: tuple[RestOption, ...]
    can_proceed: bool = False


class Relics(Part, frozen=True, kw_only=True):
    """A chest, or a choice of relics."""

    relics: tuple[Relic, ...] = ()
    message: str = ""  # The chest is not open yet.
    can_skip: bool = False
    can_proceed: bool = False


class Selection(Part, frozen=True, kw_only=True):
    cards: tuple[Card, ...]
    selected_cards: tuple[Card, ...] = ()
    screen_type: str = ""
    prompt: str = ""
    preview_showing: bool = False
    can_confirm: bool = False
    can_cancel: bool = False
    can_skip: bool = False
    mode: str = ""

    @property
    def offers_upgrades(self) -> bool:
        return "upgrade" in self.screen_type + self.mode


class Bundles(Part, frozen=True, kw_only=True):
    bundles: tuple[Selection, ...]
    preview_showing: bool = False
    can_confirm: bool = False


class Cell(Part, frozen=True, kw_only=True):
    x: int
    y: int
    is_hidden: bool
    is_clickable: bool = False
    item_type: str = ""
    is_good: bool = True


class Sphere(Part, frozen=True, kw_only=True):
    cells: tuple[Cell, ...]
    instructions_description: str = ""
    divinations_left_text: str = ""
    tool: str = ""
    can_use_big_tool: bool = False
    can_use_small_tool: bool = False
    can_proceed: bool = False


class Overlay(Part, frozen=True, kw_only=True):
    screen_type: str = ""


class MenuOption(Part, frozen=True, kw_only=True):
    name: str
    enabled: bool = True


class Character(Part, frozen=True, kw_only=True):
    id: str = ""
    starting_deck: tuple[str, ...] = ()


class Article(Named, frozen=True, kw_only=True):
    """What the game's own library says of a relic or a card that the profile has met."""

    upgraded: Card | None = None


class State(Part, frozen=True, kw_only=True):
    state_type: str
    run: Run | None = None
    player: Player | None = None
    battle: Battle | None = None
    room_type: str = ""  # of a room that the mod does not know
    body: Any = None  # the screen's own part, as one of `_BODIES`
    # In the menus, and under a tutorial's tip or a pop-up:
    menu_screen: str = ""
    options: tuple[str | MenuOption, ...] = ()
    characters: tuple[Character, ...] = ()
    lobby: Part | None = None  # It is a multiplayer game.

    @property
    def enabled(self) -> list[str]:
        """The menu's options that can be chosen, in lower case."""
        options = (MenuOption(name=it) if isinstance(it, str) else it for it in self.options)
        return [option.name.lower() for option in options if option.enabled]

    @property
    def is_in_menus(self) -> bool:
        """A tip or a pop-up counts as a menu too, but it may lie over a run."""
        over_anything = ("tutorial", "tutorial_prompt", "popup")
        return self.state_type == "menu" and self.menu_screen not in over_anything

    @property
    def screen_name(self) -> str:
        detail = self.body.screen_type if isinstance(self.body, Overlay) else ""
        return f"{detail or self.menu_screen or self.room_type or self.state_type:.80}"


_BODIES: dict[str, type[Part]] = {
    "map": Map,
    "event": Event,
    "rewards": Rewards,
    "shop": Shop,
    "fake_merchant": FakeMerchant,
    "rest_site": RestSite,
    "treasure": Relics,
    "relic_select": Relics,
    "card_reward": Selection,
    "card_select": Selection,
    "hand_select": Selection,
    "bundle_select": Bundles,
    "crystal_sphere": Sphere,
    "overlay": Overlay,
}


def decode(message: Any) -> State:
    """Raises `msgspec.ValidationError`, which names the field, if the API has changed."""
    fields = msgspec.convert(tidied(message), dict[str, Any]) | {"body": None}
    if isinstance(battle := fields.get("battle"), dict) and "error" in battle:
        del fields["battle"]  # The fight is between two states.
    state = msgspec.convert(fields, State)
    kind, player, given = state.state_type, state.player, fields.get("player") or {}
    if (state.battle or kind in (*_BODIES, *FIGHTS)) and not (state.run and player):
        raise msgspec.ValidationError(f"a `{kind}` state lacks `run` or `player`")
    if state.battle and (lacking := [it for it in _IN_A_FIGHT if it not in given]):
        raise msgspec.ValidationError(f"a fight lacks `player.{lacking[0]}`")
    if kind not in _BODIES or not fields.get(kind):
        return state
    try:
        return msgspec.structs.replace(state, body=msgspec.convert(fields[kind], _BODIES[kind]))
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(f"in `{kind}`: {error}") from None


def tidied(value: Any) -> Any:
    """Without nulls, and with each text as one line that has words in place of icons."""
    if isinstance(value, dict):
        return {key: tidied(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [tidied(each) for each in value]
    if isinstance(value, str):
        return " ".join((_ICONS.sub(_icons_in_words, value) if ".png" in value else value).split())
    return value


def _icons_in_words(found: re.Match[str]) -> str:
    """Icons are repeated, or follow a figure. Their files' names would give the character away."""
    figure, icons = found.groups()
    word = "energy" if "energy" in icons else "Stars" if "star" in icons else "icon"
    return f" {figure or icons.count('[')} {word}"
