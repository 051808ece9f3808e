"""Fights with one relic."""

from msgspec.structs import replace

from spire_mcp.engine.combat.loop import Combat
from tests.engine.fights import Dummy, Fight

STRIKE, DEFEND = "Strike_R", "Defend_R"
FILLER = [DEFEND] * 20


def holding(relic, *args, **kwargs):
    return Fight(*args, relics=[relic], **kwargs)


def win(fight):
    fight.enemy.hp = 1
    fight.piles.hand += fight.cards([STRIKE])
    return fight.play(STRIKE)


def fight_again(fight):
    fight.enemy = Dummy(fight.game, 0)
    fight.combat = Combat(fight.game)
    fight.piles = fight.combat.piles
    fight.combat.start([fight.enemy])
    fight.game.settle()
    return fight


def boss(game):
    dummy = Dummy(game, 0)
    dummy.facts = replace(dummy.facts, kind="boss")
    return [dummy]
