"""Made-up cards, relics, potions and enemies, in the shapes that the mod gives them."""

from dataclasses import dataclass, replace

ENERGY = "[ironclad_energy_icon.png]"
KEYWORDS = {
    "Block": "Soaks up damage until your next turn.",
    "Exhaust": "The card leaves the fight.",
    "Soggy": "A Soggy creature takes 2 more damage from each hit.",
    "Unplayable": "There is no way to play this card.",
}


def identifier(name):
    return name.upper().replace(" ", "_").replace("'", "")


def keywords(text):
    return [{"name": name, "description": tip} for name, tip in KEYWORDS.items() if name in text]


def described(name, text):
    return {"id": identifier(name), "name": name, "description": text, "keywords": keywords(text)}


@dataclass(frozen=True)
class Card:
    title: str
    type: str
    cost: str
    text: str
    amount: int = 0
    target: str = "Self"
    rarity: str = "Common"
    stars: str | None = None
    upgraded: bool = False

    def upgrade(self):
        return replace(self, amount=self.amount + 3, upgraded=True)

    def in_pile(self):
        name, text = self.title + "+" * self.upgraded, self.text.format(self.amount)
        return {"name": name, "cost": self.cost, "star_cost": self.stars, "description": text}

    def shown(self):
        more = {"type": self.type, "rarity": self.rarity, "is_upgraded": self.upgraded}
        return described(self.title, self.text) | self.in_pile() | more


CARDS = {
    card.title: card
    for card in (
        Card("Thwack", "Attack", "1", "Deal {} damage.", 6, "AnyEnemy", "Basic"),
        Card("Hunker", "Skill", "1", "Gain {} Block.", 5, rarity="Basic"),
        Card("Drench", "Attack", "2", "Deal {} damage. Apply 2 Soggy.", 8, "AnyEnemy", "Basic"),
        Card("Winnow", "Skill", "0", "Exhaust 2 cards.", rarity="Basic"),
        Card("Rummage", "Skill", "0", "Move a card from your Discard Pile to your Hand. Exhaust."),
        Card("Burnish", "Skill", "0", "Upgrade a card in your Hand. Exhaust."),
        Card("Peruse", "Skill", "0", "Draw 2 cards. Exhaust."),
        Card("Windmill", "Attack", "X", "Deal {} damage to ALL enemies X times.", 4, "AllEnemies"),
        Card("Limber Up", "Power", "1", "Gain {} Gusto.", 2, rarity="Uncommon"),
        Card("Comet Toss", "Attack", "0", "Deal {} damage.", 9, "AnyEnemy", "Rare", stars="2"),
        Card("Hiccup", "Curse", "0", "Unplayable.", target="None", rarity="Curse"),
    )
}
STARTING_DECK = ["Thwack"] * 4 + ["Hunker"] * 3 + ["Drench", "Winnow", "Rummage"]
CARD_REWARD = ["Windmill", "Limber Up", "Peruse"]

RELICS = {
    "Warm Mitten": "After each fight, heal 4 HP.",
    "Twine Parcel": "On pickup, choose a bundle of cards.",
    "Plump Purse": "On pickup, gain 100 Gold.",
    "Abacus Bead": "Counts the floors that you climb.",
    "Tin Whistle": "Your Thwack cards sound better.",
    "Velvet Anvil": "It grants no Block at all.",
    "Paper Crown": f"It looks as if it were worth {ENERGY}{ENERGY}.",
    "Wooden Nickel": "It does nothing.",
}

# Each has its text, its target and when it can be used.
POTIONS = {
    "Pepper Flask": ("Deal 10 damage.", "AnyEnemy", "in a fight"),
    "Barley Tea": ("Heal 8 HP.", "AnyPlayer", "always"),
    "Muse Syrup": ("Choose 1 of 3 cards to add to your Hand.", "Self", "in a fight"),
    "Spare Breath": ("It is said to work by itself.", "Self", "never"),
}

POWERS = {
    "Soggy": ("Debuff", "Takes 2 more damage from each hit for {} turns."),
    "Gusto": ("Buff", "Each hit deals {} more damage."),
}

# Each has its HP, and the damage and number of hits of its attack.
ENEMIES = {
    "Mudlark": (9, 3, 1),
    "Gutter Newt": (14, 2, 2),
    "Brass Heron": (26, 7, 1),
    "Old Kettle": (30, 4, 2),
    "Moth Regina": (34, 9, 1),
    "Chalk Titan": (36, 5, 2),
    "Last Lamplighter": (20, 6, 1),
    "Doom Ox": (900, 99, 3),
}

CHARACTERS = ["IRONCLAD", "SILENT", "REGENT", "NECROBINDER", "DEFECT"]


def relic(name):
    return described(name, RELICS[name])


def potion(name):
    return described(name, POTIONS[name][0])


def powers(amounts):
    return [
        described(name, POWERS[name][1].format(amount))
        | {"id": f"{identifier(name)}_POWER", "amount": amount, "type": POWERS[name][0]}
        for name, amount in amounts.items()
        if amount
    ]
