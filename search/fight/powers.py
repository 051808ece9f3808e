"""What one point of each of the player's powers adds to the rest of a fight.

A row is a list of (quantity, rate, factor): the power adds `factor` times that rate of the deck
(see `rates.py`) to the quantity. The amounts come from the game, so the rows hold under any rules.
"""

# Each turn; more with each turn; once; turns without harm; HP lost each turn.
DAMAGE, BLOCK, DAMAGE_GROWTH, BLOCK_GROWTH, DAMAGE_ONCE, BLOCK_ONCE, SAFE_TURNS, UPKEEP = range(8)
QUANTITIES = 8

Row = list[tuple[int, str, float]]


def _tempo(source: str, factor: float = 1, quantity: int = DAMAGE) -> Row:
    """More energy or cards give both damage and Block; Block's index follows damage's."""
    return [
        (quantity, f"damage_per_{source}", factor),
        (quantity + 1, f"block_per_{source}", factor),
    ]


def _focus(factor: float, quantity: int = DAMAGE) -> Row:
    return _tempo("focus", factor, quantity)


POWERS: dict[str, Row] = {
    # Shared
    "Strength": [(DAMAGE, "hits", 1)],
    "Flex": [(DAMAGE, "hits", -1)],
    "Dexterity": [(BLOCK, "blocks", 1)],
    "DexLoss": [(BLOCK, "blocks", -1)],
    "Focus": _focus(1),
    "Vulnerable": [(SAFE_TURNS, "one", -0.4)],
    "Weakened": [(DAMAGE_ONCE, "damage", -0.2)],
    "Frail": [(BLOCK_ONCE, "block", -0.2)],
    "Artifact": [(BLOCK_ONCE, "one", 3)],
    "Thorns": [(DAMAGE, "hits_taken", 1)],
    "Metallicize": [(BLOCK, "one", 1)],
    "Plated Armor": [(BLOCK, "one", 0.75)],
    "Regeneration": [(UPKEEP, "one", -0.6)],
    "Ritual": [(DAMAGE_GROWTH, "hits", 1)],
    "Vigor": [(DAMAGE_ONCE, "one", 1)],
    "Pen Nib": [(DAMAGE_ONCE, "one", 8)],
    "Buffer": [(SAFE_TURNS, "one", 0.6)],
    "IntangiblePlayer": [(SAFE_TURNS, "one", 0.9)],
    "Barricade": [(BLOCK, "block", 0.5)],
    "Blur": [(BLOCK_ONCE, "one", 2)],
    "Next Turn Block": [(BLOCK_ONCE, "one", 1)],
    "Energized": _tempo("energy", 1, DAMAGE_ONCE),
    "Draw Card": _tempo("draw", 1, DAMAGE_ONCE),
    "Mantra": [(DAMAGE_ONCE, "damage_per_mantra", 1)],
    "extra turn": [(SAFE_TURNS, "one", 1)],
    # Colourless
    "Magnetism": _tempo("draw", 1),
    "Mayhem": _tempo("draw") + _tempo("energy"),
    "NoBlockPower": [(BLOCK_ONCE, "block", -0.8)],
    "OmegaPower": [(DAMAGE, "enemies", 1)],
    "Panache": [(DAMAGE, "enemies", 0.4)],
    "TheBomb": [(DAMAGE_ONCE, "enemies", 0.7)],
    "Sadistic": [(DAMAGE, "debuffs", 1)],
    # Ironclad
    "Berserk": _tempo("energy"),
    "Brutality": [*_tempo("draw"), (UPKEEP, "one", 0.8)],
    "Combust": [(DAMAGE, "enemies", 1), (UPKEEP, "one", 0.16)],
    "Corruption": _tempo("energy", 1.5),
    "Dark Embrace": _tempo("exhaust"),
    "Demon Form": [(DAMAGE_GROWTH, "hits", 1)],
    "Evolve": _tempo("status"),
    "Feel No Pain": [(BLOCK, "exhausts", 1)],
    "Fire Breathing": [(DAMAGE, "statuses", 1.2)],
    "Juggernaut": [(DAMAGE, "blocks", 1.1)],
    "Rupture": [(DAMAGE_GROWTH, "self_harm", 2)],
    # Silent
    "Accuracy": [(DAMAGE, "shivs", 1)],
    "After Image": [(BLOCK, "cards", 1)],
    "Double Damage": [(DAMAGE_ONCE, "damage", 1)],
    "Envenom": [(DAMAGE_GROWTH, "hits", 0.6), (DAMAGE, "hits", 0.7)],
    "Infinite Blades": [(DAMAGE, "one", 4)],
    "Night Terror": _tempo("draw", 2, DAMAGE_ONCE),
    "Noxious Fumes": [(DAMAGE_GROWTH, "enemies", 0.7), (DAMAGE, "enemies", 0.7)],
    "Phantasmal": [(DAMAGE_ONCE, "damage", 1)],
    "Retain Cards": _tempo("draw", 0.8),
    "Thousand Cuts": [(DAMAGE, "cards", 1.3)],
    "Tools Of The Trade": _tempo("draw", 0.8),
    "Wraith Form v2": [(BLOCK_GROWTH, "blocks", 0.7)],
    # Defect
    "Bias": _focus(-1, DAMAGE_GROWTH),
    "Creative AI": _tempo("card", 0.35, DAMAGE_GROWTH),
    "Draw": _tempo("draw"),
    "Echo Form": _tempo("card", 1.7),
    "Electro": [(DAMAGE, "lightning_splash", 1)],
    "EnergizedBlue": _tempo("energy", 1, DAMAGE_ONCE),
    "Equilibrium": _tempo("draw", 1, DAMAGE_ONCE),
    "Heatsink": _tempo("draw", 0.3),
    "Hello": _tempo("draw", 0.7),
    "Loop": _tempo("slot", 1.2),
    "Repair": [(BLOCK_ONCE, "one", 1.5)],
    "StaticDischarge": [(DAMAGE, "hits_taken", 3.5)],
    "Storm": [(DAMAGE, "powers", 8)],
    # Watcher
    "Adaptation": _tempo("wrath"),
    "BattleHymn": [(DAMAGE, "one", 7)],
    "Collect": _tempo("energy", 1.8, DAMAGE_ONCE),
    "Controlled": [(BLOCK, "stance_changes", 1)],
    "DevaForm": _tempo("energy", 1.8),
    "DevotionPower": [(DAMAGE, "damage_per_mantra", 0.9)],
    "EnergyDownPower": _tempo("energy", -1),
    "EstablishmentPower": _tempo("energy", 0.3),
    "FreeAttackPower": _tempo("energy", 1.2, DAMAGE_ONCE),
    "LikeWaterPower": [(BLOCK, "one", 0.45)],
    "MasterRealityPower": [(DAMAGE, "one", 1)],
    "Nirvana": [(BLOCK, "one", 0.4)],
    "Study": _tempo("draw", 0.8),
    "WireheadingPower": _tempo("draw", 0.25),
    "WrathNextTurnPower": [(DAMAGE_ONCE, "damage", 0.5), (SAFE_TURNS, "one", -0.4)],
    # Not powers, but priced like them
    "upgrade": _tempo("card", 0.035),
    "slot": _tempo("slot", 0.7),
    "energy": _tempo("energy", 1, DAMAGE_ONCE),
    "card": _tempo("card", 1, DAMAGE_ONCE),
}
