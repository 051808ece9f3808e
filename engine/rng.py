"""The game's random streams: xorshift128+ generators, and Java's generator for shuffles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, TypeVar

from spire_mcp.compendium.arithmetic import f32
from spire_mcp.engine.state import Flat, Stateful, duplicate

T = TypeVar("T")
RngMode = Literal["vanilla", "rngfix"]

_MASK = (1 << 64) - 1
_SEEDS = 15
_JAVA_MULTIPLIER = 0x5DEECE66D
_JAVA_MASK = (1 << 48) - 1
_JAVA_MOST = (1 << 31) - 1


def _murmur(x: int) -> int:
    x = (x ^ x >> 33) * 0xFF51AFD7ED558CCD & _MASK
    x = (x ^ x >> 33) * 0xC4CEB9FE1A85EC53 & _MASK
    return x ^ x >> 33


class Rng(Flat):
    """One stream. Each method but `shuffle` is one draw; `counter` counts them."""

    low: int
    high: int
    counter: int = 0

    @staticmethod
    def seeded(seed: int) -> "Rng":
        return duplicate(_unused_stream(seed))

    def bits(self) -> int:
        """64 random bits, unsigned."""
        self.counter += 1
        x, y = self.low, self.high
        x ^= x << 23 & _MASK
        self.low = y
        self.high = x = x ^ y ^ x >> 17 ^ y >> 26
        return x + y & _MASK

    def skip_to(self, counter: int) -> "Rng":
        while self.counter < counter:
            self.bits()
        return self

    def below(self, bound: int) -> int:
        # The game redraws about once in 10**16 draws to remove bias; that is left out.
        return (self.bits() >> 1) % bound

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + (self.bits() >> 1) % (high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[(self.bits() >> 1) % len(items)]

    def fraction(self) -> float:
        return (self.bits() >> 40) / (1 << 24)

    def uniform(self, low: float, high: float) -> float:
        return f32(f32(low) + f32(self.fraction() * f32(f32(high) - f32(low))))

    def flip(self) -> bool:
        return bool(self.bits() & 1)

    def chance(self, probability: float) -> bool:
        return self.fraction() < f32(probability)

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle in place as Java does, with a generator seeded by one draw."""
        state = (self.bits() ^ _JAVA_MULTIPLIER) & _JAVA_MASK
        last = len(items) - 1
        while last > 0:
            state = (state * _JAVA_MULTIPLIER + 11) & _JAVA_MASK
            bits, size = state >> 17, last + 1
            if size & last:
                other = bits % size
                if bits - other > _JAVA_MOST - last:
                    continue  # Java draws again, to remove bias.
            else:
                other = size * bits >> 31
            items[last], items[other] = items[other], items[last]
            last -= 1


@lru_cache(16)  # Most streams of a run or of a floor start from the same seed.
def _unused_stream(seed: int) -> Rng:
    low = _murmur(seed & _MASK or 1 << 63)
    return Rng(low, _murmur(low))


class Streams(Stateful):
    """The named streams. The unmodded game gives all the run's seed; rngFix gives each its own."""

    def __init__(self, seed: int, mode: RngMode) -> None:
        self.seeds = (seed,) * _SEEDS
        if mode == "rngfix":
            master = Rng.seeded(seed)
            self.seeds = tuple([master.bits() for _ in range(_SEEDS)])
        (self.monster, self.event, self.merchant, self.card,
         self.treasure, self.relic, self.potion) = map(Rng.seeded, self.seeds[:7])  # fmt: skip
        self.neow = Rng.seeded(self.seeds[13])
        self.enter_floor(0)

    def event_picker(self) -> Rng:
        """Which event a room holds is drawn from a stream that only keeps step with `event`."""
        return Rng.seeded(self.seeds[14]).skip_to(self.event.counter)

    def enter_floor(self, floor: int) -> None:
        # For the few draws that the game leaves unseeded.
        self.loose = Rng.seeded(self.seeds[12] - floor - 1)
        self.monster_hp, self.ai, self.shuffle, self.card_random, self.misc = [
            Rng.seeded(seed + floor) for seed in self.seeds[7:12]
        ]
