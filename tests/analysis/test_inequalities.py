import itertools
import random

from workbench.analysis.inequalities import Linear, equal, is_refuted

X, Y, Z = map(Linear.of, (1, 2, 3))


def certain(*inequalities):
    return [((each,),) for each in inequalities]


def test_a_cycle_of_strict_orders_is_refuted():
    assert is_refuted(certain(Y - X - 1, Z - Y, X - Z))
    assert not is_refuted(certain(Y - X, Z - Y, X - Z))


def test_an_even_number_is_not_odd():
    assert is_refuted([(equal(X * 2, Y * 2 + 1),)])


def test_every_case_must_fail():
    outside = ((X - 5,), (-X - 5,))
    assert is_refuted([outside, *certain(X + 4, -X + 4)])
    assert not is_refuted([outside, *certain(X + 5, -X + 4)])


def test_what_has_a_solution_is_never_refuted():
    rng, refuted = random.Random(0), 0
    box = certain(*(side + 2 for symbol in (X, Y, Z) for side in (symbol, -symbol)))
    for _ in range(300):
        rows = [[rng.randint(-3, 3) for _ in range(4)] for _ in range(4)]
        if is_refuted(box + certain(*(X * a + Y * b + Z * c + d for a, b, c, d in rows))):
            refuted += 1
            points = itertools.product(range(-2, 3), repeat=3)
            assert not any(all(a * x + b * y + c * z + d >= 0 for a, b, c, d in rows) for x, y, z in points)
    assert refuted > 30
