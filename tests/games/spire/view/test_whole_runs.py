"""Properties of every step of random runs through all the acts."""

import json

import msgspec
import pytest

from scaffolding.leaks import leaks
from scaffolding.ledger import unexplained
from scaffolding.views import CHARACTERS, Table, long_run
from spire_mcp.bridge import commands
from spire_mcp.games.spire.view import History
from spire_mcp.records import effects as fx

# These react to a play, so what the enemy loses in all is not what the card dealt.
REACTIONS = {
    "Malleable",
    "Curl Up",
    "Mode Shift",
    "Invincible",
    "Choked",
    "Thousand Cuts",
    "Panache",
}


@pytest.mark.parametrize(
    ("character", "seed", "dialect", "skin"),
    [
        ("ironclad", 1, "plus", "themed"),
        ("silent", 0, "plus", "random"),
        ("defect", 2, "stock", "themed"),
        ("watcher", 3, "stock", "random"),
    ],
)
def test_effects_add_up_and_no_real_name_is_shown(character, seed, dialect, skin):
    table, history, log_size = long_run(character, seed, dialect, skin), History(), 0
    for number, step in enumerate(table.play(seed)):
        assert not unexplained(step.before, step.effects, step.after)
        stored = msgspec.json.encode(step.effects)
        assert msgspec.json.decode(stored, type=list[fx.Effect]) == step.effects
        log_size += len(stored)
        history.add(step.effects)
        assert not leaks(table.tell(step) + "\n" + table.view.update(step.after))
        if number % 40 == 0:
            entries = "\n".join(table.view.entries_in_sight(step.after, bestiary=True).values())
            assert not leaks(
                json.dumps(msgspec.to_builtins(table.view.summary(step.after)), indent=0) + entries
            )
    assert table.seen.act == 4
    assert log_size < 1_000_000
    lines = table.view.history(history)
    assert len(lines.splitlines()) == table.seen.floor and not leaks(lines)


def test_the_account_notices_a_missing_effect():
    step = Table().fight(hand=["Bash", "Defend_R"]).play_card("Bash")
    changed = [each for each in step.effects if not isinstance(each, fx.Played)]
    assert len(changed) == 4
    for missing in changed:
        assert unexplained(step.before, [it for it in changed if it != missing], step.after)


@pytest.mark.parametrize("character", CHARACTERS)
def test_both_mods_show_the_same_figures_and_they_are_what_the_card_deals(character):
    fork, stock, checked = long_run(character, 4), long_run(character, 4, "stock"), 0
    for step in fork.play(4, steps=500):
        action = step.action
        if isinstance(action, commands.Choose):  # The mods number the memory game differently.
            number = [each.index for each in step.before.screen.choices].index(action.index)
            action = commands.Choose(stock.seen.screen.choices[number].index)
        twin = stock.do(action).after
        if step.after.screen.kind == "combat" and twin.combat.stance in (
            None,
            step.after.combat.stance,
        ):
            assert twin.combat.enemies == step.after.combat.enemies
            if twin.combat.stance or character != "watcher":
                assert _figures(twin) == _figures(step.after)
        if hit := _plain_hit(step):
            shown, dealt = hit
            assert dealt % shown == 0, fork.tell(step)  # Some cards hit more than once.
            checked += dealt == shown
    assert checked > 20


def _figures(seen):
    unseen = ("Blizzard", "Brilliance")
    return [(it.damage, it.block, it.against) for it in seen.combat.hand if it.id not in unseen]


def _plain_hit(step):
    played = step.effects[0] if step.effects else None
    if not (isinstance(played, fx.Played) and played.target and played.card.damage):
        return None
    was, now = step.before.combat, step.after.combat
    enemy = was.enemies[played.target.index]
    after = next((it for it in (now.enemies if now else ()) if it.uid == enemy.uid), None)
    simple = after and after.hp and now.turn == was.turn and was.orbs == now.orbs
    if (
        not simple
        or len(was.orbs) == 3
        or REACTIONS & {power.id for power in enemy.powers + was.powers}
    ):
        return None
    shown = played.card.against[played.target.index] if played.card.against else played.card.damage
    return shown, enemy.hp + enemy.block - after.hp - after.block
