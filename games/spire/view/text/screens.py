"""Every screen but the fight itself: what is asked, and the numbered choices."""

from spire_mcp.games.spire.view.observe.memory_game import MEMORY_GAME, TAKEN
from spire_mcp.games.spire.view.text.act_map import position_text, way_ahead
from spire_mcp.games.spire.view.text.contents import is_option, previewed
from spire_mcp.games.spire.view.text.fight import FightText
from spire_mcp.games.spire.view.text.names import Label, Names, counted
from spire_mcp.games.spire.view.text.texts import Texts
from spire_mcp.records.observation import Choice, Observation, Screen, ShownCard

HEADINGS = {
    "map": "Choose the next room:",
    "rewards": "Rewards{}:",
    "boss_reward": "Choose one boss [Relic], or none:",
    "rest": "[term:Rest Site]. Choose one:",
    "shop_room": "The [term:Merchant] is here:",
    "shop": "[term:Shop]:",
}
PURPOSES = {
    "discard": " to discard",
    "swap": " to discard, then draw as many",
    "exhaust": " to [Exhaust]",
    "upgrade": " to upgrade",
    "transform": " to transform",
    "remove": " to remove from your deck",
    "copy": " to copy",
    "bottle": " to be in every opening hand",
    "draw_top": " to put on top of the draw pile",
    "draw_bottom": " to put under the draw pile",
    "draw_mix": " to mix into the draw pile",
    "retain": " to [Retain]",
    "scry": " to discard ([Scry]: your next draws, top first)",
    "play": " to play",
    "hand": " to put in your hand",
    "deck": " to add to your deck",
}
KEY_USE = "; one of the 3 keys that open act 4"
REST_OPTIONS = {
    "smith": "upgrade a card",
    "lift": "+{} [Strength] in every fight",
    "toke": "remove a card",
    "dig": "get a [Relic]",
    "recall": "get the [term:Ruby Key]",
}
_ASK = "which cannot be controlled from here. Ask the person at the game to"
BLOCKED = {
    "FTUE": f"The game is showing a tutorial tip, {_ASK} click it away, then look again.",
    "SETTINGS": f"The game's settings are open, {_ASK} close them with Esc, then look again.",
    "NONE": "The game is between two screens. Look again in a moment.",
}
BLOCKED_BY_OTHER = f"The game is showing a screen {_ASK} close it, then look again."


