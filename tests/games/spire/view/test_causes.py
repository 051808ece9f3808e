"""Each change is told with its cause, as far as the back end can tell it."""

from collections import Counter

import pytest

from scaffolding.ledger import unexplained
from scaffolding.views import CHARACTERS, Table, long_run
from spire_mcp.bridge import commands
from spire_mcp.engine.combat.orbs import Lightning
from spire_mcp.games.spire.view import History
from spire_mcp.records import effects as fx

END = commands.End()
# Between them, these change HP in each stage between turns and as a fight ends.
RELICS = ["Bronze Scales", "Mercury Hourglass", "StoneCalendar", "Meat on the Bone", "Black Blood"]


def holding(*relics, character="ironclad", **options):
    table = Table(character, **options)
    for relic in relics:
        table.cheat(f"relic {relic}")
    return table


def wounded(table, *hps):
    for monster, hp in zip(table.game.combat.monsters, hps, strict=False):
        monster.hp = hp
    table.look()
    return table


def test_a_slime_divides_and_a_relic_kills_both_halves():
    table = wounded(holding("Mercury Hourglass").fight("Large Slime", hand=["Strike_R"]), 8)
    table.play_card("Strike_R")
    step = table.do(END)
    slime = table.view.name("monster", step.before.combat.enemies[0].id).removesuffix(" (L)")
    assert table.tell(step).splitlines() == [
        f"[0] {slime} (L) divides: 2x new {slime} (M) joins with 2 HP.",
        f"Start of turn: 2x new {slime} (M) HP -2 (Mercury Hourglass), dies.",
        "Fight won.",
    ]


def test_orbs_and_thorns_are_told_apart_from_the_attack():
    table = holding("Bronze Scales", character="defect").fight("Hexaghost", ["Static Discharge"])
    table.play_card("Static Discharge")
    table.do(END)
    table.game.combat.orbs.held = [Lightning(table.game.combat) for _ in range(3)]
    table.look()
    assert table.tell(table.do(END)).splitlines()[:2] == [
        "End of turn: [0] Hexaghost HP -9 (247->238: 3x Lightning).",
        "[0] Hexaghost attacks for 7x6: your HP -42 (75->33); "
        "its HP -66 (238->172: 6x Lightning -48, 6x Thorns -18).",
    ]


def test_the_move_that_ends_a_fight_is_told_and_healing_does_not_hide_its_damage():
    table = holding("Bronze Scales")
    table.game.player.hp = 50
    table.fight("Jaw Worm", hand=["Defend_R"]).play_card("Defend_R")
    step = wounded(table, 2).do(END)
    assert table.tell(step) == (
        "[0] Jaw Worm attacks for 11: its HP -2 (Thorns), dies; "
        "your HP +0 (50->50: its move -6, Burning Blood +6).\nFight won."
    )
    history = History()
    history.add([fx.FloorEntered(1, 1, "monster"), *step.effects])
    assert "HP -6, healed 6" in table.view.history(history)


def test_what_a_card_did_alone_needs_no_cause():
    table = holding("Shuriken", "Nunchaku").fight(hand=["Anger"] * 2 + ["Strike_R"])
    assert table.tell(table.play_card("Anger")).count(":") == 2  # The enemy, and the copy made.
    table.play_card("Anger")
    table.game.relic("Nunchaku").counter = 9
    table.look()
    text = table.tell(table.play_card("Strike_R"))
    assert "Strength +1 (Shuriken)" in text and "nergy 9->9 (Nunchaku +1)" in text


def test_a_card_in_hand_and_a_revival_are_named():
    table = holding("Lizard Tail")
    table.game.player.hp = 5
    assert table.tell(table.fight("Jaw Worm", hand=["Burn"]).do(END)).splitlines()[:2] == [
        "End of turn: your HP -2 (5->3: Burn).",
        "[0] Jaw Worm attacks for 11: your HP -3 (3->0), HP +40 (0->40: Lizard Tail).",
    ]


