"""What each card does, measured by playing it in a sandbox, so that no rule is written twice."""

from dataclasses import dataclass, replace

from spire_mcp.bridge.commands import Choose, Proceed
from spire_mcp.compendium.facts.cards import UNPLAYABLE, X_COST
from spire_mcp.compendium.facts.keywords import KeywordFacts
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.orbs import Frost, Lightning
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.monsters.enemy import ENEMIES
from spire_mcp.engine.powers.common import Dexterity, Poison, Strength

X_ENERGY = 3  # What a card that costs X is measured with.

_BOOST = 10
_HAND = ("Strike_R", "Strike_R", "Defend_R", "Defend_R")
_DUMMY_HP = 900

Amounts = tuple[tuple[str, float], ...]  # By power id.


@dataclass(slots=True)
class Effect:
    """One play of a card, with no Strength or Dexterity, against the first of two enemies."""

    cost: int
    stance: KeywordFacts  # The one that the player is in afterwards.
    base_damage: int = 0  # The card's own figures, which may differ later in a fight.
    base_block: int = 0
    damage: float = 0
    hits: float = 0  # The damage that a point of Strength adds.
    splash: float = 0  # The share of the damage that each other enemy takes too.
    block: float = 0
    blocks: float = 0  # The Block that a point of Dexterity adds.
    heal: int = 0  # Below zero for a card that costs HP.
    energy: int = 0
    draw: int = 0
    discards: int = 0
    exhausts: int = 0  # Other cards.
    burns: str = ""  # "hand" or "non-attacks", if it exhausts all those and gains by each.
    junk: int = 0  # The statuses that it makes.
    made: int = 0  # The other cards that it makes, apart from free attacks, which count as damage.
    shivs: int = 0
    gains: Amounts = ()
    inflicts: Amounts = ()
    multiplies: Amounts = ()  # The share of Strength, Poison or Block that it adds.
    orbs: tuple[str, ...] = ()
    evokes: float = 0
    slots: int = 0
    ends_turn: bool = False
    size: float = 0  # A rough worth, in points of damage, less what its energy would buy.
    plain: bool = False  # It only deals damage or gives Block.


