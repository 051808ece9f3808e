"""A quick player for playouts: it prices the cards in hand and plays the best for its cost."""

from operator import itemgetter

from spire_mcp.compendium.facts.cards import UNPLAYABLE, X_COST
from spire_mcp.compendium.figures import damage_to_enemy
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.search.fight.effects import X_ENERGY, Effect
from spire_mcp.search.fight.race import Foe, run_race
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import end_of_turn_block

# Worth for its cost, worth in HP, cost, place in the hand.
Option = tuple[float, float, int, int]

_LAST = 1e-3  # Scales the rank of a card that should wait until nothing else is worth playing.


class Prices:
    """What damage, Block and powers are worth in HP, for one turn."""

    def __init__(self, combat: Combat, rates: Rates) -> None:
        self.rates = rates
        weights = rates.weights
        race = run_race(combat, rates)
        self.foes = race.foes
        self.turns = turns = max(0, race.turns - 0.7)
        threat = sum([foe.threat for foe in race.foes])
        self.later_block = use = 0.25 + 0.7 * race.unblocked
        self.damage = price = weights.least_price + weights.price * use * threat / race.damage
        ramp = turns * (turns + 1) / 2
        self._quantities = (
            turns * price, turns * use, ramp * price, ramp * use,
            min(1, turns) * price, min(1, turns) * use, min(1, turns) * threat * use, -turns,
        )  # fmt: skip
        self.card = 0.33 * (rates.damage * price + rates.block * use)  # An average one.

    def power(self, id: str) -> float:
        worths = [self._quantities[quantity] * each for quantity, each in self.rates[id]]
        return self.rates.weights.lasting * sum(worths)