def test_relics_are_named_outside_a_fight_and_as_one_begins():
    table = holding("Blood Vial", "MawBank")
    table.game.player.hp = 50
    table.look()
    text = next(table.tell(step) for step in table.play() if step.after.combat)
    assert ": Blood Vial)" in text and ": Maw Bank)" in text


@pytest.mark.parametrize("relic", ["Mercury Hourglass", "NeowsBlessing"])
def test_the_first_screen_says_why_an_enemy_is_wounded(relic):
    table = holding(relic)
    seen = next(step.after for step in table.play() if step.after.combat)
    enemy, name = seen.combat.enemies[0], table.view.name("relic", relic)
    assert f"\nFight start: [0] HP {enemy.hp - enemy.max_hp} ({name})" in table.view.update(seen)
    assert "Fight start: [" not in table.view.update(table.do(END).after)


def test_the_real_mod_tells_an_attack_only_where_the_losses_agree():
    table = holding("Bronze Scales", traced=False).fight("Jaw Worm")
    assert "[0] Jaw Worm attacks for 11: your HP -11 (80->69); its HP -3 (" in (
        text := table.tell(table.do(END))
    )
    assert "Thorns" not in text
    table = holding("TungstenRod", traced=False).fight("Jaw Worm")
    assert "[0] Jaw Worm moves: your HP -10 (80->70)." in table.tell(table.do(END))


def test_the_real_mod_tells_who_moved_last_and_who_divided():
    table = wounded(holding("Bronze Scales", traced=False).fight("Jaw Worm"), 2)
    assert table.tell(table.do(END)).startswith("[0] Jaw Worm moves.\nBetween turns, in all:")
    table = Table(traced=False).fight("Large Slime", hand=["Bludgeon+"])
    table.play_card("Bludgeon")
    assert "(L) divides: 2x new" in table.tell(table.do(END))


def between_turns(effects):
    stage = None
    for effect in effects:
        stage = effect if isinstance(effect, fx.Stage) else stage
        if stage:
            yield stage, effect


def plain(effects):
    """What scores read: each change of a figure, without causes."""
    return [
        (it.name, it.before, it.after, it.enemy)
        for it in effects
        if isinstance(it, fx.Stat) and it.before != it.after
        if not it.enemy or it.enemy.index != fx.NEVER_SHOWN
    ]


def check_run(character, seed):
    """Returns how often each kind of cause changed HP between turns."""
    table, twin = long_run(character, seed), long_run(character, seed, traced=False)
    for relic in RELICS:
        table.cheat(f"relic {relic}"), twin.cheat(f"relic {relic}")
    kinds = Counter()
    for step in table.play(seed):
        assert not unexplained(step.before, step.effects, step.after)
        untraced = twin.do(step.action).effects
        assert Counter(plain(step.effects)) == Counter(plain(untraced))
        attacks = [it for it in step.effects if isinstance(it, fx.Attacked)]
        assert all(it in attacks for it in untraced if isinstance(it, fx.Attacked))
        moved = Counter()
        for change in step.after.trace or ():
            moved[change.uid] += change.amount * ((change.what, change.kind) == ("hp", "move"))
        for stage, effect in between_turns(step.effects):
            if isinstance(effect, fx.Stat) and effect.name == "hp":
                change, uid = effect.after - effect.before, effect.enemy and effect.enemy.uid
                assert effect.causes or stage.enemy, table.tell(step)
                shares = [(it.kind, it.amount) for it in effect.causes] or [("move", change)]
                assert sum(amount for _, amount in shares) == change
                kinds.update(kind for kind, _ in shares)
                moved[uid] -= sum(amount for kind, amount in shares if kind == "move")
        assert not any(moved.values()), table.tell(step)
    assert table.seen.act == 4 and "" not in kinds
    return kinds


@pytest.mark.parametrize(("seed", "character"), list(zip((10, 11, 12, 3), CHARACTERS, strict=True)))
def test_every_change_of_hp_between_turns_has_a_named_cause(seed, character):
    assert check_run(character, seed).keys() >= {"move", "power", "relic"}