class ScreenText:
    def __init__(self, names: Names, texts: Texts, fight: FightText) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self._texts = texts
        self._fight = fight

    def lines(self, seen: Observation) -> list[str]:
        screen = seen.screen
        match screen.kind:
            case "menu":
                return ["The game is at its main menu; no run is in progress."]
            case "unsupported":
                return [BLOCKED.get(screen.id, BLOCKED_BY_OTHER)]
            case "game_over":
                ending = "You won" if screen.victory else f"You died on floor {seen.floor}"
                return [f"{ending}."]
            case "event" if screen.id == MEMORY_GAME and len(screen.choices) > 1:
                return [*self._board(screen), *self._previews(seen)]
            case "event":
                return [self.story(screen), *self._choices(seen), *self._previews(seen)]
            case "grid" | "hand_select" | "card_reward":
                return self._selection(seen)
        if not screen.choices:
            return ["Nothing is left to do here but move on."]
        if screen.kind == "chest":
            size = screen.id if screen.id in ("small", "medium", "large", "boss") else "closed"
            return [f"A {size} chest:", *self._choices(seen)]
        heading = self._names.say(HEADINGS[screen.kind])
        if screen.kind == "rewards":
            legend = self._texts.legend(" (take any; the rest are lost when you leave)")
            heading = heading.format(legend)
            if not legend and all(choice.pick is not None for choice in screen.choices):
                return self._choices(seen)
        if screen.kind == "map":
            heading = position_text(seen, self._names) + heading
        return [heading, *self._choices(seen)]

    def story(self, screen: Screen) -> str:
        title = self._names.name("event", screen.id)
        return f"{title}: {self._names.scan(screen.text)}" if screen.text else f"{title}:"

    def _selection(self, seen: Observation) -> list[str]:
        screen, names = seen.screen, self._names
        purpose = names.say(PURPOSES.get(screen.purpose, ""))
        picked = counted(label.name for label in names.card_labels(screen.selected))
        if screen.confirming:
            listed = picked or counted(label.name for label in names.choice_labels(seen))
            return [f"Waiting for you to confirm the pick{purpose}: {listed}"]
        source = f"{names.card(screen.source)}: " if screen.source else ""
        optional = ", or none" if screen.kind == "card_reward" and screen.can_cancel else ""
        line = f"{source}Pick {_how_many(screen)}{purpose}{optional}."
        if screen.purpose == "upgrade" and screen.kind == "grid":
            line += " Figures are now/upgraded."
        if picked:
            line += f" Picked so far ({len(screen.selected)}): {picked}."
        return [line, *self._choices(seen)]

    def _choices(self, seen: Observation) -> list[str]:
        """One line for each choice, or for each run of numbers that mean the same."""
        choices, labels = seen.screen.choices, self._names.choice_labels(seen)
        merges = seen.screen.kind in ("grid", "hand_select") and seen.screen.purpose != "scry"
        groups: dict[object, list[int]] = {}
        for number, (choice, label) in enumerate(zip(choices, labels, strict=True)):
            groups.setdefault((label.name, choice.selected) if merges else number, []).append(
                number
            )
        lines, offer = [], None
        for numbers in groups.values():
            choice, label = choices[numbers[0]], labels[numbers[0]]
            if choice.pick is not None and choice.index != offer:
                offer = choice.index
                lines.append("Card reward, one of:")
            detail = self._detail(choice, label, seen)
            line = f"[{','.join(map(str, numbers))}] {label.name}{self._marks(choice, seen)}"
            line = f"{line}: {detail}" if detail else line
            lines.append(line if choice.pick is None else f" {line}")
        return lines

    def _marks(self, choice: Choice, seen: Observation) -> str:
        marks = "" if choice.price is None else f", {choice.price} gold"
        if choice.price is not None and choice.price > seen.gold:
            marks += " (can't afford)"
        elif choice.kind == "option" and choice.index is None:
            marks += " (DISABLED)"
        elif choice.selected:
            marks += " (picked)"
        elif choice.kind == "potion" and seen.has_relic("Sozu"):
            marks += self._names.say(" (barred by [relic:Sozu])")
        elif choice.kind == "potion" and len(seen.potions) >= seen.potion_slots:
            marks += " (no free slot)"
        return marks

    def _detail(self, choice: Choice, label: Label, seen: Observation) -> str:
        names, texts = self._names, self._texts
        if choice.card:
            return self._card(choice.card, seen)
        match choice.kind:
            case "relic" | "potion" if texts.due(seen, choice.kind, choice.id, offered=True):
                return texts.of(choice.kind, choice.id, seen)
            case "key" if choice.forfeits:
                return f"instead of {names.name('relic', choice.forfeits)}{texts.legend(KEY_USE)}"
            case "node" if choice.node:
                return way_ahead(choice.node, seen, names)
            case "bowl":
                return f"+{choice.amount} max HP"
            case "rest" if choice.id == "rest":
                return f"heal {choice.amount} HP"
            case "rest" if choice.id == "recall":
                return names.say(REST_OPTIONS["recall"]) + texts.legend(KEY_USE)
            case "rest":
                strength = self._ruleset.relics["Girya"].extra
                return names.say(REST_OPTIONS.get(choice.id, "")).format(strength)
            case "boss":
                return "the boss"
        return label.text

    def _card(self, offered: ShownCard, seen: Observation) -> str:
        screen, texts = seen.screen, self._texts
        if screen.kind == "hand_select" and seen.combat:
            in_hand = next(
                (each for each in seen.combat.hand if each.uuid == offered.uuid), offered
            )
            return self._fight.card(in_hand, seen, offered=True)
        facts = self._ruleset.cards.get(offered.id)
        if screen.purpose == "upgrade" and facts:
            due = texts.due(seen, "card", offered.id, offered.upgrades + 1, offered=True)
            return texts.with_upgrade(offered.id, offered.upgrades) if due else ""
        is_own = screen.kind == "grid" and screen.purpose != "deck" and texts.policy == "always"
        if is_own and ("card", offered.id, offered.upgrades) in texts.met:
            return ""
        if not texts.due(seen, "card", offered.id, offered.upgrades, offered=True):
            return ""
        if is_option(self._ruleset, ("card", offered.id)):
            return texts.card(offered)
        is_new = screen.kind != "grid" and facts and facts.rarity in ("COMMON", "UNCOMMON", "RARE")
        rarity = facts.rarity.lower() if facts and is_new else ""
        return f"{texts.heading(offered.type, offered.cost, rarity)}. {texts.card(offered)}"

    def _previews(self, seen: Observation) -> list[str]:
        """The cards and relics that an event's options name, as the game shows them on hover."""
        sorts = {"relic": self._names.say(" ([Relic])"), "potion": " (potion)", "card": ""}
        return [
            f"{self._names.name(kind, id)}{sorts[kind]}: {self._texts.of(kind, id, seen)}"
            for kind, id in previewed(seen.screen)
            if not seen.has_relic(id) and self._texts.due(seen, kind, id, offered=True)
        ]

    def _board(self, screen: Screen) -> list[str]:
        names, tiles = self._names, list(enumerate(screen.choices))
        tries = f" Tries left: {screen.count}." if screen.count else ""
        rule = "turn up two tiles a try; a matching pair adds that card to your deck"
        lines = [f"{names.name('event', screen.id)}: {rule}.{tries}"]
        for number, tile in tiles:
            if tile.selected or tile.id:
                card = f": {names.name('card', tile.id)}" if tile.id else ""
                state = "is face up" if tile.selected else "was just seen"
                lines.append(f"Tile {number} {state}{card}")
        down = [
            f"[{number}]" for number, tile in tiles if not tile.selected and tile.label != TAKEN
        ]
        return [*lines, f"Tiles to choose from: {' '.join(down)}"]


def _how_many(screen: Screen) -> str:
    unpicked = sum(not choice.selected for choice in screen.choices)
    if screen.up_to and screen.count >= unpicked + len(screen.selected):
        return "any cards"
    cards = "1 card" if screen.count == 1 else f"{screen.count} cards"
    return f"up to {cards}" if screen.up_to else cards
