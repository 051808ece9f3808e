"""The score that the game shows at the end of a run."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from spire_mcp.compendium.arithmetic import rounded, times
from spire_mcp.engine.state import Flat

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


class Tally(Flat):
    monsters: int = 0
    elite_points: int = 0
    bosses: int = 0
    flawless_elites: int = 0
    flawless_bosses: int = 0
    unknown_rooms: int = 0
    overkill: bool = False
    combo: bool = False

    def count_feats(self, game: Game) -> None:
        self.overkill |= game.combat.overkill
        self.combo |= game.combat.combo

    def count_elite(self, game: Game) -> None:
        self.elite_points += 10 * game.run.act if game.run.act < 4 else 0
        self.flawless_elites += game.combat.flawless

    def count_boss(self, game: Game) -> None:
        self.bosses += 1
        self.flawless_bosses += game.combat.flawless


def score(game: Game) -> int:
    run, tally = game.run, game.run.tally
    points = (
        5 * run.floor
        + 2 * tally.monsters
        + tally.elite_points
        + 50 * sum(range(tally.bosses + 1))
        + 25 * tally.flawless_elites
        + (200 if tally.flawless_bosses >= 3 else 50 * tally.flawless_bosses)
        + 25 * (tally.overkill or game.combat.overkill)
        + 25 * (tally.combo or game.combat.combo)
    )
    return points + rounded(points, times(game.ascension, 0.05)) + _bonuses(game)


def _bonuses(game: Game) -> int:
    deck = game.deck
    copies = Counter(card.id for card in deck if card.facts.rarity != "BASIC")
    max_hp_gained = game.player.max_hp - game.ruleset.characters[game.character].hp
    return (
        250 * (game.victory and game.run.act == 4)
        + game.run.profile.speed_bonus * game.victory
        + 100 * (game.victory and all(count == 1 for count in copies.values()))
        + 50 * (game.victory and all(card.facts.rarity != "RARE" for card in deck))
        + 25 * sum(count >= 4 for count in copies.values())
        + 25 * sum(len(deck) >= size for size in (35, 50))
        + 100 * (sum(card.type == "CURSE" for card in deck) >= 5)
        + 50 * (len(game.relics) >= 25)
        + 25 * sum(max_hp_gained >= gain for gain in (15, 30))
        + 25 * min(game.gold_gained // 1000, 3)
        + 25 * (game.run.tally.unknown_rooms >= 15)
        - (game.relic("Spirit Poop") is not None)
    )
