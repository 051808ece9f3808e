"""Under changed numbers, what a player is shown is what the engine then does.

The tests read the shown text as a player would, so they share no code with what wrote it.
"""

import random
import re
from collections import Counter

import pytest

from scaffolding.views import Table, reskin
from spire_mcp.bridge import commands
from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.player import Player
from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.monsters.enemy import ENEMIES
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.games.spire.view import View
from tests.engine.fights import Fight, powers
from tests.rulesets.scrambling import scrambled

pytestmark = pytest.mark.parametrize("seed", [0, 1])

FILLER = ["Dazed"] * 30


@pytest.fixture
def ruleset(seed):
    return remixed("mine") if seed else scrambled(seed)


@pytest.fixture
def entry(ruleset):
    """The text that a player finds by looking a thing up, with the plain card's figures."""
    view = View(reskin("none"), {}, ruleset=ruleset)

    def look_up(kind, id, label=""):
        found = view.entry(view.name(kind, id), bestiary=True, ascension=20)
        if kind == "monster":
            return found[re.search(r".*\(act ", found).start() :]
        line = next(line for line in found.splitlines() if re.search(label, line.split(": ")[0]))
        return re.sub(r"(\d)/\d+", r"\1", line.partition(": ")[2])

    return look_up


@pytest.fixture
def blows(monkeypatch):
    """The attacks that land and the Block that the player gains, in order."""
    log = []

    def watch(kind, method, note):
        original = getattr(kind, method)

        def watched(self, amount, *args, **kwargs):
            note(self, amount, *args)
            return original(self, amount, *args, **kwargs)

        watched.outlasts_fight = True
        monkeypatch.setattr(kind, method, watched)

    def hit(target, amount, source, harm="attack"):
        log.append((harm, target, amount))

    watch(Monster, "take_hit", hit)
    watch(Player, "take_hit", hit)
    watch(Player, "gain_block", lambda player, amount: log.append(("block", player, amount)))
    return log


def amounts(blows, kind):
    return [amount for each, _, amount in blows if each == kind]


