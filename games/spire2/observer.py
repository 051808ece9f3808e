"""From the mod's states to observations. It remembers what a person could look up again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from spire_mcp.bridge import commands
from spire_mcp.games.spire.view.observe.actions import chosen_by, played_by
from spire_mcp.games.spire2 import piles, wire
from spire_mcp.games.spire2.mod import Action
from spire_mcp.games.spire2.screens import ScreenReader, map_nodes
from spire_mcp.games.spire2.things import AIMED, Things, name_and_upgrades
from spire_mcp.records.frame import Frame
from spire_mcp.records.observation import (
    Combat,
    Enemy,
    Intent,
    Observation,
    Orb,
    Pile,
    Potion,
    Power,
    Relic,
    Room,
    Screen,
    ScreenKind,
    ShownCard,
)
from spire_mcp.reskins.nonsense import number

_RESUMED: ScreenKind = "complete"  # the screen of an observation that was made from a log
# The mod does not say which potions work outside a fight.
_POTIONS_FOR_ANY_TIME = ("BLOOD_POTION", "ENTROPIC_BREW", "FRUIT_JUICE")
_POTION_FOR_MERCHANTS = "FOUL_POTION"
_ROOMS: dict[str, Room] = {
    "monster": "monster", "M": "monster", "elite": "elite", "E": "elite", "boss": "boss",
    "event": "event", "fake_merchant": "event", "?": "event", "rest_site": "rest", "R": "rest",
    "shop": "shop", "$": "shop", "treasure": "treasure", "T": "treasure",
}  # fmt: skip
_CHANGES_TO_THE_DECK = ("remove", "transform", "upgrade")
_HITS = re.compile(r"(\d{1,9})(?: ?[x×] ?(\d{1,4}))?")


class Observer:
    def __init__(self, things: Things) -> None:
        self.things = things
        self.seen = Observation(Screen("menu"), whole_deck=False)
        self.picked: set[int] = set()  # in the grid that is open
        self.state = wire.State(state_type="menu")
        self._actions: dict[commands.Command, Action] = {}
        self._bundle: Sequence[wire.Card] = ()  # the one that waits to be confirmed
        self._uuids = map(str, count())

    def start_with(self, names: Sequence[str]) -> None:
        deck = [self.things.recalled(*name_and_upgrades(it), next(self._uuids)) for it in names]
        self.seen = replace(self.seen, deck=tuple(deck), whole_deck=bool(deck))

    def resume(self, frame: Frame, character: str, ascension: int, whole_deck: bool) -> None:
        """Go on from a log's last frame, which has all but the cards of a fight."""
        fight = Combat(
            frame.turn, frame.energy, frame.block, frame.powers, frame.enemies, (), (), (), ()
        )
        deck = [self.things.recalled(it.id, it.upgrades, next(self._uuids)) for it in frame.deck]
        self.seen = replace(
            frame.as_seen(),
            screen=Screen(_RESUMED, id=frame.subject),
            character=character,
            ascension=ascension,
            deck=tuple(deck),
            whole_deck=whole_deck,
            potions=tuple(Potion(id, slot) for slot, id in enumerate(frame.potions)),
            combat=replace(fight, orbs=frame.orbs, orb_slots=frame.orb_slots)
            if frame.turn
            else None,
        )

    def action(self, command: commands.Action) -> Action:
        """The mod's action for a command. It is empty if the latest state has none."""
        action: Action
        match command:
            case commands.Play(card):
                action = {"action": "play_card", "card_index": card}
            case commands.UsePotion(slot):
                action = {"action": "use_potion", "slot": slot}
            case commands.DiscardPotion(slot):
                return {"action": "discard_potion", "slot": slot}
            case commands.End():
                return {"action": "end_turn"}
            case _:
                return self._actions.get(command, {})
        enemies = self.state.battle.enemies if self.state.battle else ()
        target = next((it.entity_id for it in enemies if it.combat_id == command.target), None)
        return action | {"target": target} if target else action

    def observe(
        self, state: wire.State, command: commands.Action | None = None, won: bool = False
    ) -> Observation:
        """`command` led to this state. `won` is for the end of the run, which does not say."""
        before, things = self.seen, self.things
        things.in_sight.clear()
        self._note_picks(state, command)
        reader = ScreenReader(state, things, self.picked)
        screen, run, player = reader.screen, state.run, state.player
        if screen.kind == "game_over":
            screen = replace(screen, victory=won, score=run.floor if run else before.floor)
        if screen.kind == "hand_select" and not screen.count and chosen_by(command, before):
            # A pick that pushed another out shows how many are wanted, if the prompt does not.
            is_full = len(screen.selected) == len(before.screen.selected)
            screen = replace(screen, count=len(screen.selected) * is_full)
        if run is None or player is None:  # A pop-up hides the run.
            seen = replace(before, screen=screen, combat=_paused(before.combat))
        else:
            seen = Observation(
                screen,
                character=before.character or character_of(player),
                ascension=run.ascension,
                act=run.act,
                floor=run.floor,
                room=before.room if run.floor == before.floor else _room(state, before, command),
                hp=player.hp or before.hp * won,  # The closing scene of a win costs all HP.
                max_hp=player.max_hp,
                gold=player.gold,
                relics=tuple(Relic(things.note("relic", it), it.counter) for it in player.relics),
                potions=tuple(self._potion(potion, screen) for potion in player.potions),
                potion_slots=player.max_potion_slots,
            )
            seen = self._with_fight(self._with_map(seen, state, command), state, command)
            is_whole = before.whole_deck or bool(seen.combat) or player.deck is not None
            seen = replace(seen, deck=self._deck(seen, player, command), whole_deck=is_whole)
        self.state, self.seen, self._actions = state, seen, reader.actions
        return seen

    def _note_picks(self, state: wire.State, command: commands.Action | None) -> None:
        was, now = self.state.body, state.body
        if isinstance(was, wire.Bundles) and isinstance(command, commands.Choose):
            self._bundle = was.bundles[command.index].cards
        is_resumed = self.seen.screen.kind == _RESUMED
        same = isinstance(was, wire.Selection) and getattr(now, "cards", None) == was.cards
        if state.state_type != "card_select" or not (same or is_resumed):
            self.picked = set()
        elif isinstance(command, commands.Choose):
            self.picked ^= {command.index}
        elif command or (same and was.preview_showing and not now.preview_showing):
            self.picked = set()

    def _potion(self, potion: wire.Potion, screen: Screen) -> Potion:
        usable = potion.can_use_in_combat and (
            screen.kind == "combat"
            or potion.id in _POTIONS_FOR_ANY_TIME
            or (potion.id == _POTION_FOR_MERCHANTS and screen.kind == "shop")
        )
        id = self.things.note("potion", potion)
        return Potion(id, potion.slot, usable, True, potion.target_type == AIMED)

    def _with_map(
        self, seen: Observation, state: wire.State, command: commands.Action | None
    ) -> Observation:
        before = self.seen
        if isinstance(body := state.body, wire.Map):
            names = (wire.Named(name=it.name) for it in body.nodes if it.type == "Boss")
            boss = " and ".join(self.things.note("encounter", it) for it in names if it.name)
            path = [(it.col, it.row - 1) for it in body.visited if it.row and it.type != "Boss"]
            return replace(seen, map=map_nodes(body), path=tuple(path), boss=boss)
        if seen.act != before.act:
            return seen
        chosen = chosen_by(command, before)
        step = ((chosen.node.x, chosen.node.y),) if chosen and chosen.node else ()
        return replace(seen, map=before.map, path=before.path + step, boss=before.boss)

    def _with_fight(
        self, seen: Observation, state: wire.State, command: commands.Action | None
    ) -> Observation:
        player, battle = state.player, state.battle
        was = self.seen.combat if self.seen.floor == seen.floor else None
        assert player
        if seen.over:  # The enemies that won are still standing.
            return seen if seen.screen.victory else replace(seen, combat=_paused(was))
        # Under a selection of cards the mod leaves out the enemies, who stay as they were.
        if battle:
            turn, enemies = battle.round, tuple(map(self._enemy, battle.enemies))
        elif was and player.energy is not None:
            turn, enemies = was.turn, was.enemies
        else:
            return seen
        new_turn = was is None or was.turn != turn
        cards = self._piles(player, was, command, new_turn)
        held = cards["held"] if seen.screen.kind != "combat" else ()
        combat = Combat(
            turn,
            player.energy or 0,
            player.block,
            tuple(self._own_powers(player)),
            enemies,
            cards["hand"],
            cards["draw"],
            cards["discard"],
            cards["exhaust"],
            held,
            orbs=tuple(
                Orb(self.things.note("keyword", it), int(it.passive_val), int(it.evoke_val))
                for it in player.orbs
            ),
            orb_slots=player.orb_slots,
            new_turn=new_turn,
        )
        screen = replace(seen.screen, source=held[0]) if held else seen.screen
        return replace(seen, screen=screen, combat=combat, fled=_fled(was, combat))

    def _piles(
        self,
        player: wire.Player,
        was: Combat | None,
        command: commands.Action | None,
        new_turn: bool,
    ) -> dict[Pile, tuple[ShownCard, ...]]:
        """`held` is a card that is being played, and so is in no pile."""
        card = self.things.card
        # A fork might list the draw pile in its true order.
        draw = sorted(player.draw_pile, key=lambda it: (_rank(it.name), str(it)))
        hand = [card(it, in_hand=True) for it in player.hand or ()]
        new: piles.Piles = {
            "hand": hand,
            "draw": [card(it) for it in draw],
            "discard": [card(it) for it in player.discard_pile],
            "exhaust": [card(it) for it in player.exhaust_pile],
        }
        old: dict[Pile, Sequence[ShownCard]] = {}
        if was:
            played = played_by(command, was)
            old = {"draw": was.draw, "discard": was.discard, "exhaust": was.exhaust}
            old["hand"] = [it for it in was.hand if it is not played]
            old["held"] = [*was.held, played] if played else was.held
        routes = piles.BETWEEN_TURNS if new_turn else piles.WITHIN_A_TURN
        cards = piles.followed(old, new, routes, self._uuids, may_upgrade=new)
        placed = {it.uuid for pile in cards.values() for it in pile}
        return cards | {"held": tuple(it for it in old.get("held", ()) if it.uuid not in placed)}

    def _enemy(self, enemy: wire.Enemy) -> Enemy:
        named = wire.Described(name=enemy.name, id=enemy.entity_id.rpartition("_")[0])
        id, uid = self.things.note("monster", named), enemy.combat_id
        powers = tuple(map(self._power, enemy.status))
        return Enemy(id, uid, uid, enemy.hp, enemy.max_hp, enemy.block, _intent(enemy), powers)

    def _power(self, power: wire.Power) -> Power:
        return Power(self.things.note("power", power), power.amount, text=power.description)

    def _own_powers(self, player: wire.Player) -> Iterator[Power]:
        """Stars and pets are held as powers, so that effects and replays cover them too."""
        held = list(player.status)
        if player.stars is not None:
            text = "Some cards cost these as well as energy."
            held.append(wire.Power(name="Stars", amount=player.stars, description=text))
        for pet in player.pets:
            for figure, amount in (("HP", pet.hp), ("max HP", pet.max_hp), ("Block", pet.block)):
                if amount or figure == "HP":
                    name, text = f"{pet.name} {figure}", f"Your ally's {figure}."
                    held.append(wire.Power(name=name, amount=amount, description=text))
            held += [replace(power, name=f"{pet.name}'s {power.name}") for power in pet.status]
        return map(self._power, held)

    def _deck(
        self, seen: Observation, player: wire.Player, command: commands.Action | None
    ) -> tuple[ShownCard, ...]:
        """The stock mod never lists the deck. Each fight shows it, and choices change it after."""
        before, combat = self.seen, seen.combat
        same_fight = before.combat and before.floor == seen.floor
        cards: Sequence[ShownCard]
        if player.deck is not None:
            cards = [self.things.card(card) for card in player.deck]
        elif combat and not (before.whole_deck and (same_fight or combat.turn > 1)):
            every = combat.hand + combat.draw + combat.discard + combat.exhaust
            cards = [card for card in every if card.rarity not in ("STATUS", "TOKEN")]
        else:
            cards = before.deck if before.combat else self._deck_after(seen.screen, command)
        cards = sorted(cards, key=lambda card: (_rank(card.id), card.upgrades))
        plain = [self.things.recalled(card.id, card.upgrades) for card in cards]
        upgraded: list[Pile] = [] if combat and player.deck is None else ["deck"]
        return piles.followed(
            {"deck": before.deck}, {"deck": plain}, [("deck", "deck")], self._uuids, upgraded
        )["deck"]

    def _deck_after(self, now: Screen, command: commands.Action | None) -> list[ShownCard]:
        deck, was = list(self.seen.deck), self.seen.screen
        chosen = chosen_by(command, self.seen)
        picks = [chosen.card] if chosen and chosen.card and not chosen.selected else []
        if was.kind != "grid" and now.kind == "grid" and now.purpose in _CHANGES_TO_THE_DECK:
            listed = Counter((it.card.id, it.card.upgrades) for it in now.choices if it.card)
            unknown = listed - Counter((card.id, card.upgrades) for card in deck)
            return deck + picks + [self.things.recalled(*card) for card in unknown.elements()]
        if was.kind != "grid":
            confirmed = isinstance(self.state.body, wire.Bundles) and not chosen and command
            return deck + ([self.things.card(it) for it in self._bundle] if confirmed else picks)
        if not (command == commands.Proceed() or (chosen and now.kind != "grid")) or now.confirming:
            return deck
        for pick in (*was.selected, *picks):
            held = next((c for c in deck if (c.id, c.upgrades) == (pick.id, pick.upgrades)), None)
            if held and was.purpose in _CHANGES_TO_THE_DECK:
                deck.remove(held)
            if was.purpose == "deck" or (held and was.purpose == "upgrade"):
                deck.append(replace(pick, upgrades=pick.upgrades + (was.purpose == "upgrade")))
        return deck


