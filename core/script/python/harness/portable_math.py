"""math's functions and **, with the same last bit in every Python.

Python's own are its C library's. The trigonometry here is that of core/geometry/portable_math.cpp,
so it agrees with the simulation's too. The rest is worked out in decimals, and rounded once.
"""
from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import budget

native: dict[str, Any] = dict(vars(math))


def nested_series(x: float, first_factor: int) -> float:
    total = 1.0
    for factor in range(first_factor + 16, first_factor - 1, -2):
        total = 1 - x * x / (factor * (factor + 1)) * total
    return total


def shifted_sine(angle: float, quarter_turns: int) -> float:
    if abs(angle) > 1e6:
        angle = math.fmod(angle, math.tau)
    quarters = math.floor(angle / (math.pi / 2) + 0.5)
    rest = angle - quarters * 1.5707963267341256 - quarters * 6.077100506506192e-11
    quadrant = (quarters + quarter_turns) % 4
    value = rest * nested_series(rest, 2) if quadrant % 2 == 0 else nested_series(rest, 1)
    return value if quadrant < 2 else -value


def arc_tangent(z: float) -> float:
    for _ in range(2):
        z /= 1 + math.sqrt(1 + z * z)
    total = 0.0
    for exponent in range(25, 0, -2):
        total = 1 / exponent - z * z * total
    return 4 * z * total


def direction(y: float, x: float) -> float:
    rise, run = abs(y), abs(x)
    angle = (0.0 if rise == 0 else math.pi / 4 if rise == run
             else arc_tangent(rise / run) if rise < run else math.pi / 2 - arc_tangent(run / rise))
    return math.copysign(math.pi - angle if math.copysign(1, x) < 0 else angle, y)


def in_decimals(formula: Callable[..., Any]) -> Callable[..., float]:
    def work_out(*numbers: float) -> float:
        import decimal
        # Near 0, e ** x - 1 and its like lose as many digits as x has zeros.
        digits = 26 + max(-decimal.Decimal(float(numbers[0])).adjusted(), 0)
        with decimal.localcontext(decimal.Context(digits)):
            return float(formula(*[+decimal.Decimal(each if type(each) is int else float(each))
                                   for each in numbers]))
    return work_out


natural_log = in_decimals(lambda x: x.ln())
decimal_power = in_decimals(lambda x, y: x ** y)

FORMULAS: dict[str, Callable[..., float]] = {
    "sin": lambda x: shifted_sine(x, 0),
    "cos": lambda x: shifted_sine(x, 1),
    "tan": lambda x: shifted_sine(x, 0) / shifted_sine(x, 1),
    "asin": lambda x: direction(x, math.sqrt((1 - x) * (1 + x))),
    "acos": lambda x: direction(math.sqrt((1 - x) * (1 + x)), x),
    "atan": lambda x: direction(x, 1),
    "atan2": direction,
    "pow": lambda x, y: float(
        math.sqrt(x) if y == 0.5 else x * x if y == 2 else decimal_power(x, y)),
    "exp": in_decimals(lambda x: x.exp()),
    "exp2": in_decimals(lambda x: 2 ** x),
    "expm1": in_decimals(lambda x: x.exp() - 1),
    "log": lambda x, base=None: natural_log(x) / (1 if base is None else natural_log(base)),
    "log2": in_decimals(lambda x: x.ln() / type(x)(2).ln()),
    "log10": in_decimals(lambda x: x.log10()),
    "log1p": in_decimals(lambda x: (1 + x).ln()),
    "cbrt": in_decimals(lambda x: (abs(x).ln() / 3).exp().copy_sign(x)),
    "sinh": in_decimals(lambda x: (x.exp() - (-x).exp()) / 2),
    "cosh": in_decimals(lambda x: (x.exp() + (-x).exp()) / 2),
    "tanh": in_decimals(lambda x: (2 / (1 + (-2 * abs(x)).exp()) - 1).copy_sign(x)),
    "asinh": in_decimals(lambda x: (abs(x) + (x * x + 1).sqrt()).ln().copy_sign(x)),
    "acosh": in_decimals(lambda x: (x + (x * x - 1).sqrt()).ln()),
    "atanh": in_decimals(lambda x: ((1 + x) / (1 - x)).ln() / 2),
}


def portable(name: str) -> Callable[..., float]:
    """Python's own function still gives the errors, and the answers for 0, infinity and NaN."""
    own, formula = native[name], FORMULAS[name]

    def work_out(*numbers: float) -> float:
        rough: float = own(*numbers)
        if rough == 0 or not all(0 < abs(each) < math.inf for each in (rough, *numbers)):
            return rough
        return float(formula(*numbers))
    work_out.__name__ = name
    return work_out


def replace_in_math() -> None:
    vars(math).update({name: portable(name) for name in FORMULAS})


def power(base: Any, exponent: Any, modulus: Any = None) -> Any:
    if type(base) is float and exponent == 2 and -1e150 < base < 1e150 and modulus is None:
        return base * base
    if (isinstance(base, int) and isinstance(exponent, int) and modulus is None
            and (base.bit_length() - 1) * exponent > budget.MOST_BITS):
        raise MemoryError
    rough = pow(base, exponent, modulus)
    is_real = all(isinstance(each, (int, float)) for each in (base, exponent))
    return math.pow(base, exponent) if is_real and type(rough) is float else rough


class Exponent:
    """The right side of **=."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rpow__(self, base: Any) -> Any:
        return power(base, self.value)
