"""Each screen as a list of choices, found by id and position and never by the mod's names."""

import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from spire_mcp.bridge import wire
from spire_mcp.compendium.figures import rest_heal
from spire_mcp.games.spire.view.observe.fight import neutral_order
from spire_mcp.games.spire.view.observe.items import ItemReader
from spire_mcp.games.spire.view.observe.memory_game import board, is_board
from spire_mcp.games.spire.view.observe.translated_events import OPENING, UNKNOWN, is_ours, retell
from spire_mcp.records.observation import Choice, Node, Observation, Screen, ScreenKind, ShownCard

PROCEED_VERBS = frozenset({"proceed", "confirm"})
CANCEL_VERBS = frozenset({"skip", "cancel", "return", "leave"})

# What a selection is for, by the game's running action or else by the relic that was just gained.
PURPOSES = {
    "DiscardAction": "discard",
    "GamblingChipAction": "swap",
    "ExhaustAction": "exhaust",
    "RecycleAction": "exhaust",
    "ArmamentsAction": "upgrade",
    "DualWieldAction": "copy",
    "NightmareAction": "copy",
    "PutOnDeckAction": "draw_top",
    "SetupAction": "draw_top",
    "DiscardPileToTopOfDeckAction": "draw_top",
    "ForethoughtAction": "draw_bottom",
    "CodexAction": "draw_mix",
    "RetainCardsAction": "retain",
    "ScryAction": "scry",
    "OmniscienceAction": "play",
    "ExhumeAction": "hand",
    "MeditateAction": "hand",
    "BetterDiscardPileToHandAction": "hand",
    "BetterDrawPileToHandAction": "hand",
    "SkillFromDeckToHandAction": "hand",
    "AttackFromDeckToHandAction": "hand",
    "DiscoveryAction": "hand",
    "ForeignInfluenceAction": "hand",
    "ChooseOneColorless": "hand",
    "Bottled Flame": "bottle",
    "Bottled Lightning": "bottle",
    "Bottled Tornado": "bottle",
    "DollysMirror": "copy",
    "Astrolabe": "transform",
}

_PROMISES = {
    "transform": "transform",
    "remove": "remove",
    "upgrade": "upgrade",
    "duplicate": "copy",
    "copy": "copy",
    "store": "remove",
}

_LEADING_LABEL = re.compile(r"\s*\[[^\]]*\]")
# The game parts the cost of an opening blessing from its reward by colour alone.
_BLESSING_COST = re.compile(
    r"^((?:Lose|Take|Obtain a(?= Curse)) .*?(?:HP|Gold|damage|Relic|Curse))(?= )", re.I
)


def _tidy(prose: str) -> str:
    return " ".join(prose.replace("~", "").replace("@", "").split())


