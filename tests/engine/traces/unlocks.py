"""The profiles that a log may have been played on. A new profile unlocks content in five steps."""

from itertools import product

from spire_mcp import engine
from spire_mcp.compendium.relics import relics
from tests.engine.traces.search import follow

STEPS = {
    "ironclad": [
        ("Heavy Blade", "Spot Weakness", "Limit Break"),
        ("Omamori", "Prayer Wheel", "Shovel"),
        ("Wild Strike", "Evolve", "Immolate"),
        ("Havoc", "Sentinel", "Exhume"),
        ("Blue Candle", "Dead Branch", "Singing Bowl"),
    ],
    "silent": [
        ("Bane", "Catalyst", "Corpse Explosion"),
        ("Du-Vu Doll", "Smiling Mask", "Tiny Chest"),
        ("Cloak And Dagger", "Accuracy", "Storm of Steel"),
        ("Art of War", "The Courier", "Pandora's Box"),
        ("Concentrate", "Setup", "Grand Finale"),
    ],
    "defect": [
        ("Rebound", "Undo", "Echo Form"),
        ("Turbo", "Sunder", "Meteor Strike"),
        ("Hyperbeam", "Recycle", "Core Surge"),
        ("Cables", "Turnip", "Runic Capacitor"),
        ("Emotion Chip", "Symbiotic Virus", "DataDisk"),
    ],
    "watcher": [
        ("Prostrate", "Blasphemy", "Devotion"),
        ("ForeignInfluence", "Alpha", "MentalFortress"),
        ("SpiritShield", "Wish", "Wireheading"),
        ("Akabeko", "Yang", "CeramicFish"),
        ("StrikeDummy", "TeardropLocket", "CloakClasp"),
    ],
}


def locked_sets(character):
    """Each set of locked ids that makes a difference to this character, the smallest first."""

    def matters(owner, id):
        return owner == character or (id in relics() and relics()[id].color == "colorless")

    by_owner = [
        {
            frozenset(id for step in steps[level:] for id in step if matters(owner, id))
            for level in range(len(steps) + 1)
        }
        for owner, steps in STEPS.items()
    ]
    sets = [frozenset().union(*parts) for parts in product(*by_owner)]
    return sorted(sets, key=lambda locked: (len(locked), sorted(locked)))


def follow_on_any_profile(header, steps, may_be_locked=True):
    """The result of the first profile that explains the whole log, or else the furthest."""
    character, results = header["character"].lower(), []
    for locked in locked_sets(character) if may_be_locked else [frozenset()]:
        games = [
            engine.start(character, header["ascension"], header["seed"], profile=profile)
            for profile in (
                engine.Profile(short_neow=short, locked=locked) for short in (False, True)
            )
        ]
        results.append(follow(games, steps))
        # A wrong profile shows in the first act's rewards.
        if results[-1].problem is None or results[-1].floor > 24:
            break
    return max(results, key=lambda result: result.steps)
