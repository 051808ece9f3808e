"""A fight as the mod reports it: `combat_state`, and the fork's snapshots of what led up to it."""

from collections.abc import Callable

from spire_mcp.bridge import wire
from spire_mcp.engine.adapter.tracing import Tracer
from spire_mcp.engine.adapter.wire_items import WireItems
from spire_mcp.engine.combat.monster import Monster

MAX_HIT_SNAPSHOTS = 64
NO_ATTACK = -1

_HITS = {"pre_damage", "post_damage", "pre_player_damage", "post_player_damage", "player_death"}
_DEATHS = {"player_death", "post_player_death"}
_EMPTY_ORB_SLOT = wire.Orb("Orb Slot", evoke_amount=0, passive_amount=0)


class FightReport:
    def __init__(self, items: WireItems, traced: bool) -> None:
        self.items = items
        self.game = items.game
        self.hits: tuple[wire.Snapshot, ...] = ()
        self.between_turns: tuple[wire.Snapshot, ...] = ()
        self._enemies_turn = False
        self._uids: dict[Monster, int] = {}
        self.trace: wire.Trace | None = None
        self._tracer = Tracer(self.game, self._uid, lambda: len(self.between_turns))
        self._traced = traced

    def run(self, command: Callable[[], None]) -> None:
        """Carry out a command, and keep its snapshots and its `trace`."""
        game = self.game
        self.hits = self.between_turns = ()
        self.trace = None
        self._enemies_turn &= game.in_combat
        if not self._traced:
            command()
            return
        monsters = game.combat.monsters if game.in_combat else []
        changes = self._tracer.changes_by(command)
        self.trace = wire.Trace(changes, {self._uid(each): each.id for each in monsters})

    def state(self) -> wire.Combat:
        items, player, combat = self.items, self.game.player, self.game.combat
        piles, plus = combat.piles, items.plus
        intents_hidden = self.game.relic("Runic Dome") is not None
        return wire.Combat(
            player=wire.Player(
                player.hp,
                player.max_hp,
                player.block,
                player.energy,
                items.powers(player.powers),
                self._orbs(),
                player.stance.id if plus else None,
            ),
            monsters=[self._monster(monster, intents_hidden) for monster in combat.monsters],
            hand=(hand := items.hand()),
            draw_pile=items.cards("draw", piles.draw_pile),
            discard_pile=items.cards("discard", piles.discard_pile),
            exhaust_pile=items.cards("exhaust", piles.exhaust_pile),
            limbo=items.cards("limbo", piles.limbo),
            turn=combat.turn,
            cards_discarded_this_turn=piles.discarded_this_turn,
            times_damaged=combat.times_damaged,
            card_in_play=items.card(combat.in_play) if combat.in_play else None,
            cards_played_this_turn=combat.played_this_turn if plus else None,
            intermediate_states=self.between_turns or None,
            action_snapshots=self.hits or None,
            hits=self._hits_in(hand) if self._traced else None,
        )

    def departures(self) -> list[wire.SnapshotMonster]:
        """How each monster left the fight that has just ended."""
        return [
            wire.SnapshotMonster(
                each.facts.name, each.hp, self._uid(each), escaped=each.escaped, dead=each.dead
            )
            for each in self.game.combat.monsters
        ]

    def observe(self, label: str, monster: Monster | None) -> None:
        """The game's observer. In the enemies' turn, the gaps between snapshots tell the hits."""
        if not self.game.in_combat:
            return
        if label == "fight_start":
            self._tracer.follow_queue()
            return
        if label in _HITS or label in _DEATHS:
            if self._enemies_turn and label in _DEATHS:
                self.between_turns += (self._turn_snapshot(label, None),)
            elif self._enemies_turn or self._traced:
                return
            elif label in _HITS and len(self.hits) < MAX_HIT_SNAPSHOTS:
                self.hits += (self._hit_snapshot(label, monster),)
            return
        self.between_turns += (self._turn_snapshot(label, monster),)
        if label in ("post_player_turn", "post_block_reset"):
            self._enemies_turn = label == "post_player_turn"

    def _hits_in(self, hand: tuple[wire.Card, ...]) -> dict[str, int] | None:
        combat, hits = self.game.combat, {}
        for shown, card in zip(hand, combat.piles.hand, strict=True):
            if card.id == "Finisher":
                this_turn = combat.played[len(combat.played) - combat.played_this_turn :]
                hits[shown.uuid] = sum(each.type == "ATTACK" for each in this_turn)
            elif card.id == "Thunder Strike":
                hits[shown.uuid] = combat.orbs.channeled.count("Lightning")
            elif card.id == "Expunger":
                hits[shown.uuid] = card.magic
        return hits or None

    def _monster(self, monster: Monster, intent_hidden: bool) -> wire.Monster:
        move, history = monster.move, monster.history
        base = NO_ATTACK if move.damage is None else move.damage
        planned = (move.id, base, monster.damage(base) if base > 0 else base, move.hits)
        move_id, base_damage, damage, hits = (None,) * 4 if intent_hidden else planned
        return wire.Monster(
            id=monster.id,
            name=monster.facts.name,
            current_hp=monster.hp,
            max_hp=monster.max_hp,
            block=monster.block,
            intent="NONE" if intent_hidden else move.intent,
            is_gone=monster.gone,
            half_dead=monster.half_dead,
            powers=self.items.powers(monster.powers),
            move_id=move_id,
            move_base_damage=base_damage,
            move_adjusted_damage=damage,
            move_hits=hits,
            last_move_id=history[-2] if len(history) > 1 else None,
            second_last_move_id=history[-3] if len(history) > 2 else None,
            uid=self._uid(monster) if self.items.plus else None,
        )

    def _uid(self, monster: Monster) -> int:
        return self._uids.setdefault(monster, len(self._uids))

    def _orbs(self) -> list[wire.Orb]:
        orbs = self.game.combat.orbs
        if not (orbs.slots or orbs.held):
            return []
        held = [wire.Orb(orb.id, orb.evoke_amount, orb.passive_amount, orb.id) for orb in orbs.held]
        return held + [_EMPTY_ORB_SLOT] * (orbs.slots - len(held))

    def _hit_snapshot(self, label: str, monster: Monster | None) -> wire.Snapshot:
        player, monsters = self.game.player, self.game.combat.monsters
        return wire.Snapshot(
            label,
            monsters.index(monster) if monster else -1,
            wire.SnapshotPlayer(player.hp, player.block),
            [
                wire.SnapshotMonster(
                    each.facts.name, each.hp, self._uid(each), block=each.block, is_gone=each.gone
                )
                for each in monsters
            ],
            monster.facts.name if monster else None,
            after_player_turn=bool(self.between_turns),
        )

    def _turn_snapshot(self, label: str, monster: Monster | None) -> wire.Snapshot:
        game, items = self.game, self.items
        player, monsters = game.player, game.combat.monsters
        hand, draw_pile, discard_pile, exhaust_pile = items.brief_piles()
        return wire.Snapshot(
            label,
            monsters.index(monster) if monster else -1,
            wire.SnapshotPlayer(
                player.hp,
                player.block,
                player.max_hp,
                game.gold,
                items.powers(player.powers),
                self._orbs(),
                player.stance.id,
            ),
            [
                wire.SnapshotMonster(
                    each.facts.name,
                    each.hp,
                    self._uid(each),
                    each.max_hp,
                    each.block,
                    each.gone,
                    each.half_dead,
                    items.powers(each.powers),
                )
                for each in monsters
            ],
            monster.facts.name if monster else None,
            relic_counters={relic.facts.name: relic.counter for relic in game.relics},
            hand=hand,
            draw_pile=draw_pile,
            discard_pile=discard_pile,
            exhaust_pile=exhaust_pile,
        )
