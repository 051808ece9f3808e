"""A fight set up by hand, so that a test reads as a few moves of play."""

import spire_mcp.engine.content  # noqa: F401
from spire_mcp.bridge import commands
from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.game import Game


class Dummy(Monster):
    """A punching bag with 100 HP that hits for a set amount, or does nothing."""

    id = "Cultist"

    def __init__(self, game, damage):
        super().__init__(game)
        self.hp = self.max_hp = 100
        intent = "ATTACK" if damage else "UNKNOWN"
        self.move = MoveFacts(name="Poke", id=1, intent=intent, damage=damage or None)

    def roll_move(self):
        pass

    def on_fight_start(self):
        pass

    def take_turn(self):
        if self.move.damage:
            self.combat.later(self.game.player.take_hit, self.damage(self.move.damage), self)


class Fight:
    """Cards are given by id, with `+` for an upgrade. The top of a pile is its last card.

    With `deck`, the fight is dealt as in a run. Otherwise the piles are laid out once it has begun.
    `enemies` is a number of dummies, or a function from the game to a list of monsters.
    """

    def __init__(
        self, hand=(), draw=(), discard=(), exhaust=(), *, deck=(), relics=(), potions=(),
        enemies=1, incoming=0, character="ironclad", energy=None, hp=None, rank="normal",
        ascension=0, seed=1, ruleset=STANDARD,
    ):  # fmt: skip
        game = self.game = Game(character, ascension, seed, "vanilla", ruleset)
        self.player = game.player
        self.player.hp = hp or self.player.hp
        game.deck = self.cards(deck)
        game.potions[: len(potions)] = potions
        for relic in relics:
            game.obtain_relic(relic)
        self.enemies = (
            enemies(game) if callable(enemies) else [Dummy(game, incoming) for _ in range(enemies)]
        )
        self.enemy = self.enemies[0]
        self.combat = Combat(game, rank)
        self.combat.start(self.enemies)
        game.settle()
        self.piles = self.combat.piles
        self.piles.hand += self.cards(hand)
        self.piles.draw_pile += self.cards(draw)
        self.piles.discard_pile += self.cards(discard)
        self.piles.exhaust_pile += self.cards(exhaust)
        if energy is not None:
            self.player.energy = energy

    def cards(self, ids):
        return [self.game.new_card(id.rstrip("+"), id.count("+")) for id in ids]

    def card(self, id):
        return self.piles.hand[self.hand.index(id)]

    def can_play(self, id):
        return self.combat.can_play(self.card(id))

    def play(self, *ids, target=0):
        for id in ids:
            aim = target if self.card(id).facts.target == "enemy" else None
            self.game.step(commands.Play(self.hand.index(id), aim))
        return self

    def drink(self, id, target=None):
        self.game.step(commands.UsePotion(self.game.potions.index(id), target))
        return self

    def pick(self, *picks):
        """Pick by name as shown, or by index, and confirm if the screen needs it."""
        screen = self.game.screen
        for pick in picks:
            index = pick if isinstance(pick, int) else screen.choices().index(pick)
            self.game.step(commands.Choose(index))
        if self.game.screen is screen and screen.proceed_button():
            self.game.step(commands.Proceed())
        return self

    def end_turn(self, times=1):
        for _ in range(times):
            self.game.step(commands.End())
        return self

    hand = property(lambda self: ids(self.piles.hand))
    draw = property(lambda self: ids(self.piles.draw_pile))
    discard = property(lambda self: ids(self.piles.discard_pile))
    exhaust = property(lambda self: ids(self.piles.exhaust_pile))
    orbs = property(lambda self: [orb.id for orb in self.combat.orbs.held])
    dealt = property(lambda self: self.enemy.max_hp - self.enemy.hp)
    taken = property(lambda self: self.player.max_hp - self.player.hp)


def ids(cards):
    return [card.id + "+" * card.upgrades for card in cards]


def powers(creature):
    return {power.id: power.amount for power in creature.powers}
