"""One fight as a player sees it."""

from collections.abc import Sequence
from itertools import count
from zlib import crc32

from msgspec.structs import replace

from spire_mcp.bridge import commands, wire
from spire_mcp.games.spire.view.observe.actions import played_by
from spire_mcp.games.spire.view.observe.figures import Figures
from spire_mcp.games.spire.view.observe.items import ItemReader, Latest
from spire_mcp.games.spire.view.observe.stance import (
    GIVES_MANTRA,
    NEUTRAL,
    next_stance,
    opening_stance,
)
from spire_mcp.records.observation import (
    Body,
    Change,
    Combat,
    Enemy,
    Intent,
    Moment,
    Orb,
    Pile,
    Power,
    Relic,
    ShownCard,
)

HIDDEN = Intent("NONE")


def neutral_order(card: ShownCard) -> tuple[int, int, int, int, str]:
    """Says nothing of where a card lies in the draw pile, nor of its real name's first letter."""
    return crc32(card.id.encode()), card.upgrades, card.cost, card.grown, card.uuid


# The snapshots that end or begin a stage. The others fall inside one.
_SKIPPED_SNAPSHOTS = {"post_player_turn", "monster_block_reset", "post_block_reset"}


class FightObserver:
    """Remembers what one state does not say: which enemy is which, and how cards have grown."""

    def __init__(self, items: ItemReader) -> None:
        self._items = items
        self._figures = Figures(items.ruleset)
        self._relic_ids = Latest(_ids)
        self._draw, self._discard, self._exhaust = (Latest(items.cards) for _ in range(3))
        self._sorted = Latest(_in_neutral_order)
        self._last: Combat | None = None
        self._monsters: Sequence[wire.Monster] = ()
        self._uids: list[int] = []  # Ours, for each of `_monsters`, from 0 in each fight.
        self._by_mod_uid: dict[int | None, int] = {}
        self._new_uids = count()
        self._played_turn: int | None = None
        self._snapshots: Sequence[wire.Snapshot] | None = None
        self._piles: tuple[object, dict[str, Pile]] = None, {}
        self.fled: dict[int, int] = {}
        self.met: dict[int, str] = {}

    def observe(
        self,
        game: wire.GameState,
        state: wire.Combat,
        relics: tuple[Relic, ...],
        action: commands.Action | None,
        used: str | None,
    ) -> Combat:
        """`used` is the id of the potion or of the offered card that `action` took."""
        items, player, turn = self._items, state.player, state.turn or 0
        relic_ids = self._relic_ids(relics)
        self._follow(action, turn)
        self._identify(state.monsters)
        in_order = "Frozen Eye" in relic_ids
        draw = self._draw(state.draw_pile)
        new_turn = (
            not game.is_screen_up and bool(state.hand or action) and turn != self._played_turn
        )
        if new_turn:
            self._played_turn = turn
        powers = items.powers(player.powers)
        if player.stance or self._by_mod_uid:
            stance: str | None = player.stance or NEUTRAL
        elif game.character == "WATCHER":
            stance = self._followed_stance(action, used, turn, powers, relic_ids)
        else:
            stance = None
        combat = Combat(
            turn,
            player.energy,
            player.block,
            powers,
            self._enemies("Runic Dome" in relic_ids),
            items.cards(state.hand),
            draw[::-1] if in_order else self._sorted(draw),
            self._discard(state.discard_pile),
            self._exhaust(state.exhaust_pile),
            draw_in_order=in_order,
            orbs=self._orbs(player.orbs),
            orb_slots=len(player.orbs),
            stance=stance,
            new_turn=new_turn,
        )
        figures = self._figures
        figures.move_to(combat, relics)
        hand = [
            figures.in_hand(plain, bool(card.is_playable), card.description)
            for plain, card in zip(combat.hand, state.hand, strict=True)
        ]
        if state.hits:
            hand = [replace(card, hits=state.hits.get(card.uuid)) for card in hand]
        self._last = replace(combat, hand=tuple(hand), held=self._held(game, state, combat))
        return self._last

    def end(self, game: wire.GameState, action: commands.Action | None, smoked: bool) -> None:
        """Work out who left alive, now that the mod no longer lists the enemies."""
        if game.combat_end_monsters:
            self._number(game.combat_end_monsters)  # Some may have come and gone unlisted.
            if game.trace:
                self.met = {self._by_mod_uid[uid]: id for uid, id in game.trace.monsters.items()}
            self.fled = self.fled | {
                self._by_mod_uid[monster.uid]: monster.current_hp
                for monster in game.combat_end_monsters
                if monster.current_hp > 0 and not monster.dead and monster.uid in self._by_mod_uid
            }
            return
        aimed_at = action.target if isinstance(action, commands.Play) else None
        self.fled = self.fled | {
            enemy.uid: enemy.hp
            for enemy in (self._last.enemies if self._last else ())
            if smoked
            or (isinstance(action, commands.End) and enemy.intent.kind == "ESCAPE")
            or (enemy.slot != aimed_at and any(power.id == "Minion" for power in enemy.powers))
        }

    def moments(self, game: wire.GameState, action: commands.Action | None) -> tuple[Moment, ...]:
        snapshots = _snapshots(game)
        # The mod repeats its snapshots until the next command.
        repeated, self._snapshots = snapshots == self._snapshots, snapshots
        if (repeated and not (action and game.trace)) or not snapshots:
            return ()
        return tuple(self._moment(each, game) for each in snapshots if _is_kept(each, snapshots))

    @property
    def uids(self) -> dict[int | None, int]:
        """Ours, by the mod's."""
        return self._by_mod_uid

    def _follow(self, action: commands.Action | None, turn: int) -> None:
        last = self._last
        if last and (played := played_by(action, last)):
            self._figures.growth.played(played, last)
        if last and last.turn != turn:
            self._figures.growth.turn_passed(last.hand)

    def _followed_stance(
        self,
        action: commands.Action | None,
        used: str | None,
        turn: int,
        powers: tuple[Power, ...],
        relic_ids: frozenset[str],
    ) -> str | None:
        last, target, mantra = self._last, None, 0
        if not last:
            return opening_stance(relic_ids) if action else None  # None: joined in mid-fight.
        if played := played_by(action, last):
            used, slot = played.id, getattr(action, "target", None)
            target = next((enemy for enemy in last.enemies if enemy.slot == slot), None)
            if used in GIVES_MANTRA:
                mantra = self._items.ruleset.card(played.id, played.upgrades).magic
        return next_stance(last, used, target, turn, powers, mantra)

    def _identify(self, monsters: Sequence[wire.Monster]) -> None:
        if monsters and monsters[0].uid is not None:
            self._number(monsters)
            self._uids = [self._by_mod_uid[monster.uid] for monster in monsters]
        elif len(monsters) != len(self._monsters):
            self._uids = self._aligned(monsters)
        self._monsters = monsters
        if len(monsters) != len(self.met):
            self.met = {uid: each.id for uid, each in zip(self._uids, monsters, strict=True)}

    def _number(self, monsters: Sequence[wire.Monster | wire.SnapshotMonster]) -> None:
        for monster in monsters:
            if monster.uid is not None and monster.uid not in self._by_mod_uid:
                self._by_mod_uid[monster.uid] = next(self._new_uids)

    def _aligned(self, monsters: Sequence[wire.Monster]) -> list[int]:
        """The stock mod has no uids, but its list only ever grows, and keeps its order."""
        waiting, uids = list(zip(self._monsters, self._uids, strict=True)), []
        for monster in monsters:
            is_next = bool(waiting) and _could_become(waiting[0][0], monster)
            uids.append(waiting.pop(0)[1] if is_next else next(self._new_uids))
        return uids

    def _enemies(self, intents_hidden: bool) -> tuple[Enemy, ...]:
        enemies = []
        for slot, (uid, monster) in enumerate(zip(self._uids, self._monsters, strict=True)):
            if _is_out(monster):
                if monster.current_hp > 0:
                    self.fled = self.fled | {uid: monster.current_hp}
                continue
            enemy = Enemy(
                self._items.note("monster", monster.id, monster.name),
                uid,
                slot,
                monster.current_hp,
                monster.max_hp,
                monster.block,
                HIDDEN if intents_hidden else _intent(monster),
                self._items.powers(monster.powers),
                monster.half_dead,
            )
            enemies.append(enemy)
        return tuple(enemies)

    def _held(
        self, game: wire.GameState, state: wire.Combat, combat: Combat
    ) -> tuple[ShownCard, ...]:
        if not game.is_screen_up:
            return ()
        in_play = [state.card_in_play] if state.card_in_play else []
        loose = self._items.cards([*in_play, *(game.screen_state.selected or ())])
        if self._last and game.screen_type == "HAND_SELECT":
            # The game takes the cards that cannot be picked out of the hand until the pick is made.
            loose += self._last.hand + self._last.held
        piled = {card.uuid for card in combat.hand + combat.draw + combat.discard + combat.exhaust}
        return tuple({card.uuid: card for card in loose if card.uuid not in piled}.values())

    def _orbs(self, slots: Sequence[wire.Orb] | None) -> tuple[Orb, ...]:
        if not slots:
            return ()
        return tuple(
            Orb(self._items.note("keyword", orb.id, orb.name), orb.passive_amount, orb.evoke_amount)
            for orb in slots
            if orb.id and orb.id != "Empty"
        )

    def _moment(self, snapshot: wire.Snapshot, game: wire.GameState) -> Moment:
        player, powers, uids = snapshot.player, self._items.powers, self._by_mod_uid
        acts = 0 <= snapshot.monster_index < len(snapshot.monsters)
        return Moment(
            snapshot.label,
            uids.get(snapshot.monsters[snapshot.monster_index].uid) if acts else None,
            Body(
                player.current_hp, player.max_hp or game.max_hp, player.block, powers(player.powers)
            ),
            {
                uids[each.uid]: Body(
                    each.current_hp, each.max_hp or 0, each.block or 0, powers(each.powers)
                )
                for each in snapshot.monsters
                if each.uid in uids and not _is_out(each)
            },
            game.gold if player.gold is None else player.gold,
            self._orbs(player.orbs),
            player.stance or NEUTRAL,
            self._piles_in(snapshot),
        )

    def _piles_in(self, snapshot: wire.Snapshot) -> dict[str, Pile]:
        """Most snapshots have the piles of the one before."""
        listed = snapshot.draw_pile, snapshot.hand, snapshot.discard_pile, snapshot.exhaust_pile
        if listed != self._piles[0]:
            draw, hand, discard, exhaust = map(_uuids, listed)
            # The draw pile's uuids are sorted, or the order of the keys would give its order away.
            piles: dict[str, Pile] = dict.fromkeys(sorted(draw), "draw")
            piles |= dict.fromkeys(hand, "hand")
            piles |= dict.fromkeys(discard, "discard")
            piles |= dict.fromkeys(exhaust, "exhaust")
            self._piles = listed, piles
        return self._piles[1]