def character_of(player: wire.Player) -> str:
    return player.character.lower().removeprefix("the ")


def _room(state: wire.State, before: Observation, command: commands.Action | None) -> Room:
    if isinstance(state.body, wire.Event) and state.body.is_ancient:
        return "start"
    chosen = chosen_by(command, before)
    on_map = (chosen.node.symbol if chosen.node else chosen.kind) if chosen else ""
    return _ROOMS.get(state.state_type) or _ROOMS.get(on_map, "other")


def _rank(name: str) -> tuple[int, str]:
    """An order for cards that gives no hint of their real names under a reskin."""
    return number(name), name


def _paused(combat: Combat | None) -> Combat | None:
    return combat and replace(combat, new_turn=False)


def _fled(was: Combat | None, now: Combat) -> dict[int, int]:
    """The mod lists only the living, so one that meant to escape is taken to have done so."""
    if not (was and now.new_turn):
        return {}
    here = {enemy.uid for enemy in now.enemies}
    return {
        it.uid: it.hp for it in was.enemies if "ESCAPE" in it.intent.kind and it.uid not in here
    }


def _intent(enemy: wire.Enemy) -> Intent:
    """Its parts joined, as in ATTACK_BUFF. Any figure but the attack's ends its part."""
    parts: list[str] = []
    attack = None
    for intent in enemy.intents:
        name, figures = re.sub("[^A-Z]", "", intent.type.upper()), _HITS.search(intent.label)
        if name in ("ATTACK", "DEATHBLOW") and figures and not attack:
            attack = int(figures[1]), int(figures[2] or 1)
            parts[:0] = dict.fromkeys(["ATTACK", name])
        else:
            parts.append(name + (figures[1] if figures else ""))
    return Intent("_".join(parts) or "NONE", *(attack or (None, 1)))
