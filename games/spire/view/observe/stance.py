"""Following the stance from what is played, since the stock mod does not report it."""

from spire_mcp.records.observation import Combat, Enemy, Power

NEUTRAL = "Neutral"
# By the id of a card, a potion, or one of the two cards that the stance potion offers.
LEADS_TO: dict[str, str | None] = {
    **dict.fromkeys(("Eruption", "Crescendo", "Tantrum", "Indignation", "Wrath"), "Wrath"),
    **dict.fromkeys(("Vigilance", "ClearTheMind", "Meditate", "InnerPeace", "Calm"), "Calm"),
    **dict.fromkeys(("EmptyFist", "EmptyBody", "EmptyMind"), NEUTRAL),
    **dict.fromkeys(("Blasphemy", "Ambrosia"), "Divinity"),
    # These play cards that the player did not name.
    **dict.fromkeys(("Havoc", "Omniscience", "DistilledChaos"), None),
}
GIVES_MANTRA = ("Worship", "Prostrate", "Pray")


def opening_stance(relic_ids: frozenset[str]) -> str:
    return "Calm" if "TeardropLocket" in relic_ids else NEUTRAL


def next_stance(
    last: Combat,
    used: str | None,
    target: Enemy | None,
    turn: int,
    powers: tuple[Power, ...],
    mantra_given: int,
) -> str | None:
    """The stance after the card or potion `used`; None once it cannot be known."""
    stance = LEADS_TO.get(used or "", last.stance)
    if used == "FearNoEvil" and target and target.intent.kind.startswith("ATTACK"):
        stance = "Calm"
    before = {power.id: power.amount for power in last.powers}
    if turn != last.turn:
        if "WrathNextTurnPower" in before:
            stance = "Wrath"
        elif stance == "Divinity":
            stance = NEUTRAL
        if "Mayhem" in before:
            stance = None
    mantra = sum(power.amount for power in powers if power.id == "Mantra")
    # A card that is played twice can give all the Mantra that is spent, so the count need not fall.
    return "Divinity" if mantra < before.get("Mantra", 0) + mantra_given else stance
