"""Derives the constants, polynomials and tables of the vector math functions, and writes `coefficients.h`.

    python scripts/derive_coefficients.py

Each polynomial is a weighted minimax fit by Remez exchange on a grid, in 160-bit arithmetic. Coefficients are
rounded one at a time from the lowest degree up, and the rest are fitted again to make up for each rounding.
"""

import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import mpmath  # type: ignore[import-untyped]

OUTPUT = Path(__file__).parent.parent / "workbench/targets/cpu/library/coefficients.h"
PRECISION = {"f32": 24, "f64": 53}

mp = mpmath.mp.clone()
mp.prec = 160
Real: TypeAlias = Any
Function: TypeAlias = Callable[[Real], Real]


class Series(NamedTuple):
    """A polynomial that stands for `target`, and makes the largest `weight * error` least."""

    meaning: str
    target: Function
    weight: Function  # turns an error of the polynomial into a relative error of the math function
    interval: tuple[Real, Real]
    terms: dict[str, int]


def rounded(value: Real, bits: int, direction: str = "n") -> Real:
    return mp.fadd(value, 0, prec=bits, rounding=direction)


def minimax(points: list[Real], values: list[Real], weights: list[Real], terms: int) -> list[Real]:
    """Coefficients from the lowest degree up."""
    # A lopsided start: a symmetric one would fit a symmetric target exactly there, and never move.
    reference = [(3 * i + 1) * len(points) // (3 * terms + 3) for i in range(terms + 1)]
    for _ in range(60):
        rows = [
            [*(points[i] ** degree for degree in range(terms)), (-1) ** row / weights[i]]
            for row, i in enumerate(reference)
        ]
        *coefficients, level = mp.lu_solve(rows, [values[i] for i in reference])
        errors = [
            (value - mp.polyval(coefficients[::-1], point)) * weight
            for point, value, weight in zip(points, values, weights, strict=True)
        ]
        if max(map(abs, errors)) <= 1.01 * abs(level) + 1e-25:
            return list(coefficients)
        reference = alternating_peaks(errors, abs(level), terms + 1)
    raise ArithmeticError("The Remez exchange did not converge.")


def alternating_peaks(errors: list[Real], level: Real, count: int) -> list[int]:
    large = [i for i, error in enumerate(errors) if abs(error) >= 0.999 * level]
    peaks = [max(run, key=lambda i: abs(errors[i])) for _, run in groupby(large, lambda i: errors[i] > 0)]
    while len(peaks) > count:
        # Drop the lowest peak. An inner one takes its lower neighbour along, so that signs still alternate.
        heights = [abs(errors[i]) for i in peaks]
        candidates = range(len(peaks)) if len(peaks) > count + 1 else (0, len(peaks) - 1)
        lowest = min(candidates, key=heights.__getitem__)
        if 0 < lowest < len(peaks) - 1:
            lowest -= heights[lowest - 1] < heights[lowest + 1]
            del peaks[lowest]
        del peaks[lowest]
    return peaks


def fit(series: Series, element: str) -> list[Real]:
    low, high = map(mp.mpf, series.interval)
    count = 16 * series.terms[element]
    points = [low + (high - low) * mp.sin(mp.pi * (i + 0.5) / (2 * count)) ** 2 for i in range(count)]
    values = [series.target(point) for point in points]
    weights = [abs(series.weight(point)) for point in points]
    coefficients = []
    for terms in range(series.terms[element], 0, -1):
        coefficients.append(rounded(minimax(points, values, weights, terms)[0], PRECISION[element]))
        values = [(value - coefficients[-1]) / point for value, point in zip(values, points, strict=True)]
        weights = [abs(weight * point) for weight, point in zip(weights, points, strict=True)]
    return coefficients


def odd(name: str, function: Function, limit: Real, f32: int, f64: int) -> Series:
    return Series(
        f"{name}(r) = r + r^3 p(r^2)",
        lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
        lambda z: z * mp.sqrt(z) / function(mp.sqrt(z)),
        (0, limit**2),
        {"f32": f32, "f64": f64},
    )


def even(name: str, function: Function, limit: Real, f32: int, f64: int) -> Series:
    return Series(
        f"{name} = 1 + r^2 p(r^2)",
        lambda z: (function(mp.sqrt(z)) - 1) / z,
        lambda z: z / function(mp.sqrt(z)),
        (0, limit**2),
        {"f32": f32, "f64": f64},
    )


def exponential(name: str, scale: Real, limit: Real, f32: int, f64: int) -> Series:
    return Series(
        f"{name}(r) = 1 + r p(r)",
        lambda r: mp.expm1(scale * r) / r,
        lambda r: r / mp.exp(scale * r),
        (-limit, limit),
        {"f32": f32, "f64": f64},
    )


def erf_series(limit: Real, terms: dict[str, int]) -> Series:
    return Series(
        "-log(erfc(a)) = a + a p(a)",
        lambda a: -mp.log(mp.erfc(a)) / a - 1,
        lambda a: a * mp.erfc(a) / mp.erf(a),
        (0, limit),
        terms,
    )


def all_series(element: str) -> dict[str, Series]:
    half_ln2 = mp.ln2 / 2 * 1.001  # a little more, since the nearest multiple is itself found with rounding
    log_limit = (3 - 2 * mp.sqrt(2)) * 1.001
    return {
        "exp": exponential("exp", 1, half_ln2, 5, 11),
        "exp_step": exponential("exp", 1, half_ln2 / table_size(element), 2, 6),
        "exp2": exponential("exp2", mp.ln2, mp.mpf(0.5), 6, 11),
        "expm1": Series(
            "expm1(r) = r + r^2 p(r)",
            lambda r: (mp.expm1(r) - r) / r**2,
            lambda r: r**2 / mp.expm1(r),
            (-half_ln2, half_ln2),
            {"f32": 5, "f64": 11},
        ),
        "sinh": odd("sinh", mp.sinh, half_ln2, 2, 5),
        "cosh": even("cosh(r)", mp.cosh, half_ln2, 3, 5),
        "tanh": odd("tanh", mp.tanh, half_ln2 / 2, 2, 6),
        "log": Series(
            "log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)",
            lambda z: 2 * (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
            lambda z: z,
            (0, log_limit**2),
            {"f32": 3, "f64": 7},
        ),
        "log_tail": Series(
            "log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)",
            lambda z: 2 * (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1 - z / 3) / z**2,
            lambda z: z**2,
            (0, log_limit**2),
            {"f32": 3, "f64": 7},
        ),
        "sin": odd("sin", mp.sin, mp.pi / 2 * (1.008 if element == "f32" else 1.00001), 4, 8),
        "cot": even("r cot(r)", lambda r: r * mp.cot(r), mp.pi / 4 * 1.016, 4, 9),
        "arcsin": odd("arcsin", mp.asin, mp.mpf(0.5), 5, 12),
        "arctan": odd("arctan", mp.atan, mp.mpf(1), 8, 20),
        "erf": erf_series(4 if element == "f32" else 6, {"f32": 8, "f64": 23}),
    }


def table_size(element: str) -> int:
    """How many entries two AVX-512 registers hold."""
    return 32 if element == "f32" else 16


def erf_pieces(element: str) -> list[list[Real]]:
    """Row d has the coefficient of degree d for each piece, in the distance from the piece's centre."""
    width, terms = (mp.mpf(0.125), 5) if element == "f32" else (mp.mpf(0.390625), 14)
    reach = width / 2 * 1.001
    first = Series("", lambda r: mp.erf(r) / r, lambda r: 1, (0, reach), {element: terms - 1})
    pieces = [[mp.zero, *fit(first, element)]]
    pieces += [erf_piece(i * width, reach, terms, element) for i in range(1, table_size(element))]
    if element == "f32":  # the last piece also serves every larger argument, where the result must be 1
        pieces[-1] = [mp.one] + [mp.zero] * (terms - 1)
    return [list(row) for row in zip(*pieces, strict=True)]


def erf_piece(centre: Real, reach: Real, terms: int, element: str) -> list[Real]:
    """Fitted around the exact value at the centre, so that rounding that value does not bend a flat piece."""
    slope = Series(
        "",
        lambda r: (mp.erfc(centre) - mp.erfc(centre + r)) / r,
        lambda r: r / mp.erf(centre + r),
        (-reach, reach),
        {element: terms - 1},
    )
    return [rounded(mp.erf(centre), PRECISION[element]), *fit(slope, element)]


def constants(element: str) -> dict[str, Real]:
    """A `_low` or `_lowest` constant holds what rounding took from those before it."""
    bits = PRECISION[element]
    ln2_high = rounded(
        mp.ln2, bits - (9 if element == "f32" else 12)
    )  # its product with an exponent is exact
    pi_high = rounded(mp.pi, bits, "d")  # positive parts keep the sign of a zero
    pi_middle = rounded(mp.pi - pi_high, bits, "d")
    return {
        "ln2": mp.ln2,
        "ln2_high": ln2_high,
        "ln2_low": mp.ln2 - ln2_high,
        "log2e": 1 / mp.ln2,
        "log10e": 1 / mp.ln10,
        "log10e_low": 1 / mp.ln10 - rounded(1 / mp.ln10, bits),
        "two_thirds": mp.mpf(2) / 3,
        "two_thirds_low": mp.mpf(2) / 3 - rounded(mp.mpf(2) / 3, bits),
        "sqrt2": mp.sqrt(2),
        "pi": +mp.pi,
        "inverse_pi": 1 / mp.pi,
        "pi_high": pi_high,
        "pi_low": pi_middle,
        "pi_lowest": mp.pi - pi_high - pi_middle,
    }


def literal(value: Real, element: str) -> str:
    digits, exponent = float(rounded(value, PRECISION[element])).hex().split("p")
    return f"{digits.rstrip('0').rstrip('.')}p{exponent}{'f' if element == 'f32' else ''}"


def series_template(name: str, element: str) -> str:
    series = all_series(element)[name]
    terms = [f"splat_$T({literal(value, element)})" for value in fit(series, element)]

    lines, argument, result = [], "x", "p"
    if len(terms) > 7:  # ending on a step of Horner's rule rounds least
        result = f"fma_$T(p, x, {terms.pop(0)})"
    if len(terms) > 5:  # pairs of terms, in the square of x, halve the latency for one more product
        lines, argument = ["$T square = x * x;"], "square"
        pairs = [terms[i : i + 2] for i in range(0, len(terms), 2)]
        terms = [f"fma_$T({pair[1]}, x, {pair[0]})" if len(pair) == 2 else pair[0] for pair in pairs]
    steps = [f"p = fma_$T(p, {argument}, {term});" for term in terms[-2::-1]]
    lines += [f"$T p = {terms[-1]};", *steps, f"return {result};"]
    body = textwrap.indent("\n".join(lines), "    ")
    return (
        f"//@ {name}_series: {element}\n// {series.meaning}\nINLINE $T {name}_series_$T($T x) {{\n{body}\n}}"
    )


def table_template(name: str, element: str, rows: list[list[Real]]) -> str:
    lines = []
    for row in rows:
        half = len(row) // 2
        halves = (
            "{" + ", ".join(literal(x, element) for x in part) + "}" for part in (row[:half], row[half:])
        )
        lines.append(
            textwrap.fill(
                "{" + ", ".join(halves) + "},", 110, initial_indent="    ", subsequent_indent="      "
            )
        )
    body = "\n".join(lines)
    declaration = f"static const $T {name}_table_$T[{len(rows)}][2]"
    return f"//@ {name}_table: {element}\n#if HAS_AVX512\n{declaration} = {{\n{body}\n}};\n#endif"


def templates() -> Iterator[str]:
    for element in PRECISION:
        for name, value in constants(element).items():
            yield f"//@ {name}: {element}\n#define {name}_$T splat_$T({literal(value, element)})"
        for name in all_series(element):
            yield series_template(name, element)
        size = table_size(element)
        yield table_template("exp", element, [[mp.power(2, mp.mpf(i) / size) for i in range(size)]])
        yield table_template("erf", element, erf_pieces(element))


if __name__ == "__main__":
    heading = "// Written by scripts/derive_coefficients.py. Change that script, and run it again."
    OUTPUT.write_text("\n\n".join([heading, *templates()]) + "\n", encoding="utf-8")