def read_trace(game: wire.GameState, fight: FightObserver | None) -> tuple[Change, ...] | None:
    if not game.trace:
        return None
    snapshots, uids = _snapshots(game), fight.uids if fight else {}
    kept = [0]
    for each in snapshots:
        kept.append(kept[-1] + _is_kept(each, snapshots))
    changes = [
        Change(kept[it.snapshots], uids.get(it.uid), it.what, it.amount, it.kind, it.id)  # type: ignore[arg-type]
        for it in game.trace.changes
        if it.uid is None or it.uid in uids
    ]
    return tuple(changes)


def _ids(relics: tuple[Relic, ...]) -> frozenset[str]:
    return frozenset([relic.id for relic in relics])


def _in_neutral_order(cards: tuple[ShownCard, ...]) -> tuple[ShownCard, ...]:
    return tuple(sorted(cards, key=neutral_order))


def _snapshots(game: wire.GameState) -> Sequence[wire.Snapshot]:
    state = game.combat_state
    return (state.intermediate_states if state else game.combat_end_intermediates) or ()


def _is_kept(snapshot: wire.Snapshot, snapshots: Sequence[wire.Snapshot]) -> bool:
    return snapshot.label not in _SKIPPED_SNAPSHOTS or snapshot is snapshots[-1]


def _uuids(pile: Sequence[wire.SnapshotCard] | None) -> list[str]:
    return [card.uuid for card in pile or ()]


def _is_out(monster: wire.Monster | wire.SnapshotMonster) -> bool:
    return not monster.half_dead and (bool(monster.is_gone) or monster.current_hp <= 0)


def _could_become(earlier: wire.Monster, later: wire.Monster) -> bool:
    same_kind = earlier.id == later.id and earlier.max_hp == later.max_hp
    return same_kind and (_is_out(later) or not _is_out(earlier))


def _intent(monster: wire.Monster) -> Intent:
    damage = monster.move_adjusted_damage
    if not monster.intent.startswith("ATTACK") or damage is None or damage < 0:
        return Intent(monster.intent)
    return Intent(monster.intent, damage, max(1, monster.move_hits or 1))
