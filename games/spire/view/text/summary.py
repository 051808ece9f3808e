"""An observation as JSON for programs. Names are the shown ones, and no key is a game's name."""

from collections.abc import Sequence

from spire_mcp.games.spire.view.observe.stance import NEUTRAL
from spire_mcp.games.spire.view.text.fight import PILES, intent_text, pile_names
from spire_mcp.games.spire.view.text.names import Label, Names
from spire_mcp.games.spire.view.text.texts import Texts
from spire_mcp.records import payloads
from spire_mcp.records.entries import Phase
from spire_mcp.records.observation import Choice, Combat, Node, Observation, Power, ShownCard

# Plain words for those of our own that a reskin would replace.
PLAIN = {
    "ATTACK": "attack",
    "SKILL": "action",
    "POWER": "lasting",
    "STATUS": "clutter",
    "CURSE": "burden",
    "relic": "item",
    "monster": "fight",
    "elite": "hard_fight",
    "treasure": "chest",
    "exhaust": "set_aside",
    "retain": "keep",
    "scry": "preview",
}
REST_EFFECTS = {
    "rest": "heal",
    "smith": "upgrade",
    "toke": "remove",
    "lift": "train",
    "dig": "item",
    "recall": "key",
}


class Summariser:
    def __init__(self, names: Names, texts: Texts) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self._texts = texts
        self._deck: tuple[tuple[ShownCard, ...], list[payloads.Card]] = (), []
        self._map: tuple[tuple[Node, ...], list[payloads.Node]] = (), []

    def of(self, seen: Observation, phase: Phase = "play") -> payloads.SpireObservation:
        names, screen = self._names, seen.screen
        if seen.deck != self._deck[0]:
            self._deck = seen.deck, self._cards(seen.deck)
        if seen.map != self._map[0]:
            self._map = seen.map, [_node(node) for node in seen.map]
        choices = zip(screen.choices, names.choice_labels(seen), strict=True)
        return payloads.SpireObservation(
            phase=phase,
            score=seen.floor,
            floor=seen.floor,
            act=seen.act,
            hp=seen.hp,
            max_hp=seen.max_hp,
            gold=seen.gold,
            screen=screen.kind,
            room=PLAIN.get(seen.room, seen.room),
            over=seen.over,
            victory=screen.victory,
            keys=[names.key(key) for key in seen.keys],
            deck=self._deck[1],
            items=[
                payloads.Item(names.name("relic", each.id), each.counter) for each in seen.relics
            ],
            potions=[
                payloads.Potion(names.name("potion", it.id), it.usable, it.targets)
                for it in seen.potions
            ],
            potion_slots=seen.potion_slots,
            purpose=PLAIN.get(screen.purpose, screen.purpose),
            count=screen.count,
            up_to=screen.up_to,
            selected=self._cards(screen.selected),
            choices=[self._choice(choice, label) for choice, label in choices],
            combat=self._combat(seen.combat) if seen.combat else None,
            map=self._map[1],
            path=seen.path,
        )

    def _cards(self, listed: Sequence[ShownCard]) -> list[payloads.Card]:
        return list(map(self._card, listed, self._names.card_labels(listed)))

    def _card(self, shown: ShownCard, label: Label) -> payloads.Card:
        ruleset = self._ruleset
        facts = ruleset.card(shown.id, shown.upgrades) if shown.id in ruleset.cards else None
        damage, block = shown.damage, shown.block
        if facts and "fixed_figures" not in facts.tags:
            damage = facts.damage and (shown.grown or facts.damage) if damage is None else damage
            block = facts.block and (shown.grown or facts.block) if block is None else block
        rarity = facts.rarity if facts else shown.rarity
        return payloads.Card(
            name=label.name,
            plain_name=self._names.name("card", shown.id),
            type=PLAIN.get(shown.type, "other"),
            rarity=rarity.lower() if rarity not in ("", "CURSE") else "special",
            cost=shown.cost,
            upgrades=shown.upgrades,
            playable=shown.playable,
            targets=shown.targets,
            all_enemies=bool(facts and facts.target == "all"),
            damage=damage or 0,
            against=shown.against,
            defence=block or 0,
            text=self._texts.card(shown),
        )

    def _choice(self, choice: Choice, label: Label) -> payloads.Option:
        return payloads.Option(
            name=label.name,
            kind=PLAIN.get(choice.kind, choice.kind),
            available=choice.index is not None,
            price=choice.price,
            amount=choice.amount,
            text=label.text,
            effect=REST_EFFECTS.get(choice.id) if choice.kind == "rest" else None,
            card=self._card(choice.card, label) if choice.card else None,
            node=_node(choice.node) if choice.node else None,
        )

    def _combat(self, combat: Combat) -> payloads.Combat:
        names = self._names
        stance = None if combat.stance == NEUTRAL else combat.stance
        return payloads.Combat(
            turn=combat.turn,
            energy=combat.energy,
            defence=combat.block,
            incoming=combat.incoming,
            buffs=self._powers(combat.powers),
            posture=names.name("keyword", stance) if stance else None,
            slots=[names.name("keyword", orb.id) for orb in combat.orbs],
            hand=self._cards(combat.hand),
            enemies=[
                payloads.Enemy(
                    name=names.name("monster", enemy.id),
                    hp=enemy.hp,
                    max_hp=enemy.max_hp,
                    defence=enemy.block,
                    intent=intent_text(enemy.intent, names),
                    damage=enemy.intent.damage or 0,
                    hits=enemy.intent.hits,
                    targetable=not enemy.down,
                    buffs=self._powers(enemy.powers),
                )
                for enemy in combat.enemies
            ],
            piles={PLAIN.get(pile, pile): pile_names(combat, pile, names) for pile in PILES},
        )

    def _powers(self, powers: Sequence[Power]) -> list[payloads.Buff]:
        return [payloads.Buff(self._names.name("power", it.id), it.amount) for it in powers]


def _node(node: Node) -> payloads.Node:
    return payloads.Node(
        x=node.x,
        y=node.y,
        symbol=node.symbol,
        children=node.children,
        holds_key=node.burning,
    )
