"""A fight: its state, what may be played, and the loop that runs its queues."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal

from spire_mcp.bridge import commands
from spire_mcp.compendium import figures
from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.engine.combat import turns
from spire_mcp.engine.combat.orbs import Orbs
from spire_mcp.engine.combat.piles import Piles
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.queue import ActionQueue, outlasts_fight
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.combat.listener import DamageType, Listener
    from spire_mcp.engine.combat.monster import Monster
    from spire_mcp.engine.combat.power import Power
    from spire_mcp.engine.game import Game

Rank = Literal["normal", "elite", "boss"]

_END = commands.End()


class Combat(ActionQueue, Screen):
    """The screen of a fight. Pickers open on top of it and hold up its queues."""

    type = "NONE"

    def __init__(self, game: Game, rank: Rank = "normal") -> None:
        ActionQueue.__init__(self)
        Screen.__init__(self, game)
        self.player = game.player
        self.rank = rank
        self.monsters: list[Monster] = []  # The dead stay, since targets are places in this list.
        self.piles = Piles(self)
        self.orbs = Orbs(self, game.orb_slots)
        self.plays: deque[Play] = deque()  # These wait for the actions,
        self.steps: deque[Callable[[Combat], object]] = deque()  # and these for the plays.
        self.then: Callable[[], object] | None = None
        self.in_play: Card | None = None
        self.played: list[Card] = []
        self.played_this_turn = 0
        self.turn = 1
        self.times_damaged = 0
        self.flawless = True  # For the score, which overlooks HP that was lost and not hit.
        self.mantra_gained = 0
        self.stolen_gold = 0  # Won back from thieves.
        self.overkill = self.combo = False  # Feats that count towards the score.
        self.ending_turn = False
        self.turn_ended = False
        self.extra_turn = False
        self.won = False  # No enemy is left, though some actions may still run.
        self.fled = False

    def start(self, monsters: list[Monster], then: Callable[[], object] | None = None) -> None:
        """Begin, and call `then` once the fight is won or fled. `Game.step` runs the queues."""
        game = self.game
        game.combat = game.screen = self
        game.in_combat = True
        self.monsters = monsters
        self.then = then
        self.player.energy = 0
        game.notify("fight_start")
        turns.set_up(self)

    def run(self) -> None:
        """Run until the player must decide something or the fight is over."""
        game, actions = self.game, self.actions
        while game.screen is self:
            if actions:
                action, args = actions.popleft()
                action(*args)
            elif self.won or self.fled:
                turns.wrap_up(self)
                if self.then:
                    self.then()
                return
            elif self.plays:
                self.plays.popleft().begin()
            elif self.steps:
                self.steps.popleft()(self)
            else:
                if "on_empty_hand" in game.hooks and not self.piles.hand:
                    for relic in game.relics:
                        relic.on_empty_hand()
                if not actions:
                    return

    # What the player may do

    def legal_actions(self) -> list[commands.Action]:
        legal: list[commands.Action] = []
        hooks, energy, targets = self.game.hooks, self.player.energy, None
        rules = self._restrictions() if "restricts" in hooks else ()
        # Where only its cost can stand in the way, an affordable card needs no closer look.
        only_cost = not rules and "can_play" not in hooks
        for index, card in enumerate(self.piles.hand):
            if (only_cost and 0 <= card.cost_now <= energy) or self._playable(card, rules, False):
                if card.facts.target == "enemy":
                    for target in targets or (targets := self.targets()):
                        legal.append(commands.Play(index, target))
                else:
                    legal.append(commands.Play(index))
        legal.append(_END)
        return legal

    def perform(self, action: commands.Action) -> bool:
        if type(action) is commands.End:
            self.end_turn()
            return True
        hand = self.piles.hand
        if type(action) is not commands.Play or not 0 <= action.card < len(hand):
            return False
        card, place, target = hand[action.card], action.target, None
        if card.facts.target == "enemy":
            if place is None or not 0 <= place < len(self.monsters):
                return False
            target = self.monsters[place]
            if target.gone:
                return False
        elif place is not None:
            return False
        if not self.can_play(card):
            return False
        if "on_aim" in self.game.hooks:
            self.on_aim(target)
        Play(self, card, target).resolve()
        return True

    def targets(self) -> list[int]:
        places = []
        for place, monster in enumerate(self.monsters):
            if not monster.gone:
                places.append(place)
        return places

    def can_play(self, card: Card, target: Monster | None = None, auto: bool = False) -> bool:
        if self.won or self.turn_ended:
            return False
        if target and target.dead and card.facts.target == "enemy":
            return False
        rules = self._restrictions() if "restricts" in self.game.hooks else ()
        return self._playable(card, rules, auto)

    def is_free(self, card: Card) -> bool:
        if "makes_free" in self.game.hooks:
            for power in self.player.powers:
                if power.makes_free(card):
                    return True
        return card.free_once

    def _restrictions(self) -> list[Listener | Card]:
        rules: list[Listener | Card] = []
        for group in (self.player.powers, self.game.relics, self.piles.hand):
            for each in group:
                if each.restricts:
                    rules.append(each)
        return rules

    def _playable(self, card: Card, rules: Sequence[Listener | Card], auto: bool) -> bool:
        if card.cost_now > self.player.energy and not auto and not self.is_free(card):
            return False
        if card.cost == UNPLAYABLE and not self._is_unlocked(card):
            return False
        if rules and not self._allowed(card, rules):
            return False
        return "can_play" not in self.game.hooks or card.can_play(self)

    def _is_unlocked(self, card: Card) -> bool:
        game = self.game
        return "unlocks" in game.hooks and any(relic.unlocks(card) for relic in game.relics)

    def _allowed(self, card: Card, rules: Sequence[Listener | Card]) -> bool:
        return all(rule.allows(self, card) for rule in rules)

    def on_aim(self, target: Monster | None) -> None:
        """Aiming a card or a potion turns the player, which matters when surrounded."""
        if target:
            for power in self.player.powers:
                power.on_aim(target)

    def end_turn(self) -> None:
        """Also for effects that cut the turn short: plays that are waiting come to nothing."""
        while self.plays:
            self.plays.popleft().fizzle()
        if not self.ending_turn:
            self.ending_turn = True
            self.steps += turns.END_OF_TURN

    # Plays that effects make

    def autoplay(self, card: Card, target: Monster | None = None) -> Play:
        """Queue a free play. With no target given, one is drawn when the play comes up."""
        play = Play(self, card, target)
        play.auto = True
        play.random_target = target is None
        self.piles.take(card)
        self.piles.limbo.append(card)
        self.plays.append(play)
        return play

    def play_top_card(self, target: Monster | None, exhaust: bool = False) -> None:
        piles = self.piles
        if piles.draw_pile:
            play = self.autoplay(piles.draw_pile[-1], target)
            play.exhausts |= exhaust
        elif piles.discard_pile:
            self.first(self.play_top_card, target, exhaust)
            piles.reshuffle_first()

    def act_from_hand(self, card: Card) -> None:
        """Have a card take effect and leave the hand without counting as played."""
        play = Play(self, card)
        play.quiet = True
        self.plays.append(play)

    # Enemies

    @property
    def has_boss(self) -> bool:
        return any(monster.is_boss for monster in self.monsters)

    def enemies(self) -> list[Monster]:
        return [monster for monster in self.monsters if not monster.gone]

    def random_enemy(self) -> Monster | None:
        enemies = self.enemies()
        return self.game.rng.card_random.choice(enemies) if enemies else None

    def monster_powers(self) -> list[Power]:
        powers: list[Power] = []
        for monster in self.monsters:
            powers += monster.powers
        return powers

    def check_won(self) -> None:
        if not any(monster.in_fight for monster in self.monsters):
            self.won = True
            self.drop_moot_actions()

    @outlasts_fight
    def hit_each(self, damages: list[int], harm: DamageType = "attack") -> int:
        """Hit every monster for its own amount. Returns the HP that they lost."""
        pairs = zip(self.monsters.copy(), damages, strict=False)
        return sum([monster.take_hit(damage, self.player, harm) for monster, damage in pairs])

    @outlasts_fight
    def hit_all(self, damage: int) -> None:
        """Damage that is not an attack, to every enemy."""
        self.hit_each([damage] * len(self.monsters), "thorns")

    @outlasts_fight
    def hit_random(self, damage: int) -> None:
        """Damage that is not an attack, to one enemy."""
        if target := self.random_enemy():
            target.take_hit(damage, self.player, "thorns")

    # The numbers on a card

    def card_damage(self, card: Card, target: Monster | None) -> int:
        ruleset, player, relics = card.ruleset, self.player, self.game.relics
        base = self.scaled(card, card.damage) if card.facts.per else card.damage
        free = card.cost_now == 0 or (card.free_once and card.cost_now > 0)
        damage = figures.card_damage(ruleset, card.facts, base, free, player.powers, relics)
        damage *= player.stance.damage_given
        return figures.damage_to_enemy(ruleset, damage, target.powers if target else (), relics)

    def card_block(self, card: Card, base: int | None = None) -> int:
        if base is None:
            base = self.scaled(card, card.block) if card.facts.per else card.block
        return figures.card_block(card.ruleset, base, self.player.powers)

    def scaled(self, card: Card, printed: int) -> int:
        """The base figure of a card that has a `per`."""
        piles = self.piles
        match card.facts.per:
            case "block":
                count = self.player.block
            case "strength":
                count = sum(power.amount for power in self.player.powers if power.id == "Strength")
            case "mantra":
                count = self.mantra_gained
            case "frost":
                count = self.orbs.channeled.count("Frost")
            case "strikes":
                count = sum("strike" in other.facts.tags for other in piles.in_use())
            case "hand":
                count = sum(other is not card for other in piles.hand)
            case "draw_pile":
                count = len(piles.draw_pile)
            case _:
                count = len(piles.discard_pile)
        return figures.scaled(card.facts, printed, count)
