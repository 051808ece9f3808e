"""What the harness does by itself: only what is forced, or has no strategic content."""

from spire_mcp.bridge.commands import Action, Cancel, Choose, End, Proceed
from spire_mcp.games.spire.game_session import GameSession
from spire_mcp.records.observation import Choice, Observation, Screen

SHOP_ACTIONS = 30
NO_POTIONS = "Sozu"
CURSED_CHESTS = "Cursed Key"


def forced_action(session: GameSession) -> Action | None:
    seen = session.seen
    screen = seen.screen
    legal = [choice for choice in screen.choices if choice.index is not None]
    match screen.kind:
        case "combat":
            assert seen.combat
            can_act = any(card.playable for card in seen.combat.hand)
            return None if can_act or any(p.usable for p in seen.potions) else End()
        case "game_over" | "menu" | "unsupported":
            return None
        case "grid" | "hand_select":
            return selection_action(screen)
        case "rewards":
            return _reward_action(session, legal)
        case "card_reward" if screen.can_cancel and screen in session.offers.values():
            return Cancel()  # It was opened only to see the cards.
        case "event" | "map" if len(legal) == 1:
            return _choose(legal[0])
        case "chest" if "boss_reward" in session.left:
            return Proceed()
        case "chest" if legal and (seen.room == "boss_chest" or not seen.has_relic(CURSED_CHESTS)):
            return _choose(legal[0])
        case "shop_room":
            return _choose(legal[0]) if legal and "shop" not in session.left else Proceed()
        case "shop":
            for_sale = any(not _barred(choice, seen) for choice in legal)
            return None if for_sale and session.shop_actions < SHOP_ACTIONS else Cancel()
    return None if legal or screen.kind == "map" else way_out(seen)


def selection_action(screen: Screen) -> Action | None:
    """Confirm a selection that is complete, or pick when every eligible card must be picked."""
    unpicked = [c for c in screen.choices if c.index is not None and not c.selected]
    wanted = screen.count - len(screen.selected)
    if screen.can_proceed and (screen.confirming or not unpicked or (screen.count and wanted <= 0)):
        return Proceed()
    if not unpicked:
        return Cancel() if screen.can_cancel else None
    return _choose(unpicked[0]) if not screen.up_to and len(unpicked) <= wanted else None


def way_out(seen: Observation) -> Action | None:
    """The button that leaves this screen with nothing more taken."""
    screen = seen.screen
    if screen.kind in ("combat", "map", "game_over", "menu"):
        return None
    # Rewards that open in a shop lead back to it; `proceed` would leave the shop too.
    if screen.can_proceed and not (screen.can_cancel and seen.room == "shop" and not screen.count):
        return Proceed()
    return Cancel() if screen.can_cancel else None


def belt_is_full(seen: Observation) -> bool:
    return len(seen.potions) >= seen.potion_slots


def _reward_action(session: GameSession, legal: list[Choice]) -> Action | None:
    seen = session.seen
    wanted = [choice for choice in legal if not _barred(choice, seen)]
    potions = sum(choice.kind == "potion" for choice in wanted)
    potions_fit = len(seen.potions) + potions <= seen.potion_slots
    for choice in wanted:
        free = choice.kind == "gold" or (choice.kind == "key" and choice.id == "emerald")
        if free or (choice.kind == "potion" and potions_fit):
            return _choose(choice)
    if (index := session.unopened()) is not None:
        return Choose(index)
    return None if wanted else way_out(seen)


def _barred(choice: Choice, seen: Observation) -> bool:
    return choice.kind == "potion" and seen.has_relic(NO_POTIONS)


def _choose(choice: Choice) -> Choose:
    assert choice.index is not None
    return Choose(choice.index)
