"""Turning the choice that a `.run` file logs for an event into the event's buttons."""

_LABELS = {
    "Rummage": "Rummage", "Forge": "Forge", "Stole Relic": "Rob", "Obtained Relic": "Offer Gold",
    "Elegance": "Elegance", "Simplicity": "Simplicity", "Gave Gold": "Offer Gold", "Box": "Box",
    "Donut": "Donut", "Banana": "Banana", "Fought Nobs": "VICTORY", "Obtained Book": "Read|Take",
    "Stopped": "Read|Stop", "Transformed Cards": "Clean Up", "Single Remove": "Clean Up",
    "Upgrade and Remove": "Full Service", "Became Test Subject": "Become Test Subject",
    "Inject Mutagens": "Ingest Mutagens", "Obtain J.A.X.": "Test J.A.X.", "Copied": "Pray",
    "Touch": "Touch", "Trade": "Trade", "Removed Attack": "Strike", "Removed Skill": "Land",
    "Removed Power": "Channel", "Shed Blood": "Sacrifice", "Smashed Altar": "Desecrate",
    "Gave Idol": "Offer: Golden Idol", "Became a Ghost": "Accept", "Lose Max HP": "Take|Hide",
    "Take Damage": "Take|Smash", "Take Wound": "Take|Outrun", "Desecrate": "Desecrate",
    "Pray": "Pray", "Card Removal": "Pray|Purify", "Gained Gold": "Destroy", "AGREE": "Agree",
    "Change": "Change", "Forget": "Forget", "Grow": "Grow", "Fought Bandits": "Fight!",
    "Paid Fearfully": "Pay", "Fight": "I am War|Open Sphere", "Gold": "I am Rich",
    "Upgrade": "I am Awake|Adjustments", "Heal": "I am Healthy|Jump Inside",
    "Fought Mushrooms": "Stomp", "Healed and dodged fight": "Eat",
    "Stole From Cult": "Smash and Grab", "Purged": "Pray", "Success": "Reach Inside|Deeper",
    "Entered Light": "Enter", "Healed": "Heal",
    "Read": "Read", "Opened": "Open Coffin",
    "Bought 1 Potion": "Buy 1 Potion", "Bought 2 Potions": "Buy 2 Potions",
    "Bought 3 Potions": "Buy 3 Potions", "Wore Mask": "Don the Red Mask", "Transformed": "Pray",
    "Upgraded": "Pray", "Became a vampire": "Accept", "Became a vampire (Vial)": "Lose Blood Vial",
    "Paid Gold": "Give Gold", "Gave Potion": "Give Potion", "Gave Card": "Give Card",
    "Embrace Madness": "Embrace Madness", "Max HP": "Retrace Your Steps", "Writhe": "Focus",
    "Gather Gold": "Gather Gold", "Joined the Cult": "Stay in Line",
}  # fmt: skip
_WISHES = {"POTION": 0, "GOLD": 1, "CARD": 2}


def event_choice(event, log, fought, hp_lost):
    """The index to choose on the event's current page. The last option is always the way out."""
    choices, logged = event.choices(), log.get("player_choice", "")
    leave = len(choices) - 1
    if not leave:
        return 0
    match event.facts.id:
        case "Dead Adventurer":
            searches = int(logged.split("'")[1]) if logged else 0
            return 0 if fought or 3 - len(event.loot) < searches else leave
        case "Scrap Ooze" if logged == "Fled":
            return 0 if hp_lost < log["damage_taken"] else leave
        case "Knowing Skull":
            wish, _, log["player_choice"] = logged.partition(" ")
            return _WISHES.get(wish, leave)
        case "Match and Keep!":
            return _flip(event, log.setdefault("cards_obtained", []))
        case "N'loth" if log.get("relics_lost"):
            return int(event.wanted[1] in log["relics_lost"])
        case "The Joust" if logged:  # The file names the winner, whoever was backed.
            return int(logged.endswith("Owner") == bool(log["gold_gain"]))
        case "SensoryStone" if logged:
            return int(logged[-1]) - 1
        case "Tomb of Lord Red Mask" if logged == "Paid":
            return 0
    wanted = _LABELS.get(logged, "").split("|")
    return next((index for index, label in enumerate(choices) if label in wanted), leave)


def _flip(event, wanted):
    board = list(event.board.items())
    if event.face_up is None:
        return next((index for index, (_, card) in enumerate(board) if card.id in wanted), 0)
    first = event.board[event.face_up].id
    pair = first in wanted
    if pair:
        wanted.remove(first)
    return next(
        index
        for index, (position, card) in enumerate(board)
        if position != event.face_up and (card.id == first) == pair
    )