def figures_in(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


# The figures of cards in hand

MODIFIERS = (
    "Inflame", "Footwork", "Trip", "Blind", "Eruption", "Vigilance", "Worship", "WreathOfFlame",
    "Phantasmal Killer", "Accuracy", "Shiv", "Halt", "Swivel", "Body Slam", "Heavy Blade", "Stack",
    "Perfected Strike", "Mind Blast", "SpiritShield", "Rampage", "Doubt", "Shame", "Brilliance",
)  # fmt: skip
ENCOUNTERS = ("3 Byrds", "Giant Head", "Nemesis", "Champ", "Slavers", "Chosen and Byrds")


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_a_card_in_hand_deals_and_gives_what_it_shows(ruleset, seed, dialect, blows):
    chooser, checked = random.Random(seed), Counter()
    with_figures = [id for id, facts in ruleset.cards.items() if facts.damage or facts.block]
    for number, encounter in enumerate(ENCOUNTERS * 2):
        table = Table("watcher", number, dialect, ruleset=ruleset)
        game = table.game
        game.player.gain_max_hp(3000)
        ids = [*MODIFIERS, *chooser.sample(with_figures, 15)]
        game.deck[:] = [game.new_card(id, chooser.randint(0, 1)) for id in ids]
        for relic in chooser.sample(["StrikeDummy", "WristBlade", "Paper Frog", "Pen Nib"], 3):
            game.obtain_relic(relic)
        table.fight(encounter)
        for _ in range(60):
            if not table.seen.combat or game.over:
                break
            action, before = chooser.choice(table.legal()), table.seen.combat
            blows.clear()
            table.do(action)
            if not isinstance(action, commands.Play):
                continue
            card = before.hand[action.card]
            standing = [game.combat.monsters[enemy.slot] for enemy in before.enemies]
            hits = [it for it in blows if it[0] == "attack" and it[1] in standing]
            if hits and card.damage is not None:
                _, target, dealt = hits[0]
                index = standing.index(target)
                assert dealt == (card.against[index] if card.against else card.damage), card
                checked["against" if card.against else "damage"] += 1
            if card.block and (gained := amounts(blows, "block")) and card.id != "Escape Plan":
                assert card.block in gained, card
                checked["block"] += 1
                if card.id == "Halt" and before.stance == "Wrath":
                    assert gained[:2] == [card.block, card.second_block]
    assert min(checked[kind] for kind in ("damage", "against", "block")) > 20


def test_halt_shows_both_amounts_with_dexterity(seed):
    hand = ["Footwork+", "Crescendo", "Halt"]
    table = Table("watcher", dialect=("plus", "stock")[seed]).fight(hand=hand)
    table.play_card("Footwork"), table.play_card("Crescendo")
    assert "+6 Block; in Wrath, another +12." in table.text
    assert table.play_card("Halt").after.combat.block == 18


# Texts


def holder(fight, who, name):
    """The amount of the power that is shown under this name."""
    return sum(power.amount for power in who.powers if power.facts.name == name)


def count(pile, name):
    return sum(card.facts.name.rstrip("+") == name for card in pile)


# What a whole sentence promises, from its groups: the figure said, and the figure found.
N = r"(\d+)"
PROMISES = {
    rf"Hit (?:all |a random enemy )?for {N}(?:,? x{N})?": lambda fight, blows, damage, hits: (
        [int(damage)] * int(hits or 1),
        amounts(blows, "attack"),
    ),
    rf"\+{N} Block": lambda fight, blows, n: (int(n), amounts(blows, "block")[0]),
    rf"\+{N} energy": lambda fight, blows, n: (int(n), fight.player.energy - fight.energy_left),
    rf"Draw {N}": lambda fight, blows, n: (int(n), len(FILLER) - fight.draw.count("Dazed")),
    rf"Lose {N} HP": lambda fight, blows, n: (int(n), amounts(blows, "hp_loss")[0]),
    rf"[Hh]eal {N}": lambda fight, blows, n: (int(n), fight.player.hp - 40),
    rf"{N} damage to \w+ enem\w+": lambda fight, blows, n: ([int(n)], amounts(blows, "thorns")),
    # Mantra that reaches Divinity is spent at once, so the amount held may be less.
    rf"\+{N} Mantra": lambda fight, blows, n: (int(n), fight.combat.mantra_gained),
    rf"\+{N} ([A-Z][a-z]+(?: Armor)?)(?: this turn)?": lambda fight, blows, n, name: (
        int(n),
        holder(fight, fight.player, name),
    ),
    rf"(?:Inflict|all enemies get) {N} (\w+)(?: on all)?": lambda fight, blows, n, name: (
        int(n),
        holder(fight, fight.enemy, name),
    ),
    rf"Channel {N} ([A-Z]\w+)": lambda fight, blows, n, orb: (
        int(n),
        fight.combat.orbs.channeled.count(orb),
    ),
    rf"[Gg]et {N} ([A-Z]\w+?)s? in hand": lambda fight, blows, n, name: (
        int(n),
        count(fight.piles.hand, name),
    ),
    rf"Mix {N} ([A-Z][\w ]+) into draw pile": lambda fight, blows, n, name: (
        int(n),
        count(fight.piles.draw_pile, name) - len(FILLER) * (name == "Dazed"),
    ),
    rf"Add {N} (\w+) to discard pile": lambda fight, blows, n, name: (
        int(n),
        count(fight.piles.discard_pile, name),
    ),
}


def promises_kept(text, fight, blows):
    """Check each sentence of a known form, and say how many there were."""
    kept = 0
    for sentence in text.removesuffix(".").split(". "):
        for pattern, promise in PROMISES.items():
            if match := re.fullmatch(pattern, sentence):
                said, found = promise(fight, blows, *match.groups())
                assert said == found, text
                kept += 1
                break
    return kept


def plain_fight(ruleset, **options):
    fight = Fight(ruleset=ruleset, character="defect", hp=40, **options)
    fight.enemy.hp = fight.enemy.max_hp = 1000
    fight.energy_left = fight.player.energy
    return fight


def test_cards_do_what_their_texts_say(ruleset, entry, blows):
    kept = 0
    for id, facts in ruleset.cards.items():
        # A pick holds up the rest of a card. The two named go on to change what is counted.
        if "picks" in facts.tags or id in ("Reboot", "Conclude"):
            continue
        fight = plain_fight(ruleset, hand=[id], draw=FILLER, energy=9)
        if fight.can_play(id):
            text = entry("card", id, r"card(;|\))").split(" If +")[0]
            if id.startswith(("Strike_", "Defend_")) and id[-1] != "B":
                continue  # Looking up their shared name finds the first of them.
            if cost := re.match(r"cost (\d)", text):
                fight.energy_left -= int(cost[1])
            blows.clear()
            kept += promises_kept(text, fight.play(id), blows)
    assert kept > 170


def test_potions_and_relics_do_what_their_texts_say(ruleset, entry, blows):
    kept = 0
    for id, facts in ruleset.potions.items():
        if facts.use != "never":
            fight = plain_fight(ruleset, potions=[id], draw=FILLER)
            blows.clear()
            fight.drink(id, 0 if facts.target else None)
            kept += promises_kept(entry("potion", id, "potion"), fight, blows)
    for id in ruleset.relics:
        _, starts, text = entry("relic", id, "Relic").partition("Fight start: ")
        if starts:
            blows.clear()
            kept += promises_kept(text, plain_fight(ruleset, relics=[id]), blows)
    assert kept > 35


def test_keywords_are_as_large_as_their_texts_say(ruleset, entry):
    def size(kind, id):
        return figures_in(entry(kind, id, r"buff\)" if kind == "power" else r"^\w+$"))

    def dealt(*cards):
        fight = plain_fight(ruleset, hand=[*cards, "Bludgeon"], energy=99).play(*cards)
        hp = fight.enemy.hp
        return hp - fight.play("Bludgeon").enemy.hp

    def taken(*cards):
        fight = plain_fight(ruleset, hand=cards, energy=99, incoming=100)
        fight.player.hp = fight.player.max_hp = 1000
        return fight.play(*cards).end_turn().taken

    assert dealt("Trip") == dealt() * (100 + size("power", "Vulnerable")[0]) // 100
    assert abs(taken("Blind") - (100 - size("power", "Weakened")[0])) <= 1  # Single precision.
    given, received = size("keyword", "Wrath")
    assert (dealt("Crescendo"), taken("Crescendo")) == (dealt() * given, 100 * received)
    assert dealt("Blasphemy") == dealt() * size("keyword", "Divinity")[1]
    assert taken("Ghostly") == size("power", "IntangiblePlayer")[0]
    fight = plain_fight(ruleset, hand=["Zap"], energy=9).play("Zap")
    orb = fight.combat.orbs.held[0]
    assert [orb.passive_amount, orb.evoke_amount] == size("keyword", "Lightning")


def test_the_rules_page_gives_the_numbers_that_are_played(ruleset):
    table = Table(ruleset=ruleset)
    rules, player = table.view.rules(), table.game.player
    assert f"You have {table.seen.potion_slots} slots" in rules
    player.hp, player.max_hp = 1, 1000
    table.game.screen = RestSite(table.game)
    shown = table.look().after.screen.choices[0].amount
    assert table.pick(0).after.hp == 1 + shown
    assert f"heal {round(shown / 10)}% of max HP" in rules
    combat = table.fight().seen.combat
    assert f"you get {combat.energy} energy and draw {len(combat.hand)} cards" in rules


def test_enemies_do_what_the_bestiary_says(ruleset, entry, blows):
    names = {facts.name: id for id, facts in reversed(ruleset.powers.items())}
    checked = 0
    for id, facts in ruleset.monsters(20).items():
        if sum(other.name == facts.name for other in ruleset.monsters(20).values()) > 1:
            continue
        heading, *moves = entry("monster", id).splitlines()
        for line in moves:
            name, _, text = line.strip().partition(": ")
            fight = Fight(
                enemies=lambda game, id=id: [ENEMIES[id](game)], ascension=20, ruleset=ruleset
            )
            enemy, fight.player.hp = fight.enemy, 9999
            hp = figures_in(re.search(r"HP [\d-]+", heading)[0])
            assert hp[0] <= enemy.max_hp <= hp[-1]
            for amount, power in re.findall(
                r"(?:with|,) (\d+) ([A-Z][\w ]+)", heading.split(".")[0]
            ):
                found = enemy.block if power == "Block" else holder(fight, enemy, power)
                assert found == int(amount) or power in ("Barricade", "Shifting", "Painful Stabs")
            enemy.powers, enemy.history = [], ()
            enemy.intend(name)
            blows.clear()
            enemy.perform(enemy.move)
            fight.game.settle()
            if hit := re.match(rf"Deals {N}(?:x{N})? damage", text):
                assert amounts(blows, "attack") == [int(hit[1])] * int(hit[2] or 1), line
                checked += 1
            if inflicts := re.search(r"Inflicts (.*?)\.", text):
                for amount, power in re.findall(r"(-?\d+) ([\w ]+)", inflicts[1]):
                    assert powers(fight.player)[names[power]] == int(amount), line
                    checked += 1
    assert checked > 120


def test_an_enemy_keeps_to_a_changed_pattern_and_its_odds(seed):
    chomps = (20, 65)[seed]
    odds = [{"percent": chomps, "move": "Chomp"}, {"percent": 100 - chomps, "move": "Thrash"}]
    pattern = [{"opening": ["Bellow"]}, {"when": {"every": 5}, "move": "Bellow"}, {"odds": odds}]
    # This enemy is one that the standard game never rolls for.
    moves = STANDARD.table("monsters")["JawWorm"]["moves"]
    ruleset = STANDARD.changed(
        {
            ("monsters", "GremlinThief", "pattern"): pattern,
            ("monsters", "GremlinThief", "moves"): moves,
        }
    )
    entry = View(reskin("none"), {}, ruleset=ruleset).entry("Sneaky Gremlin", bestiary=True)
    assert "Opens with Bellow. Else once every 5 turns: Bellow." in entry
    assert f"Else {chomps}% Chomp, {100 - chomps}% Thrash.\n" in entry
    enemy = Fight(enemies=lambda game: [ENEMIES["GremlinThief"](game)], ruleset=ruleset).enemy
    made = []
    for _ in range(2000):
        made.append(enemy.move.name)
        enemy.plan()
    assert {made[0], *made[4::5]} == {"Bellow"} and made.count("Bellow") == 401
    assert made.count("Chomp") / 1599 == pytest.approx(chomps / 100, abs=0.04)


def test_events_charge_and_pay_what_their_options_say(seed):
    chooser, checked = random.Random(seed), 0
    ruleset = STANDARD.changed(
        {
            ("events", id, "numbers", name): number + chooser.randint(1, 3)
            for id, row in STANDARD.table("events").items()
            for name, number in row.get("numbers", {}).items()
            if type(number) is int and not name.endswith("_share")
        }
    )
    promises = {
        rf"Lose {N} HP\.": lambda before, after: before.hp - after.hp,
        rf"Heal {N} HP\.": lambda before, after: after.hp - before.hp,
        rf"Gain {N} gold\.": lambda before, after: after.gold - before.gold,
        rf"Pay {N} gold": lambda before, after: before.gold - after.gold,
        rf"Lose {N} max HP\.": lambda before, after: before.max_hp - after.max_hp,
    }
    for id in sorted(ruleset.events.keys() - {"Neow Event", "N'loth", "Forgotten Altar"}):
        for number in range(3):
            table = Table(ruleset=ruleset)
            game = table.game
            game.gold, game.player.hp, game.player.max_hp = 500, 400, 999
            begin_event(game, id)
            if len(table.look().after.screen.choices) == 1:
                table.pick(0)
            options = table.seen.screen.choices[number:]
            if options and options[0].text and options[0].index is not None:
                step = table.pick(number)
                for pattern, found in promises.items():
                    if said := re.search(pattern, options[0].text):
                        assert found(step.before, step.after) == int(said[1]), options[0].text
                        checked += 1
    assert checked > 30
