"""A fight of the made-up game, with the states that the real game shows while it is still busy."""

from collections import Counter
from dataclasses import dataclass, field

from scaffolding.spire2 import content
from scaffolding.spire2.content import ENEMIES, POTIONS
from scaffolding.spire2.screens import Refused, Screen, argument, button, index_in, numbered


@dataclass
class Creature:
    name: str = ""
    combat_id: int = 0
    hp: int = 0
    block: int = 0
    powers: Counter = field(default_factory=Counter)

    def unblocked(self, damage, attacker):
        damage += attacker.powers["Gusto"] + 2 * bool(self.powers["Soggy"])
        blocked = min(self.block, damage)
        self.block -= blocked
        return damage - blocked


class Fight:
    def __init__(self, run, kind, names):
        self.run, self.kind = run, kind
        self.you = Creature()
        self.enemies = [Creature(name, i, ENEMIES[name][0]) for i, name in enumerate(names, 1)]
        self.draw_pile, self.hand, self.discard, self.exhaust = run.shuffled(run.deck), [], [], []
        self.round, self.turn, self.energy = 1, "player", 3
        self.stars = 3 if run.character == "REGENT" else 0

    def living(self):
        """The enemies by entity id. The mod numbers only the living, so a kill changes the ids."""
        counts, found = Counter(), {}
        for enemy in self.enemies:
            if enemy.hp > 0:
                found[f"{content.identifier(enemy.name)}_{counts[enemy.name]}"] = enemy
                counts[enemy.name] += 1
        return found

    def target(self, body):
        name = argument(body, "target", str)
        enemy = ({str(e.combat_id): e for e in self.enemies} | self.living()).get(name)
        if not enemy:
            raise Refused(f"Target '{name}' is not a living enemy.")
        return enemy

    def _why_not(self, card):
        if card.type == "Curse":
            return "HasUnplayableKeyword"
        if card.cost != "X" and int(card.cost) > self.energy:
            return "EnergyCostTooHigh"
        return "StarCostTooHigh" if int(card.stars or 0) > self.stars else None

    def player(self):
        hand = [
            card.shown()
            | {"target_type": card.target, "can_play": not self._why_not(card)}
            | {"unplayable_reason": self._why_not(card)}
            for card in self.hand
        ]
        state = {"block": self.you.block, "energy": self.energy, "max_energy": 3}
        state |= {"hand": numbered(hand), "status": content.powers(self.you.powers)}
        by_name = sorted(self.draw_pile, key=lambda card: (card.rarity, card.title))
        for name, pile in (("draw", by_name), ("discard", self.discard), ("exhaust", self.exhaust)):
            state[f"{name}_pile"] = [card.in_pile() for card in pile]
            state[f"{name}_pile_count"] = len(pile)
        orb = content.described("Fizzle", "Hums for 3, or bursts for 8.")
        pet = {"id": "KNUCKLES", "name": "Knuckles", "alive": True, "hp": 4, "max_hp": 5}
        return state | {
            "REGENT": {"stars": self.stars},
            "NECROBINDER": {"pets": [pet | {"block": 0, "status": []}]},
            "DEFECT": {"orbs": [orb | {"passive_val": 3, "evoke_val": 8}]}
            | {"orb_slots": 3, "orb_empty_slots": 2},
        }.get(self.run.character, {})

    def _intent(self, enemy):
        _, damage, hits = ENEMIES[enemy.name]
        if self.round % 3 == 0:
            return {"type": "Buff", "label": "", "title": "Brewing", "description": "It will grow."}
        damage += enemy.powers["Gusto"]
        label = f"{damage}x{hits}" if hits > 1 else str(damage)
        text = f"It will hit for {label}."
        return {"type": "Attack", "label": label, "title": "Cross", "description": text}

    def _battle(self):
        enemies = [
            {"entity_id": entity_id, "combat_id": enemy.combat_id, "name": enemy.name}
            | {"hp": enemy.hp, "max_hp": ENEMIES[enemy.name][0], "block": enemy.block}
            | {"status": content.powers(enemy.powers), "intents": [self._intent(enemy)]}
            for entity_id, enemy in self.living().items()
        ]
        phase = {"round": self.round, "turn": self.turn, "is_play_phase": self.turn == "player"}
        return phase | {"enemies": enemies}

    def _busy(self):
        return self.run.passing(self.kind, battle=self._battle())

    def _check_play(self, body):
        index = index_in(self.hand, "card_index")(body)
        card = self.hand[index]
        if reason := self._why_not(card):
            raise Refused(f"Card '{card.title}' cannot be played: {reason}")
        return index, self.target(body) if card.target == "AnyEnemy" else None

    def play(self):
        self.run.fight = self
        yield self._busy()
        yield from self._draw(5)
        while self.living():
            state = self.run.state(self.kind, battle=self._battle())
            actions = {"play_card": self._check_play, "end_turn": button()}
            action, chosen = yield Screen(state, actions)
            if action == "play_card":
                yield from self._play_card(*chosen)
            elif action == "use_potion":
                yield from self._use_potion(*chosen)
            else:
                yield from self._end_turn()
        yield self._busy()
        self.run.fight = None
        yield self.run.passing(self.kind, message="The fight is over.")
        self.run.heal(4)

    def _draw(self, count):
        for drawn in range(count):
            if not self.draw_pile:
                self.draw_pile, self.discard = self.run.shuffled(self.discard), []
            if drawn == 1:
                yield self._busy()
            if self.draw_pile:
                self.hand.append(self.draw_pile.pop())

    def _play_card(self, index, target):
        card = self.hand.pop(index)
        spent = self.energy if card.cost == "X" else int(card.cost)
        self.energy -= spent
        self.stars -= int(card.stars or 0)
        yield self._busy()
        if card.type == "Attack":
            for enemy in [target] if target else list(self.living().values()) * spent:
                enemy.hp -= enemy.unblocked(card.amount, self.you)
                enemy.powers["Soggy"] += 2 * (card.title == "Drench")
        elif card.title == "Hunker":
            self.you.block += card.amount
        elif card.title == "Limber Up":
            self.you.powers["Gusto"] += card.amount
        elif card.title == "Peruse":
            yield from self._draw(2)
        elif card.title == "Winnow":
            self.exhaust += yield from self._select("simple_select", "Pick 2 cards to Exhaust.", 2)
        elif card.title == "Burnish":
            chosen = yield from self._select("upgrade_select", "Pick a card to Upgrade.", 1)
            self.hand += [each.upgrade() for each in chosen]
        elif card.title == "Rummage" and self.discard:
            (place,) = yield from self.run.grid("simple_select", "Pick a card.", self.discard)
            self.hand.append(self.discard.pop(place))
        if card.type != "Power":
            (self.exhaust if card.text.endswith("Exhaust.") else self.discard).append(card)

    def _select(self, mode, prompt, count):
        """Takes cards out of the hand. A chosen card leaves the list, so later numbers shift."""
        chosen = [] if len(self.hand) > count else list(range(len(self.hand)))
        while len(self.hand) > count:
            rest = [place for place in range(len(self.hand)) if place not in chosen]
            body = {"mode": mode, "prompt": prompt, "can_confirm": len(chosen) == count}
            body["cards"] = numbered(self.hand[place].shown() for place in rest)
            if chosen:
                names = ({"name": self.hand[place].shown()["name"]} for place in chosen)
                body["selected_cards"] = numbered(names)
            actions = {
                "combat_select_card": index_in(rest, "card_index"),
                "combat_confirm_selection": button(body["can_confirm"]),
            }
            state = self.run.state("hand_select", body, battle=self._battle())
            _, index = yield Screen(state, actions)
            if index is None:
                break
            chosen = [*chosen[: count - 1], rest[index]]
        return [self.hand.pop(place) for place in sorted(chosen, reverse=True)]

    def _use_potion(self, name, target):
        yield self._busy()
        if POTIONS[name][1] == "AnyEnemy":
            target.hp -= 10
        else:
            self.hand += yield from self.run.choose_card(["Burnish", "Comet Toss", "Peruse"])

    def _end_turn(self):
        self.discard, self.hand = self.discard + self.hand, []
        yield self._busy()
        self.turn = "enemy"
        yield self._busy()
        for enemy in self.living().values():
            _, damage, hits = ENEMIES[enemy.name]
            enemy.block = 0
            if self.round % 3 == 0:
                enemy.powers["Gusto"] += 1
            else:
                self.run.hurt(sum(self.you.unblocked(damage, enemy) for _ in range(hits)))
            enemy.powers["Soggy"] = max(0, enemy.powers["Soggy"] - 1)
        self.round, self.energy, self.you.block = self.round + 1, 3, 0
        yield self._busy()
        self.turn = "player"
        yield from self._draw(5)
