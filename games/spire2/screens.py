"""Each of the mod's screens as one of ours, with the action behind each choice and button."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any, Literal

from msgspec.structs import replace

from spire_mcp.bridge.commands import Cancel, Choose, Command, Proceed
from spire_mcp.games.spire.view.text.names import cost_text
from spire_mcp.games.spire2 import wire
from spire_mcp.games.spire2.mod import Action
from spire_mcp.games.spire2.things import Things, name_and_upgrades
from spire_mcp.records.observation import Choice, ChoiceKind, Node, Screen, ScreenKind

SYMBOLS = {"Monster": "M", "Elite": "E", "RestSite": "R", "Treasure": "T", "Shop": "$"}
# What a selection is for, by a word of its prompt.
_PURPOSES = {
    "upgrade": "upgrade",
    "transform": "transform",
    "remove": "remove",
    "exhaust": "exhaust",
    "to discard": "discard",
    "add to your deck": "deck",
}
_HOW_MANY = re.compile(r"\w+ (?:up to )?(an?|one|\d{1,3})\b")


class ScreenReader:
    """Reads one state. `picked` has the positions picked in a grid, which the mod does not show."""

    def __init__(self, state: wire.State, things: Things, picked: Collection[int] = ()) -> None:
        self._state, self._things, self._picked = state, things, picked
        self._choices: list[Choice] = []
        self.actions: dict[Command, Action] = {}
        self.screen = self._read()

    def _read(self) -> Screen:
        kind = self._state.state_type
        match body := self._state.body:
            case wire.Map():
                return self._map(body)
            case wire.Event():
                return self._event(body)
            case wire.Rewards():
                return self._rewards(body)
            case wire.Shop():
                return self._shop(body)
            case wire.FakeMerchant():
                return replace(self._shop(body.shop), id=body.event_name)
            case wire.RestSite():
                return self._rest_site(body)
            case wire.Relics():
                return self._relics(body, is_chest=kind == "treasure")
            case wire.Selection():
                return self._selection(body, kind)
            case wire.Bundles():
                return self._bundles(body)
            case wire.Sphere():
                return self._sphere(body)
        if kind in wire.FIGHTS and self._state.battle:
            return Screen("combat")
        if kind == "game_over":
            return Screen("game_over")
        return Screen("unsupported", id=self._state.screen_name)

    def _offer(self, kind: ChoiceKind, action: Action, enabled: bool = True, **shown: Any) -> None:
        position = len(self._choices)
        if card := shown.get("card"):
            shown["id"] = card.id
        self._choices.append(Choice(kind, position if enabled else None, **shown))
        self.actions[Choose(position)] = action

    def _screen(
        self, kind: ScreenKind, proceed: str = "", cancel: str = "", **shown: Any
    ) -> Screen:
        """`proceed` and `cancel` name the actions of the buttons that can be pressed."""
        buttons: dict[Command, str] = {Proceed(): proceed, Cancel(): cancel}
        self.actions |= {button: {"action": name} for button, name in buttons.items() if name}
        return Screen(kind, tuple(self._choices), bool(proceed), bool(cancel), **shown)

    def _map(self, body: wire.Map) -> Screen:
        nodes = {(node.x, node.y + 1): node for node in map_nodes(body)}
        bosses = {point.row: point.name for point in body.nodes if point.type == "Boss"}
        for index, point in enumerate(body.next_options):
            action = _at("choose_map_node", index)
            if point.type == "Boss":
                self._offer("boss", action, id=bosses.get(point.row) or "Boss")
            elif node := nodes.get((point.col, point.row)):
                self._offer("node", action, node=node)
            else:  # the room in which an act starts
                self._offer("option", action, label=point.type)
        return self._screen("map")

    def _event(self, body: wire.Event) -> Screen:
        if body.in_dialogue:
            self._offer("option", {"action": "advance_dialogue"}, label="Continue")
        for index, option in enumerate(() if body.in_dialogue else body.options):
            text = option.description
            if option.relic_name:
                relic = wire.Named(name=option.relic_name, description=option.relic_description)
                self._things.note("relic", relic)
                if relic.name == option.title and text.lower() in relic.description.lower():
                    text = relic.description
                elif relic.description not in text:
                    text = f"{text} ({relic.name}: {relic.description})".lstrip()
            self._things.note_tips(option.keywords)
            action, label = _at("choose_event_option", index), option.title or "Continue"
            self._offer("option", action, not option.is_locked, label=label, text=text)
        name = self._things.note("event", wire.Named(name=body.event_name))
        return self._screen("event", id=name, text=body.body)

    def _rewards(self, body: wire.Rewards) -> Screen:
        for index, item in enumerate(body.items):
            action = _at("claim_reward", index)
            if item.type == "gold" and item.gold_amount is not None:
                self._offer("gold", action, amount=item.gold_amount)
            elif item.type == "card":
                self._offer("card_reward", action)
            elif item.type == "relic":  # Its description is its name, and the mod gives no text.
                self._item(replace(item, relic_name=item.relic_name or item.description), action)
            else:
                self._item(item, action)
        return self._screen("rewards", proceed="proceed" * body.can_proceed)

    def _shop(self, body: wire.Shop) -> Screen:
        assert self._state.player
        for index, item in enumerate(body.items):
            if item.is_stocked:
                price = item.cost if item.price is None else item.price
                affordable = (price or 0) <= self._state.player.gold
                self._item(item, _at("shop_purchase", index), affordable, price=price)
        # The mod says that a shop cannot be left, but its `proceed` first closes the wares.
        return self._screen("shop", proceed="proceed")

    def _item(self, item: wire.Item, action: Action, enabled: bool = True, **shown: Any) -> None:
        if item.card_name:
            card = wire.Card(
                name=item.card_name,
                description=item.card_description,
                cost=item.card_cost,
                star_cost=item.card_star_cost,
                type=item.card_type,
                rarity=item.card_rarity,
                keywords=item.keywords,
            )
            self._offer("card", action, enabled, card=self._things.card(card), **shown)
        elif name := item.relic_name or item.potion_name:
            text = item.relic_description or item.potion_description
            thing = wire.Described(name=name, description=text, keywords=item.keywords)
            kind: Literal["relic", "potion"] = "relic" if item.relic_name else "potion"
            self._things.note(kind, thing)
            self._offer(kind, action, enabled, id=name, text=self._things.text(kind, name), **shown)
        elif "card_removal" in (item.type, item.category):
            self._offer("purge", action, enabled, **shown)
        else:
            label = item.description or item.type or item.category
            self._offer("option", action, enabled, label=label, **shown)

    def _rest_site(self, body: wire.RestSite) -> Screen:
        for index, option in enumerate(body.options):
            action, id = _at("choose_rest_option", index), (option.name or option.id).lower()
            text = option.description + " Not available." * (not option.is_enabled)
            self._offer("rest", action, option.is_enabled, id=id, text=text)
        return self._screen("rest", proceed="proceed" * body.can_proceed)

    def _relics(self, body: wire.Relics, is_chest: bool) -> Screen:
        for index, relic in enumerate(body.relics):
            action = _at("claim_treasure_relic" if is_chest else "select_relic", index)
            self._offer(
                "relic", action, id=self._things.note("relic", relic), text=relic.description
            )
        if is_chest:  # Its button comes a moment after the relic, and `proceed` is tried till then.
            return self._screen("chest", proceed="proceed")
        return self._screen("boss_reward", cancel="skip_relic_selection" * body.can_skip)

    def _selection(self, body: wire.Selection, kind: str) -> Screen:
        cards = [self._things.card(card, in_hand=kind == "hand_select") for card in body.cards]
        name = {"card_reward": "select_card_reward", "hand_select": "combat_select_card"}.get(kind)
        for index, card in enumerate(cards):
            action = _at(name, index, "card_index") if name else _at("select_card", index)
            shown: dict[str, Any] = {"card": card, "selected": index in self._picked}
            better = self._things.recalled(card.id, card.upgrades + 1)
            if body.offers_upgrades and better.text:
                cost = f"cost {cost_text(better.cost)}. " * (better.cost != card.cost)
                shown["text"] = f"Upgraded: {cost}{better.text}"
            self._offer("card", action, not body.preview_showing, **shown)
        if kind == "card_reward" or body.screen_type == "choose":
            cancel = ("skip_card_reward" if name else "cancel_selection") * body.can_skip
            return self._screen("card_reward", cancel=cancel, count=1)
        selected = [card for index, card in enumerate(cards) if index in self._picked]
        selected += [
            self._things.recalled(*name_and_upgrades(it.name)) for it in body.selected_cards
        ]
        prompt = body.prompt.lower()
        number = found[1] if (found := _HOW_MANY.match(prompt)) else ""
        count = int(number) if number.isdecimal() else 1 if number else 0
        return self._screen(
            "hand_select" if name else "grid",
            proceed=("combat_confirm_selection" if name else "confirm_selection")
            * body.can_confirm,
            cancel="cancel_selection" * body.can_cancel,
            text=body.prompt,
            purpose=next((_PURPOSES[word] for word in _PURPOSES if word in prompt), ""),
            count=count,
            up_to=not count or "up to" in prompt or (body.can_confirm and len(selected) < count),
            selected=tuple(selected),
            confirming=body.preview_showing,
        )

    def _bundles(self, body: wire.Bundles) -> Screen:
        for index, bundle in enumerate(() if body.preview_showing else body.bundles):
            cards = [self._things.card(card) for card in bundle.cards]
            text = " ".join(
                f"{raw.name} (cost {raw.cost} {raw.type}): {card.text}"
                for raw, card in zip(bundle.cards, cards, strict=True)
            )
            self._offer("option", _at("select_bundle", index), label=f"Bundle {index}", text=text)
        confirm = "confirm_bundle_selection" * body.can_confirm
        text = "" if body.preview_showing else "Choose the cards to add to your deck."
        return self._screen("event", proceed=confirm, id="Bundle", text=text)

    def _sphere(self, body: wire.Sphere) -> Screen:
        """A cell keeps its number once it is uncovered. What a hidden one covers is not read."""
        if body.can_proceed:
            return self._screen("event", proceed="crystal_sphere_proceed", id="Crystal Sphere")
        cells = sorted(body.cells, key=lambda cell: (cell.y, cell.x))
        for number, cell in enumerate(cells):
            action: Action = {"action": "crystal_sphere_click_cell", "x": cell.x, "y": cell.y}
            self._offer("option", action, cell.is_clickable, label=f"Cell {number}", amount=number)
        for tool, usable in (("big", body.can_use_big_tool), ("small", body.can_use_small_tool)):
            action = {"action": "crystal_sphere_set_tool", "tool": tool}
            in_use = tool == body.tool
            label, text = f"Use the {tool} tool", "It is in use." * in_use
            self._offer("option", action, usable and not in_use, label=label, text=text)
        text = f"{body.instructions_description} {body.divinations_left_text}\n{_board(cells)}"
        return self._screen("event", id="Crystal Sphere", text=text.lstrip())


def map_nodes(body: wire.Map) -> tuple[Node, ...]:
    """The rooms between an act's first room and its boss, in rows from 0."""
    rooms = {(it.col, it.row): it for it in body.nodes if it.row and it.type != "Boss"}
    return tuple(
        Node(
            point.col,
            point.row - 1,
            SYMBOLS.get(point.type, "?"),
            tuple(child[0] for child in point.children if child in rooms),
        )
        for point in sorted(rooms.values(), key=lambda point: (point.row, point.col))
    )


def _board(cells: Sequence[wire.Cell]) -> str:
    def shown(number: int, cell: wire.Cell) -> str:
        if cell.is_hidden:
            return str(number) if cell.is_clickable else "-"
        item = cell.item_type.removeprefix("CrystalSphere")
        return f"{item}{'' if cell.is_good else '(bad)'}" if item else "-"

    rows = groupby(enumerate(cells), key=lambda each: each[1].y)
    lines = [" ".join(shown(*each) for each in row) for _, row in rows]
    return "\n".join(["Choose a hidden cell by its number to uncover it. A dash is empty.", *lines])


def _at(action: str, index: int, field: str = "index") -> Action:
    return {"action": action, field: index}