class ScreenReader:
    """Reads one state's screen. `last` is the observation before it, `chosen` what led here."""

    def __init__(
        self,
        state: wire.State,
        game: wire.GameState,
        items: ItemReader,
        nodes: dict[tuple[int, int], Node],
        last: Observation,
        chosen: Choice | None,
    ) -> None:
        self._verbs = state.available_commands
        self._game = game
        self._shown = game.screen_state
        self._items = items
        self._nodes = nodes
        self._last = last
        self._chosen = chosen
        self._indices = count()

    def read(self) -> Screen:
        return _READERS.get(self._game.screen_type, ScreenReader._other)(self)

    def _screen(self, kind: ScreenKind, choices: Sequence[Choice] = (), **details: Any) -> Screen:
        can_proceed = not PROCEED_VERBS.isdisjoint(self._verbs)
        can_cancel = not CANCEL_VERBS.isdisjoint(self._verbs)
        return Screen(kind, tuple(choices), can_proceed, can_cancel, **details)

    def _index(self, offered: bool = True) -> int | None:
        """The mod's number for the next choice. It numbers only those on offer."""
        return next(self._indices) if offered and "choose" in self._verbs else None

    def _card_choices(self, cards: Sequence[wire.Card] | None) -> list[Choice]:
        return [Choice("card", self._index(), card.id, card) for card in self._items.cards(cards)]

    def _other(self) -> Screen:
        game = self._game
        if game.screen_type == "NONE" and game.combat_state and not game.is_screen_up:
            return self._screen("combat")
        return self._screen("unsupported", id=game.screen_name)

    def _event(self) -> Screen:
        shown = self._shown
        id = self._items.note("event", shown.event_id or "", shown.event_name or "")
        if is_board(self._game):
            return board(self._game, self._last.screen, self._chosen, self._items)
        options = shown.options or [
            wire.Option(label, label, False) for label in self._game.choice_list or ()
        ]
        if self._items.hides_prose:
            return self._retold(id, options)
        choices = []
        for option in options:
            label, text = _tidy(option.label), _tidy(_LEADING_LABEL.sub("", option.text, count=1))
            text = "" if text == label else text
            label = _BLESSING_COST.sub(r"\1;", label) if id == OPENING else label
            choices.append(
                Choice("option", self._index(not option.disabled), label=label, text=text)
            )
        return self._screen("event", choices, id=id, text=self._story(id, options))

    def _story(self, id: str, options: Sequence[wire.Option]) -> str:
        """The game's own story gives an event away, so a reskin shows the compendium's."""
        story, facts = _tidy(self._shown.body_text or ""), self._items.ruleset.events.get(id)
        if self._items.keeps_language or not facts or not story or is_ours(facts, story):
            return story
        last = self._last
        was_here = last.screen.id == id and last.floor == self._game.floor
        if was_here and not self._chosen:
            return last.screen.text
        ours = retell(facts, options, self._game, is_new=not was_here)[0]
        return story if UNKNOWN in ours else ours  # Only the game's own has the clue.

    def _retold(self, id: str, options: Sequence[wire.Option]) -> Screen:
        last = self._last
        was_here = last.screen.id == id and last.floor == self._game.floor
        if was_here and not self._chosen and len(last.screen.choices) == len(options):
            return last.screen
        story, told = retell(
            self._items.ruleset.events.get(id), options, self._game, is_new=not was_here
        )
        choices = [
            Choice("option", self._index(not option.disabled), label=each.label, text=each.text)
            for option, each in zip(options, told, strict=True)
        ]
        return self._screen("event", choices, id=id, text=story)

    def _map(self) -> Screen:
        if self._shown.boss_available:
            return self._screen("map", [Choice("boss", self._index(), self._game.act_boss or "")])
        nodes = [
            self._nodes.get((node.x, node.y)) or Node(node.x, node.y, node.symbol or "?")
            for node in self._shown.next_nodes or ()
        ]
        return self._screen("map", [Choice("node", self._index(), node=node) for node in nodes])

    def _rewards(self) -> Screen:
        return self._screen("rewards", [self._reward(each) for each in self._shown.rewards or ()])

    def _reward(self, reward: wire.Reward) -> Choice:
        index, items, kind = self._index(), self._items, reward.reward_type.lower()
        if reward.relic:
            return Choice("relic", index, items.relic(reward.relic).id)
        if reward.potion:
            return Choice("potion", index, items.potion_id(reward.potion))
        if kind.endswith("gold"):
            return Choice("gold", index, amount=reward.gold)
        if kind.endswith("_key"):
            forfeits = items.relic(reward.link).id if reward.link else ""
            return Choice("key", index, kind.removesuffix("_key"), forfeits=forfeits)
        if kind == "card":
            return Choice("card_reward", index)
        return Choice("option", index, label=kind)

    def _card_reward(self) -> Screen:
        choices = self._card_choices(self._shown.cards)
        if self._shown.bowl_available:
            choices.append(
                Choice(
                    "bowl", self._index(), amount=self._items.ruleset.relics["Singing Bowl"].amount
                )
            )
        purpose = self._purpose() if self._game.combat_state else "deck"
        return self._screen("card_reward", choices, purpose=purpose, source=self._source(), count=1)

    def _boss_reward(self) -> Screen:
        ids = [self._items.relic(relic).id for relic in self._shown.relics or ()]
        return self._screen("boss_reward", [Choice("relic", self._index(), id) for id in ids])

    def _chest(self) -> Screen:
        size = (self._shown.chest_type or "").removesuffix("Chest").lower()
        choices = [] if self._shown.chest_open else [Choice("open", self._index())]
        return self._screen("chest", choices, id=size)

    def _rest(self) -> Screen:
        options = () if self._shown.has_rested else self._shown.rest_options or ()
        choices = [
            Choice("rest", self._index(), id, amount=self._rest_heals() if id == "rest" else None)
            for id in options
        ]
        return self._screen("rest", choices)

    def _rest_heals(self) -> int:
        game = self._game
        if any(relic.id == "Mark of the Bloom" for relic in game.relics):
            return 0
        heal = rest_heal(self._items.ruleset, game.max_hp, game.relics)
        return min(heal, game.max_hp - game.current_hp)

    def _shop_room(self) -> Screen:
        return self._screen("shop_room", [Choice("shop", self._index())])

    def _shop(self) -> Screen:
        shown, items = self._shown, self._items
        stock = [Choice("purge", None, price=shown.purge_cost)] if shown.purge_available else []
        for card in shown.cards or ():
            plain = items.card(card)
            stock.append(Choice("card", None, plain.id, plain, price=card.price))
        for relic in shown.relics or ():
            stock.append(Choice("relic", None, items.relic(relic).id, price=relic.price))
        for potion in shown.potions or ():
            stock.append(Choice("potion", None, items.potion_id(potion), price=potion.price))
        gold = self._game.gold
        choices = [replace(item, index=self._index((item.price or 0) <= gold)) for item in stock]
        return self._screen("shop", choices)

    def _grid(self) -> Screen:
        shown, combat = self._shown, self._game.combat_state
        selected = self._items.cards(shown.selected_cards)
        if shown.confirm_up and not selected:
            # The mod does not say which card awaits confirmation.
            picked = self._chosen.card if self._chosen else None
            on_grid = self._last.screen.kind == "grid"
            selected = () if not on_grid else (picked,) if picked else self._last.screen.selected
        uuids = {card.uuid for card in selected}
        listed = [(card, self._index()) for card in self._items.cards(shown.cards)]
        purpose = self._purpose()
        if combat and purpose != "scry" and _overlaps(shown.cards, combat.draw_pile):
            listed.sort(key=lambda entry: neutral_order(entry[0]))
        return self._screen(
            "grid",
            [Choice("card", at, card.id, card, selected=card.uuid in uuids) for card, at in listed],
            purpose=purpose,
            source=self._source(),
            count=shown.num_cards or 0,
            up_to=bool(shown.any_number),
            selected=selected,
            confirming=bool(shown.confirm_up),
        )

    def _hand_select(self) -> Screen:
        shown = self._shown
        combat = self._game.combat_state
        return self._screen(
            "hand_select",
            self._card_choices(shown.hand or (combat.hand if combat else ())),
            purpose=self._purpose(),
            source=self._source(),
            count=shown.max_cards or 0,
            up_to=bool(shown.can_pick_zero),
            selected=self._items.cards(shown.selected),
        )

    def _purpose(self) -> str:
        game, shown, last = self._game, self._shown, self._last
        if game.combat_state:
            return PURPOSES.get(game.current_action or "", "")
        if shown.for_upgrade or shown.for_transform or shown.for_purge:
            return "upgrade" if shown.for_upgrade else "remove" if shown.for_purge else "transform"
        if not _overlaps(shown.cards, game.deck):
            return "deck"
        if last.screen.kind == "grid":
            return last.screen.purpose
        gained = [relic.id for relic in game.relics if not last.has_relic(relic.id)]
        if gained:
            return PURPOSES.get(gained[-1], "")
        # The game flags some picks as nothing, and only the option that led here says more.
        promised = f"{self._chosen.label} {self._chosen.text}".lower() if self._chosen else ""
        return next((purpose for word, purpose in _PROMISES.items() if word in promised), "")

    def _source(self) -> ShownCard | None:
        combat = self._game.combat_state
        return self._items.card(combat.card_in_play) if combat and combat.card_in_play else None

    def _complete(self) -> Screen:
        return self._screen("complete")

    def _game_over(self) -> Screen:
        shown = self._shown
        return self._screen("game_over", victory=bool(shown.victory), score=shown.score or 0)