class Effects(dict[tuple[str, int, str], Effect]):
    """By card id, upgrades and stance id. Each is measured when it is first asked for."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset

    def __missing__(self, key: tuple[str, int, str]) -> Effect:
        effect = self[key] = _measure(self, *key)
        return effect


@per_ruleset
def card_effects(ruleset: Ruleset) -> Effects:
    return Effects(ruleset)


class _Trial:
    """A card played once in a fixed position."""

    def __init__(self, ruleset: Ruleset, id: str, upgrades: int, stance: str, boost: str) -> None:
        self.game = game = Game("defect", 0, 1, "vanilla", ruleset)
        player = game.player
        player.max_hp, player.hp = 200, 100
        self.combat = combat = Combat(game)
        combat.start([ENEMIES["GremlinThief"](game, _DUMMY_HP) for _ in range(2)])
        game.settle()
        player.enter_stance(stance)
        game.settle()
        self.stance, piles = player.stance, combat.piles
        piles.hand, piles.discard_pile, piles.draw_pile = (
            [game.new_card(each) for each in _HAND * copies] for copies in (1, 1, 3)
        )
        combat.played = piles.discard_pile[:1]
        combat.orbs.slots = 7
        for kind in (Lightning, Lightning, Frost):
            combat.orbs.channel(kind)
        self.target = target = combat.monsters[0]
        if boost == "stats":
            player.gain(Strength, _BOOST)
            player.gain(Dexterity, _BOOST)
        elif boost == "stocks":
            player.gain(Strength, _BOOST)
            target.gain(Poison, _BOOST)
            player.block = _BOOST
        self.card = card = game.new_card(id, upgrades)
        self.base_damage, self.base_block = (
            combat.scaled(card, card.damage) if card.facts.per else card.damage,
            combat.scaled(card, card.block) if card.facts.per else card.block,
        )
        self.shown_damage = combat.card_damage(card, target)
        piles.hand.append(card)
        player.energy = X_ENERGY if card.cost == X_COST else max(0, card.cost) + 1
        self.energy_left = 0 if card.cost == X_COST else 1
        self.ends_turn = False
        if card.cost != UNPLAYABLE:
            Play(combat, card, target if card.facts.target == "enemy" else None).resolve()
            combat.steps.append(self._stop)
            game.settle()
        while game.screen is not combat:
            game.step(Proceed() if game.screen.proceed_button() else self._pick())
        self.lost = [_DUMMY_HP - monster.hp for monster in combat.monsters]

    def _pick(self) -> Choose:
        picked = len(getattr(self.game.screen, "selected", ()))
        return Choose(min(picked, len(self.game.screen.choices()) - 1))

    def _stop(self, combat: Combat) -> None:
        self.ends_turn = bool(combat.steps) and not combat.extra_turn
        combat.steps.clear()


def _measure(effects: Effects, id: str, upgrades: int, stance: str) -> Effect:
    plain, strong = (_Trial(effects.ruleset, id, upgrades, stance, b) for b in ("", "stats"))
    card, combat, player = plain.card, plain.combat, plain.game.player
    piles, orbs = combat.piles, combat.orbs
    effect = Effect(card.cost, player.stance, plain.base_damage, plain.base_block)
    if card.cost == UNPLAYABLE:
        return effect
    effect.ends_turn = plain.ends_turn
    _measure_damage(effect, plain, strong)
    effect.block = player.block
    effect.blocks = (strong.game.player.block - player.block) / _BOOST
    effect.heal = player.hp - 100
    effect.energy = player.energy - plain.energy_left
    effect.gains = tuple(_amounts(player).items())
    first, second = map(_amounts, combat.monsters)
    if first != second:
        first = {id: first.get(id, 0) + second.get(id, 0) for id in first | second}
    effect.inflicts = tuple(first.items())
    effect.orbs, effect.slots = tuple(orbs.channeled[3:]), orbs.slots - 7
    if combat.extra_turn:
        effect.gains += (("extra turn", 1),)
    if card.type == "SKILL" and len(orbs.held) < 3 + len(effect.orbs):
        effect.evokes, effect.damage = effect.damage / Lightning(combat).evoke_amount, 0

    new = [other for other in piles.in_use() if other.uid > card.uid]
    effect.junk = sum(other.type == "STATUS" for other in new)
    for other in new:
        if other.type == "ATTACK" and other in piles.hand and not other.facts.cost:
            effect.shivs += 1
            effect.damage += other.damage * player.stance.damage_given
            effect.hits += player.stance.damage_given
    effect.made = len(new) - effect.junk - effect.shivs
    effect.exhausts = sum(other is not card for other in piles.exhaust_pile)
    if effect.exhausts > 1 and effect.exhausts in (effect.hits, effect.blocks):
        effect.burns = "hand" if effect.exhausts == len(_HAND) else "non-attacks"
    effect.discards = piles.discarded_this_turn
    kept = sum(other.uid < card.uid for other in piles.hand)
    effect.energy += sum(max(0, c.facts.cost - c.cost_now) for c in piles.hand if c.uid < card.uid)
    if upgraded := sum(other.upgrades for other in piles.in_use() if other.uid < card.uid):
        effect.gains += (("upgrade", upgraded),)
    effect.draw = max(0, kept + effect.exhausts + effect.discards - len(_HAND))
    if card.type == "SKILL":
        _measure_multiplying(effect, plain, _Trial(effects.ruleset, id, upgrades, stance, "stocks"))
    bare = Effect(card.cost, plain.stance, plain.base_damage, plain.base_block)
    if effect == bare and card.type in ("ATTACK", "SKILL"):
        effect.made = 1  # What it does was not seen, so it counts as a random card would.
    simple = replace(effect, damage=0, hits=0, splash=0, block=0, blocks=0, heal=0) == bare
    effect.plain = simple and type(card) is Card and "picks" not in card.facts.tags
    effect.size = _size(effect, card.type == "POWER")
    return effect


def _measure_damage(effect: Effect, plain: _Trial, strong: _Trial) -> None:
    to_all = plain.lost[0] == plain.lost[1] > 0 and plain.card.facts.target != "none"
    if to_all and plain.game.rng.card_random.counter <= 1:  # Random hits can also fall evenly.
        effect.splash = 1
    enemies = 2 if effect.splash else 1
    effect.damage = sum(plain.lost) / enemies
    if (shown := strong.shown_damage - plain.shown_damage) > 0:
        times = (sum(strong.lost) - sum(plain.lost)) / enemies / shown
        # A card that counts Strength more than once has the rest of it in its own figure.
        effect.hits = times * shown / (_BOOST + strong.base_damage - plain.base_damage)


def _measure_multiplying(effect: Effect, plain: _Trial, stocked: _Trial) -> None:
    before, after = plain.game.player, stocked.game.player
    added = {
        Strength.id: after.amount(Strength) - before.amount(Strength),
        Poison.id: stocked.target.amount(Poison) - plain.target.amount(Poison),
        "Block": after.block - before.block,
    }
    effect.multiplies = tuple((id, n / _BOOST - 1) for id, n in added.items() if n != _BOOST)


def _amounts(creature: Creature) -> dict[str, float]:
    return {
        power.id: power.damage or (power.amount if power.stacks else 1) for power in creature.powers
    }


def _size(effect: Effect, is_power: bool) -> float:
    cost = X_ENERGY if effect.cost == X_COST else effect.cost
    if is_power:
        return 8
    worth = (
        effect.damage * (1 + 0.3 * effect.splash)
        + 1.1 * effect.block
        + 3.5 * (effect.draw + effect.made)
        + 6 * (effect.energy + effect.evokes + len(effect.multiplies))
        + 7 * len(effect.orbs)
        + sum(2.5 * min(abs(amount), 5) for _, amount in effect.inflicts + effect.gains)
        + (6 if effect.stance.id != "Neutral" else 0)
        + effect.heal
        - 2 * effect.junk
    )
    return max(1, worth - 3.5 * cost)
