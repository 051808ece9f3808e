"""Reading one of the game's `.run` files floor by floor."""

import json
from collections import Counter

from spire_mcp.compendium.ruleset import STANDARD

_CHARACTERS = {"THE_SILENT": "silent"}


def card_key(card):
    """A card as the files write it."""
    return f"{card.id}+{card.upgrades}" if card.upgrades else card.id


def plain(key):
    return key.split("+")[0]


class Summary:
    def __init__(self, path):
        self.name = f"{path.parent.name}/{path.name}"
        self.data = data = json.loads(path.read_bytes())
        self.seed = int(data["seed_played"])
        self.character = _CHARACTERS.get(data["character_chosen"], data["character_chosen"].lower())
        # Nothing in a file says which streams it used; its folder does.
        self.rng = "rngfix" if path.parent.name.startswith("panacea") else "vanilla"
        self.floors = data["floor_reached"]
        taken = iter(data["path_taken"])
        self.symbols = [room and next(taken, None) for room in data["path_per_floor"]]

    def __getitem__(self, key):
        return self.data[key]

    def on(self, key, floor):
        """The entries of a list that carry this floor's number."""
        return [entry for entry in self.data[key] if entry["floor"] == floor]

    def at(self, key, floor):
        """The entry of a list that has one for each floor."""
        entries = self.data[key]
        return entries[floor - 1] if 0 < floor <= len(entries) else None

    def paired(self, key, floors_key, floor):
        pairs = zip(self.data[key], self.data[floors_key], strict=True)
        return [entry for entry, on in pairs if on == floor]

    def offers(self, floor):
        """Each card offer, sorted, and the pick. An offer is logged each time it is looked at."""
        picks = {}
        for choice in self.on("card_choices", floor):
            pick = choice["picked"]
            taken = [] if pick in ("SKIP", "Singing Bowl") else [pick]
            offer = tuple(sorted(choice["not_picked"] + taken))
            if picks.get(offer, "SKIP") == "SKIP":
                picks[offer] = pick
        return picks

    def skipped(self, kind, floor):
        return [id for entry in self.on("rewards_skipped", floor) for id in entry[kind]]

    def keys(self, key, floor):
        return [entry["key"] for entry in self.on(key, floor)]

    def cards_accounted_for(self, floor):
        """What the deck must hold after this floor, going by its end and by all logged changes."""
        cards = Counter(map(plain, self["master_deck"]))
        for later in range(floor + 1, self.floors + 1):
            lost = self.paired("items_purged", "items_purged_floors", later)
            lost += [c["data"] for c in self.on("campfire_choices", later) if c["key"] == "PURGE"]
            gained = list(self.offers(later).values())
            gained += self.paired("items_purchased", "item_purchase_floors", later)
            for event in self.on("event_choices", later):
                lost += event.get("cards_removed", []) + event.get("cards_transformed", [])
                gained += event.get("cards_obtained", [])
            cards.update(map(plain, lost))
            cards.subtract(map(plain, gained))
        return cards


def with_forced_bosses(summaries):
    """Pair each file with the bosses that its profile had not seen.

    The rngFix files start with a profile that had seen no boss of the first two acts.
    """
    unseen = {boss for act in (1, 2) for boss in STANDARD.acts[act].bosses}
    for summary in summaries:
        met = [fight["enemies"] for fight in summary["damage_taken"]]
        forced = tuple(boss for boss in met if boss in unseen and summary.rng == "rngfix")
        unseen -= set(forced)
        yield summary, forced