class Hand:
    """The cards that can be paid for now, each with its worth."""

    # Set by `_aim`.
    target: Foe
    target_hp: float  # With its Block.
    taken: float  # The share of an attack's damage that it takes.
    hit: int  # What it is about to deal.
    theirs: dict[str, int]  # Its powers.
    price: float  # The HP that a point of damage to it saves.
    others: list[tuple[int, float]]  # The HP and the price of each other enemy.
    incoming: int
    need: float  # The Block that would stop all of that.

    def __init__(self, combat: Combat, prices: Prices) -> None:
        self.combat, self.prices = combat, prices
        self.rates = rates = prices.rates
        player = combat.player
        self.energy = energy = player.energy
        self.stance = stance = player.stance
        self.mine = mine = {power.id: power.amount for power in player.powers}
        strength = mine.get("Strength", 0) + mine.get("Vigor", 0) / 2
        dexterity = mine.get("Dexterity", 0)
        dealt = 1 - rates.weak if "Weakened" in mine else 1
        if "Double Damage" in mine or "Pen Nib" in mine:
            dealt *= 2
        guarded = 0 if "NoBlockPower" in mine else 1 - rates.frail if "Frail" in mine else 1
        free = "FreeAttackPower" in mine

        # Each card with its place, effect, cost, damage and Block.
        self.cards: list[tuple[int, Card, Effect, int, float, float]] = []
        self.wanted_energy = 0
        effects, stance_id, hand = rates.effects, stance.id, combat.piles.hand
        for index, card in enumerate(hand):
            cost = card.cost_now
            if cost == UNPLAYABLE:
                continue
            if card.free_once or (free and card.type == "ATTACK"):
                cost = 0
            self.wanted_energy += cost if cost >= 0 else X_ENERGY
            if cost > energy:
                continue
            effect = effects[card.id, card.upgrades, stance_id]
            damage, block = effect.damage, effect.block
            if effect.hits:
                base = combat.scaled(card, card.damage) if card.facts.per else card.damage
                damage += effect.hits * (base - effect.base_damage + strength)
                damage = damage * dealt if damage > 0 else 0
            if effect.blocks:
                base = combat.scaled(card, card.block) if card.facts.per else card.block
                block += effect.blocks * (base - effect.base_block + dexterity)
                block = block * guarded if block > 0 else 0
            if effect.burns:
                fuel = [c for c in hand if effect.burns == "hand" or c.type != "ATTACK"]
                share = (len(fuel) - 1) / effect.exhausts
                damage, block = damage * share, block * share
            if cost == X_COST:
                cost, damage, block = energy, damage * energy / X_ENERGY, block * energy / X_ENERGY
            self.cards.append((index, card, effect, cost, damage, block))

    def options(self) -> tuple[list[Option], int]:
        """The cards that are worth playing, best first, and the place of the enemy to aim at."""
        if not self.cards:
            return [], 0
        self._aim()
        prices, weights, stance = self.prices, self.rates.weights, self.stance
        way_out = self._way_out_of_wrath() if stance.damage_received > 1 else None
        options = []
        for entry in self.cards:
            index, card, effect, cost, damage, block = entry
            worth = weights.block * min(block, self.need) + block * self.spare_block
            if damage:
                worth += min(damage * self.taken, self.target_hp) * self.price - self.thorns
                if effect.splash:
                    worth += sum([min(damage, hp) * price for hp, price in self.others])
            if not effect.plain:
                worth += self._other_effects(card, effect, cost)
            if effect.heal:
                player = self.combat.player
                survived = player.hp + effect.heal > 0
                worth += min(effect.heal, player.max_hp - player.hp) if survived else -1000
            worth -= self.provokes.get(card.type, 0)
            if card.type == "STATUS":
                worth += 0.1 * prices.turns * prices.card
            if worth > 0:
                rank = worth / (max(0, cost - effect.energy) + weights.cost)
                if effect.burns and cost < self.energy and not self.lethal:
                    rank *= 0.4  # It would burn the cards that the rest of the energy could play.
                if effect.ends_turn and not self.lethal:
                    rank *= _LAST
                if way_out and (entry is way_out or effect.stance is not stance):
                    rank = _LAST * _LAST * worth
                elif way_out and cost > self.energy - way_out[3]:
                    continue
                options.append((rank, worth, cost, index))
        options.sort(reverse=True)
        return options, self.target.place

    def _aim(self) -> None:
        """Choose the target, and see what is coming and what a kill would prevent."""
        combat, prices, player = self.combat, self.prices, self.combat.player
        self.attacks = [(d / (cost + 0.1), d, cost, i) for i, _, _, cost, d, _ in self.cards if d]
        self.attacks.sort(reverse=True)
        reach = self._reach(self.energy)
        foes = [foe for foe in prices.foes if not combat.monsters[foe.place].gone] or prices.foes
        incoming, best, rows = 0, -1.0, []
        threat = left = sum([foe.threat for foe in foes])
        self.total_hp = 0.0
        self.provokes: dict[str, float] = {}
        for foe in foes:
            monster = combat.monsters[foe.place]
            move, hp = monster.move, monster.hp + monster.block
            hit = monster.damage(move.damage) * move.hits if move.damage is not None else 0
            taken, theirs = 1.0, {}
            if monster.powers:
                taken = damage_to_enemy(combat.game.ruleset, 20, monster.powers, ()) / 20 or 0.05
                theirs = {power.id: power.amount for power in monster.powers}
                if theirs.get("Poison", 0) >= monster.hp:
                    hit, hp = 0, 0
                self._note_reactions(foe, theirs)
            incoming += hit
            price, left = prices.damage * left / threat, left - foe.threat
            dies = 0 < hp <= reach * taken
            if dies:
                price += self.rates.weights.kill * (hit + 1) / hp
            if not monster.minion:
                self.total_hp += hp / taken
            rows.append((hp, price))
            if (appeal := price * min(taken, 1.2) * (hp > 0)) > best:
                best, chosen = appeal, (foe, hp, price, taken, hit, dies, theirs, len(rows) - 1)
        self.target, self.target_hp, self.price, self.taken, self.hit, dies, self.theirs, at = (
            chosen
        )
        self.others = rows[:at] + rows[at + 1 :]
        self.thorns = self.theirs.get("Thorns", 0) * 0.7
        self.lethal = reach >= self.total_hp and (dies or not self.total_hp) and len(foes) < 3
        if self.lethal:
            incoming, self.price = 0, self.price + 5
        elif dies:
            incoming -= self.hit // 2
        self.incoming = incoming
        self.cover = player.block + end_of_turn_block(combat)
        self.need = max(0, incoming - self.cover)
        keeps = "Barricade" in self.mine or "Blur" in self.mine
        self.spare_block = 0.5 * prices.later_block if keeps else 0.002

    def _note_reactions(self, foe: Foe, theirs: dict[str, int]) -> None:
        for id, type in (("Anger", "SKILL"), ("Curiosity", "POWER")):
            if id in theirs:
                self.provokes[type] = theirs[id] * foe.hits * foe.life * self.prices.later_block
        if "Sharp Hide" in theirs:
            self.provokes["ATTACK"] = 0.8 * theirs["Sharp Hide"]

    def _reach(self, energy: int, without: Card | None = None) -> float:
        """The damage that the hand can deal with this much energy."""
        total, hand = 0.0, self.combat.piles.hand
        for _, damage, cost, index in self.attacks:
            if cost <= energy and hand[index] is not without:
                total += damage
                energy -= cost
        return total

    def _way_out_of_wrath(self) -> tuple[int, Card, Effect, int, float, float] | None:
        if self.lethal or not self.incoming:
            return None
        exits = [entry for entry in self.cards if entry[2].stance.damage_received == 1]
        if not exits:
            return None
        self.need = max(0, self.incoming // self.stance.damage_received - self.cover)
        return min(exits, key=itemgetter(3))

    def _other_effects(self, card: Card, effect: Effect, cost: int) -> float:
        prices, weights, left = self.prices, self.rates.weights, self.energy - cost
        share = cost / X_ENERGY if card.cost == X_COST else 1
        worth = 0.05 - weights.junk * effect.junk * 0.06 * prices.card * prices.turns
        for id, amount in effect.gains:
            worth += self._gain(id, amount * share, card, left)
        for id, amount in effect.inflicts:
            enemies = 1 + 0.7 * len(self.others) if card.facts.target == "all" else 1
            worth += enemies * self._affliction(id, amount * share, card, left)
        for id, factor in effect.multiplies:
            if id == "Block":
                worth += min(factor * self.combat.player.block, self.need)
            elif id == "Poison":
                worth += self._affliction(id, factor * self.theirs.get(id, 0), card, left) - 4
            else:
                worth += self._gain(id, factor * self.mine.get(id, 0), card, left) - 0.1
        if effect.energy > 0:
            usable = min(effect.energy, self.wanted_energy - self.energy + effect.draw)
            worth += weights.energy * prices.card * usable if usable > 0 else -0.1
        if (cards := effect.draw * ("No Draw" not in self.mine) + effect.made) > 0:
            after = left + effect.energy
            spare = after - (self.wanted_energy - cost)
            useful = min(cards, spare) * 0.5 if spare > 0 else 0
            worth += weights.draw * prices.card * (useful + cards * (0.25 if after > 0 else 0.03))
        if effect.exhausts:
            junk = sum(other.type in ("STATUS", "CURSE") for other in self.combat.piles.hand)
            worth += 0.1 * prices.card * prices.turns * min(junk, effect.exhausts)
            worth += self.mine.get("Feel No Pain", 0) * effect.exhausts * (self.need > 0)
        if effect.orbs or effect.evokes or effect.slots:
            worth += weights.orbs * share * self._orbs(effect)
        if effect.stance is not self.stance:
            worth += self._stance(effect, card, left)
        return worth

    def _gain(self, id: str, amount: float, card: Card, left: int) -> float:
        worth = amount * self.prices.power(id)
        if id == "Strength":
            hits = min(left + 1, sum([e.hits for _, c, e, _, _, _ in self.cards if c is not card]))
            worth += amount * hits * self.price * (left > 0)
        elif id == "Dexterity" and self.need:
            worth += amount * min(left, 1.5) * 0.7
        elif id == "IntangiblePlayer":
            worth += self.need - self.prices.power(id)
        elif id in ("Metallicize", "Plated Armor"):
            worth += min(amount, self.need)
        elif id in ("Rage", "WaveOfTheHandPower"):
            worth += min(amount * min(left, len(self.attacks)), self.need) + 0.5
        elif id == "Flame Barrier":
            worth += amount * self.target.hits * self.prices.damage * (self.incoming > 0)
        elif id in ("Double Tap", "Burst", "Amplify"):
            worth += 1.3 * self.prices.card * min(amount, left)
        elif id == "Buffer":
            worth += 0.4 * self.need
        elif id == "EndTurnDeath":
            worth -= 1000 * (
                3 * self._reach(left + 3, card) < self.total_hp * self.stance.damage_given
            )
        elif id == "Vulnerable":
            worth -= self.rates.vulnerable * self.incoming
        return worth + 0.3 * (card.type == "POWER")

    def _affliction(self, id: str, amount: float, card: Card, left: int) -> float:
        prices, rates, foe = self.prices, self.rates, self.target
        held = self.theirs.get(id, 0)
        later = max(0, min(amount - (not held), foe.life - 1 - max(0, held - 1)))
        if "Artifact" in self.theirs:
            return 2 * prices.damage
        if id == "Vulnerable":
            now = 0 if held else self._reach(left, card) * self.price
            worth = rates.vulnerable * (now + later * rates.attack * prices.damage * 0.8)
            return rates.weights.vulnerable * worth
        if id == "Weakened":
            now = 0 if held else min(self.need, rates.weak * self.hit)
            return rates.weights.weak * (now + later * rates.weak * foe.threat * prices.later_block)
        if id == "Poison":
            ticks = max(1, min(foe.life, held + (amount + 1) / 2))
            return rates.weights.poison * min(amount * ticks, self.target_hp) * prices.damage
        if id in ("Strength", "Shackled"):
            lasting = -amount * foe.hits * max(0, foe.life - 1) * prices.later_block
            if id == "Shackled" or not self.hit:
                return lasting
            return lasting + min(
                self.need, self.hit, -amount * self.combat.monsters[foe.place].move.hits
            )
        return min(amount, 8) * min(foe.life, 3) * (1 if id == "BlockReturnPower" else 0.4)

    def _orbs(self, effect: Effect) -> float:
        prices, orbs = self.prices, self.combat.orbs
        focus = self.mine.get("Focus", 0)
        held, worth = orbs.held, effect.slots * prices.power("slot")
        if effect.evokes and held:
            front = held[0]
            worth += self._evoked(front.id, front.evoke_amount * effect.evokes)
            worth -= 0.6 * self._kept(front.id, focus)
        for count, id in enumerate(effect.orbs, len(held) - orbs.slots):
            worth += self._kept(id, focus) * (orbs.slots > 0)
            if 0 <= count < len(held):
                front = held[count]
                worth += self._evoked(front.id, front.evoke_amount) - self._kept(front.id, focus)
        return worth

    def _evoked(self, id: str, amount: float) -> float:
        if id == "Frost":
            return min(amount, self.need)
        if id == "Plasma":
            return amount * self.prices.card * 0.6
        return amount * (self.prices.damage if self.others else self.price)

    def _kept(self, id: str, focus: int) -> float:
        prices, (passive, evoke) = self.prices, self.rates.orbs[id]
        turns = min(prices.turns, 3)
        if id == "Plasma":
            return turns * passive * prices.card * 0.7
        passive, evoke = max(0, passive + focus), max(0, evoke + focus)
        later = turns * passive + 0.4 * evoke * min(1, turns)
        if id == "Frost":
            return min(passive, self.need) + later * prices.later_block
        return (later * 0.7 if id == "Dark" else later + passive) * prices.damage

    def _stance(self, effect: Effect, card: Card, left: int) -> float:
        old, new, prices, rates = self.stance, effect.stance, self.prices, self.rates
        left += effect.energy
        worth = new.energy_on_exit * prices.card * 0.5 * rates.weights.calm * min(1, prices.turns)
        worth -= old.energy_on_exit * prices.card * 0.3
        worth += self.mine.get("Controlled", 0) * (self.need > 0)
        gain = new.damage_given / old.damage_given
        if gain <= 1:
            if self.lethal and gain < 1:
                return -1000
            saved = self.incoming * (1 - new.damage_received / old.damage_received)
            risk = (old.damage_received - 1) * (1 - rates.exit_chance) * self.target.threat
            boon = (old.damage_given - 1) * rates.attack * prices.damage * 0.5
            lost = (1 - gain) * self._reach(left, card) * prices.damage * (not saved)
            return worth + min(saved, max(0, self.incoming - self.cover)) + max(
                -saved / 2, risk * rates.weights.wrath_risk - boon
            ) - lost  # fmt: skip
        reach = self._reach(left, card)
        if reach * gain + effect.damage >= self.total_hp:
            return worth + (0 if self.lethal else 1000)
        worth += self.mine.get("Adaptation", 0) * prices.card * 0.5
        if new.damage_received > 1:
            exits = [
                cost
                for _, other, _, cost, _, _ in self.cards
                if other is not card and cost <= left
                and rates.effects[other.id, other.upgrades, new.id].stance is not new
            ]  # fmt: skip
            if exits:
                reach = self._reach(left - min(exits), card)
            else:
                dies = reach * gain * self.taken + effect.damage >= self.target_hp
                incoming = self.incoming - self.hit * dies
                worth -= max(0, incoming * new.damage_received - self.cover) - self.need
                risk = (1 - rates.exit_chance) * self.target.threat * rates.weights.wrath_risk
                worth += (rates.attack * prices.damage * 0.5 - risk) * min(1, prices.turns)
        return worth + (gain - 1) * reach * self.taken * self.price
