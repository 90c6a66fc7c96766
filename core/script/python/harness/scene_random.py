"""The module random, on the scene's own stream of numbers (core/model/random.h)."""
from __future__ import annotations

import random
from typing import Any

import present

WORD = (1 << 64) - 1


def scramble(bits: int) -> int:
    bits = bits + 0x9e3779b97f4a7c15 & WORD
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9 & WORD
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb & WORD
    return bits ^ bits >> 31


def next_bits() -> int:
    if present.function == present.TOP:
        raise present.Misuse("Random numbers work only inside update, bounce or steer.")
    seed, purpose, owner = present.stream
    present.draws += 1
    return scramble(scramble(seed << 32 | purpose << 16 | owner) + present.draws - 1 & WORD)


class SceneRandom(random.Random):
    def __init__(self) -> None:
        pass

    def random(self) -> float:
        return (next_bits() >> 11) / (1 << 53)

    def getrandbits(self, count: int, /) -> int:
        bits = 0
        for _ in range(0, count, 64):
            bits = bits << 64 | next_bits()
        return bits >> -count % 64

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        self.gauss_next = None  # Python's would keep a second number for the next call
        return super().gauss(mu, sigma)

    def seed(self, *arguments: Any, **named: Any) -> None:
        raise present.Misuse("There is no need for random.seed here: random follows the scene's "
                             "seed. Delete this line.")


class Random(random.Random):
    """A generator of the script's own. With no seed, it takes one from the scene."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        super().seed(next_bits() if a is None else a, version)


def names() -> dict[str, object]:
    shared = SceneRandom()
    left_out = ("SystemRandom", "getstate", "setstate", "Random")
    return {name: getattr(shared, name) for name in random.__all__ if name not in left_out} | {
        "Random": Random}