def _overlaps(some: Sequence[wire.Card] | None, pile: Sequence[wire.Card]) -> bool:
    return not {card.uuid for card in pile}.isdisjoint(card.uuid for card in some or ())


_READERS: dict[str, Callable[[ScreenReader], Screen]] = {
    "EVENT": ScreenReader._event,
    "MAP": ScreenReader._map,
    "COMBAT_REWARD": ScreenReader._rewards,
    "CARD_REWARD": ScreenReader._card_reward,
    "BOSS_REWARD": ScreenReader._boss_reward,
    "CHEST": ScreenReader._chest,
    "REST": ScreenReader._rest,
    "SHOP_ROOM": ScreenReader._shop_room,
    "SHOP_SCREEN": ScreenReader._shop,
    "GRID": ScreenReader._grid,
    "HAND_SELECT": ScreenReader._hand_select,
    "COMPLETE": ScreenReader._complete,
    "GAME_OVER": ScreenReader._game_over,
}


def with_offers(seen: Observation, offers: Sequence[Screen]) -> Observation:
    """The reward screen with each card reward replaced by what opening it showed, in order."""
    opened = iter(offers)
    choices: list[Choice] = []
    for reward in seen.screen.choices:
        offer = next(opened, None) if reward.kind == "card_reward" else None
        if offer:
            choices += [
                replace(each, index=reward.index, pick=each.index) for each in offer.choices
            ]
        else:
            choices.append(reward)
    return replace(seen, screen=replace(seen.screen, choices=tuple(choices)))
