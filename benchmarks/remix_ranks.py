"""Prints compendium/remix/card_ranks.yaml: `python -m benchmarks.remix_ranks`.

Cards are ranked by what the expert's learned estimate says that each adds to drafted decks.
A new table changes every remix, so it needs a new remix version.
"""

from collections import defaultdict
from statistics import fmean

import yaml

from spire_mcp.compendium.facts.pools import POOL_RARITIES
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.search.run.loadout import DeckCard
from spire_mcp.search.run.strength import ActAhead, deck_strength
from spire_mcp.search.training.drafts import draft

HEADING = """\
# The standard cards of each colour and rarity, the best first, as the expert judges them.
# `python -m benchmarks.remix_ranks` prints this file.
"""


def main():
    gains = defaultdict(list)
    for character in STANDARD.characters:
        strength = deck_strength(STANDARD, character)
        for seed in range(4):
            for deck, act, *_ in list(draft(character, seed, strength))[1:22:4]:
                outlook = [ActAhead(act, 1, 0)]
                without = strength.points(deck, outlook)
                for id in STANDARD.class_cards(character) + STANDARD.pools.colorless:
                    larger = deck._replace(cards=(*deck.cards, DeckCard(0, id, 0)))
                    gains[id].append(strength.points(larger, outlook) - without)
    ranks = {}
    for id in sorted(gains, key=lambda id: -fmean(gains[id])):
        card = STANDARD.cards[id]
        assert card.rarity in POOL_RARITIES
        ranks.setdefault(card.color, {}).setdefault(card.rarity, []).append(id)
    print(HEADING + yaml.safe_dump(ranks, default_flow_style=None, width=88), end="")


if __name__ == "__main__":
    main()
