"""What one command changed in a fight, cut into stages at the mod's snapshots."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from msgspec.structs import replace

from spire_mcp.bridge import commands
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.view.diff.cards import CardTracker, piles, without_same_piles
from spire_mcp.games.spire.view.diff.causes import UNNAMED, Source, with_causes
from spire_mcp.games.spire.view.diff.orbs import struck_at_random
from spire_mcp.games.spire.view.observe.actions import chosen_by, played_by, potion_used_by
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import (
    Body,
    Change,
    Combat,
    Moment,
    Observation,
    Power,
    ShownCard,
)

# The stage that follows each snapshot. The game interleaves the last two.
STAGE_AFTER: dict[str, fx.StageName] = {
    "post_player_turn": "turn_end",
    "pre_monster_block_reset": "enemies_start",
    "monster_block_reset": "enemies_start",
    "pre_monster_turn": "enemy",
    "post_monsters": "round_end",
    "player_turn_start": "turn_start",
    "post_block_reset": "turn_start",
    "pre_round_end_queue": "round_end",
    "pre_player_turn": "turn_start",
}


def stat(
    name: fx.StatName, before: int, after: int, enemy: fx.Foe | None = None
) -> tuple[fx.Stat, ...]:
    return () if before == after else (fx.Stat(name, before, after, enemy),)


class FightDiff:
    """`before` is in a fight; `after` is in the same one, or is the first state after it."""

    def __init__(
        self,
        ruleset: Ruleset,
        before: Observation,
        was: Combat,
        after: Observation,
        action: commands.Action | None,
    ) -> None:
        now = after.combat
        if now and not after.moments:
            was, now = without_same_piles(was, now)
        self._before, self._after, self._was, self._now = before, after, was, now
        self._action = action
        self._ruleset = ruleset
        self._played = played_by(action, was)
        self._trace = after.trace if action else None
        self._foes = {
            enemy.uid: fx.Foe(enemy.id, index, enemy.uid)
            for combat in (after.combat, was)
            if combat
            for index, enemy in enumerate(combat.enemies)
        }
        for uid in after.met.keys() - self._foes.keys():
            self._foes[uid] = fx.Foe(after.met[uid], fx.NEVER_SHOWN, uid)
        chosen = chosen_by(action, before)
        picked = before.screen.selected + ((chosen.card,) if chosen and chosen.card else ())
        in_play = self._played or before.screen.source
        self._used: Source = ("card", in_play.id) if in_play else UNNAMED
        if potion := potion_used_by(action, before):
            self._used = "potion", potion
        from_discard = self._reads_discards() or self._cannot_have_shuffled(in_play)
        self._cards = CardTracker(was, now, in_play, picked, from_discard)

    def _cannot_have_shuffled(self, in_play: ShownCard | None) -> bool:
        """For a card that the rules do not list. A shuffle takes the whole discard pile."""
        was, now = self._was, self._now
        if not (in_play and now and now.turn == was.turn) or in_play.id in self._ruleset.cards:
            return False
        earlier = {card.uuid for card in was.discard if card.id != in_play.id}
        return self._before.screen.kind == "grid" or any(c.uuid in earlier for c in now.discard)

    def _reads_discards(self) -> bool:
        played = self._played
        if played and played.id in self._ruleset.cards:
            return "reads_discard_pile" in self._ruleset.card(played.id, played.upgrades).tags
        return potion_used_by(self._action, self._before) == "LiquidMemories"

    def effects(self) -> list[fx.Effect]:
        after, was, now = self._after, self._was, self._now
        timeline = [_moment(self._before, was), *after.moments]
        timeline.append(_moment(after, now) if now else _aftermath(after, timeline[-1]))
        effects: list[fx.Effect] = []
        stage, told = self._first_stage(), None
        traces: dict[int, list[Change]] = {}
        for change in self._trace or ():
            traces.setdefault(change.moments, []).append(change)
        for number, (start, end) in enumerate(pairwise(timeline)):
            if name := STAGE_AFTER.get(start.label):
                stage = fx.Stage(name, None if start.actor is None else self._foes.get(start.actor))
            if not now and end is timeline[-1] and after.moments and self._trace is None:
                if stage and stage.enemy and stage != told:
                    effects.append(stage)
                stage = fx.Stage("between_turns")  # The last move and the fight's end come as one.
            actor = stage.enemy if stage else None
            changed = list(self._between(start, end))
            if now and (end is timeline[-1]):
                changed = [*stat("energy", was.energy, now.energy), *changed]
                changed += stat("orb_slots", was.orb_slots, now.orb_slots)
                changed += self._cards.changes(self._ruleset, end.piles)
            if (
                not now and not actor
            ):  # The enemies fall first, and then the player is healed or paid.
                changed.sort(key=lambda effect: end is timeline[-1] and _is_players(effect))
            if trace := traces.get(number, []):
                doer: Source = ("move", actor.id) if actor else UNNAMED if stage else self._used
                changed = with_causes(changed, trace, doer, self._figures(start))
            if actor and (hits := self._hits(start, end, trace)):
                changed.insert(0, fx.Attacked(hits))
            if stage and stage != told and (changed or stage.enemy):
                effects.append(told := stage)
            effects += changed
        if now and not stage:
            effects += self._intents(now)
            target = getattr(self._action, "target", None)
            if was.orb_slots and struck_at_random(
                self._ruleset, after, was, now, self._played, target
            ):
                effects.append(fx.RandomHit())
        return effects

    def _figures(self, at: Moment) -> Iterator[fx.Stat]:
        """The figures whose gains and losses are worth telling even where they cancel out."""
        yield fx.Stat("hp", at.player.hp, at.player.hp)
        for uid, body in at.enemies.items():
            yield fx.Stat("hp", body.hp, body.hp, self._foes[uid])
        if self._after.combat and not self._after.moments:
            yield fx.Stat("energy", self._was.energy, self._was.energy)

    def _hits(self, start: Moment, end: Moment, trace: list[Change]) -> tuple[int, ...]:
        """The attack of the enemy that moves. Untraced, it is the intent if the losses agree."""
        if self._trace is not None:
            return tuple(
                [each.amount for each in trace if (each.uid, each.what) == (None, "attack")]
            )
        enemy = next((each for each in self._was.enemies if each.uid == start.actor), None)
        # A card that ended the turn, or Strength gained since, may have changed the attack.
        if self._played or not enemy or enemy.uid not in start.enemies:
            return ()
        shown, now = _amounts(enemy.powers), _amounts(start.enemies[enemy.uid].powers)
        lost = start.player.hp + start.player.block - end.player.hp - end.player.block
        if shown.get("Strength") == now.get("Strength") and enemy.intent.total == lost > 0:
            return (lost // enemy.intent.hits,) * enemy.intent.hits
        return ()

    def _first_stage(self) -> fx.Stage | None:
        moments, now = self._after.moments, self._after.combat
        ended = isinstance(self._action, commands.End)
        if moments:
            if self._played:  # A card that ends the turn.
                return None
            opens_round = STAGE_AFTER.get(moments[0].label) in (None, "turn_end", "enemies_start")
            return fx.Stage("turn_end" if ended or opens_round else "turn_start")
        if self._trace is not None or (now and now.turn == self._was.turn and not self._after.over):
            return fx.Stage("turn_end") if ended else None
        new_turn = now and now.turn != self._was.turn
        return fx.Stage("between_turns") if ended or new_turn else None

    def _between(self, start: Moment, end: Moment) -> Iterator[fx.Effect]:
        if start.player != end.player:
            yield from _body_changes(start.player, end.player, None)
        if start.gold != end.gold:
            yield fx.Stat("gold", start.gold, end.gold)
        if start.stance != end.stance:
            yield fx.StanceChanged(start.stance, end.stance)
        if start.orbs != end.orbs:
            yield fx.OrbsChanged(start.orbs, end.orbs)
        if start.enemies != end.enemies:
            yield from self._enemy_changes(start.enemies, end.enemies, start.actor)
        if start.piles is not end.piles:
            yield from self._cards.moves(start.piles, end.piles)

    def _enemy_changes(
        self, old: dict[int, Body], new: dict[int, Body], actor: int | None
    ) -> Iterator[fx.Effect]:
        fled = self._after.fled
        for uid in old | new:
            foe, was, now = self._foes.get(uid), old.get(uid), new.get(uid)
            if not foe or was == now:
                continue
            if was and now:
                yield from _body_changes(was, now, foe)
            elif was:
                if uid not in fled:
                    yield from stat("block", was.block, 0, foe)
                yield from stat("hp", was.hp, fled.get(uid, 0), foe)
                can_divide = uid == actor and any(power.id == "Split" for power in was.powers)
                yield fx.EnemyLeft(foe, uid in fled, can_divide and not new.keys() <= old.keys())
            elif now:
                yield fx.EnemyJoined(foe, now.hp, now.max_hp)
                yield from _body_changes(Body(now.hp, now.max_hp, 0, ()), now, foe)

    def _intents(self, now: Combat) -> Iterator[fx.IntentChanged]:
        earlier = {enemy.uid: enemy.intent for enemy in self._was.enemies}
        for enemy in now.enemies:
            old, new = earlier.get(enemy.uid), enemy.intent
            if old and old != new:
                # DEBUG is the stock mod's word for an intent that has not appeared yet.
                new_move = (old.kind, old.hits) != (new.kind, new.hits) and old.kind != "DEBUG"
                yield fx.IntentChanged(self._foes[enemy.uid], old, new, new_move)


def _is_players(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Stat) and not effect.enemy


def _moment(seen: Observation, combat: Combat) -> Moment:
    return Moment(
        "",
        None,
        Body(seen.hp, seen.max_hp, combat.block, combat.powers),
        {each.uid: Body(each.hp, each.max_hp, each.block, each.powers) for each in combat.enemies},
        seen.gold,
        combat.orbs,
        combat.stance,
        piles(combat),
    )


def _aftermath(seen: Observation, last: Moment) -> Moment:
    """The enemies are gone. Block, powers and piles end with the fight, which needs no telling."""
    player = replace(last.player, hp=seen.hp, max_hp=seen.max_hp)
    return replace(last, label="", player=player, enemies={}, gold=seen.gold)


def _body_changes(was: Body, now: Body, enemy: fx.Foe | None) -> Iterator[fx.Effect]:
    if was.block != now.block:
        yield fx.Stat("block", was.block, now.block, enemy)
    if was.max_hp != now.max_hp:
        yield fx.Stat("max_hp", was.max_hp, now.max_hp, enemy)
    if was.hp != now.hp:
        yield fx.Stat("hp", was.hp, now.hp, enemy)
    if was.powers != now.powers:
        old, new = _amounts(was.powers), _amounts(now.powers)
        for id in old | new:
            for before, after in zip_longest(old.get(id, ()), new.get(id, ())):
                if before != after:
                    yield fx.PowerChanged(id, before, after, enemy)


def _amounts(powers: tuple[Power, ...]) -> dict[str, list[int]]:
    """A few powers do not stack, so one id can have several amounts."""
    amounts: dict[str, list[int]] = {}
    for power in powers:
        amounts.setdefault(power.id, []).append(power.amount)
    return amounts
