"""Random expressions. All are exactly specified, so a result can be held to NumPy's bits.

Only whole numbers are summed, since any order of adding them gives the same. Nothing divides by a value that
may be zero, since the sign of a zero from a maximum is left open.
"""

from typing import NamedTuple


class Counter(NamedTuple):
    name: str
    stop: int  # it is never negative, and stays below this


class Expressions:
    def __init__(self, rng, length, rows, real):
        self.rng, self.length, self.rows, self.real = rng, length, rows, real
        self.counters = []
        self.items = []  # the variables of loops over arrays

    def pick(self, *choices):
        """One of these, or what it returns."""
        choice = self.rng.choice(choices)
        return choice() if callable(choice) else choice

    def counter(self, stop):
        fitting = [counter.name for counter in self.counters if counter.stop <= stop]
        if fitting:
            return self.rng.choice(fitting + fitting[-1:] * 2)
        if self.counters:
            return f"{self.rng.choice(self.counters).name} % {stop}"
        return str(self.rng.randrange(stop))

    def index(self, extent=None):
        extent = extent or self.length
        at = self.counter(extent)
        if self.rng.random() < 0.55:
            return at
        if self.rng.random() < 0.02:
            return self.pick(f"{at} + 1", f"{at} - 2 * {extent} // 3 * 2", "k0")  # these may raise
        return self.pick(
            f"{at} - 1",
            f"{at} - 1",
            f"{extent - 1} - {at}",
            f"({at} + {self.rng.randint(1, 3)}) % {extent}",
            f"min({at} + 1, {extent - 1})",
            f"max({at} - 2, 0)",
            f"{at} // 2",
            f"-1 - {at}",
            f"{self.pick('k0', 'k1')} % {extent}",
            f"order[{self.counter(self.length)}]" + f" % {extent}" * (extent != self.length),
            str(self.rng.randrange(-extent, extent)),
        )

    def element(self):
        return self.pick(
            lambda: f"{self.pick('x', 'y', 't')}[{self.index()}]",
            lambda: f"{self.pick('x', 'y', 't')}[{self.index()}]",
            lambda: f"m[{self.index(self.rows)}, {self.index()}]",
            lambda: f"m[{self.index(self.rows)}{self.pick(', ', ', ', '][')}{self.index()}]",
        )

    def number(self, depth=2):
        """A NumPy float, or seldom a Python one."""
        if depth <= 0 or self.rng.random() < 0.2:
            return self.pick(self.element, self.element, "f0", "f1", *self.items[-2:])

        def inner():
            return self.number(depth - 1)

        return self.pick(
            *[lambda: f"({inner()} {self.pick('+', '-', '*')} {inner()})"] * 4,
            *[lambda: f"({inner()} {self.pick('+', '-', '*')} {self.pick('0.5', '0.3', 's', '2')})"] * 3,
            lambda: f"({inner()} / (abs({inner()}) + 1))",
            lambda: f"{self.pick('min', 'max', 'np.maximum')}({inner()}, {inner()})",
            lambda: self.pick("np.sqrt(abs({}))", "np.floor({})", "(-{})", "abs({})").format(inner()),
            lambda: f"({inner()} if {self.condition(depth - 1)} else {inner()})",
            lambda: f"limited({inner()}, abs({inner()}))",
            lambda: f"({inner()} + {self.integer(0)} % 5)",
            self.reduction,
        )

    def reduction(self):
        cut, other = self.slices()
        if self.rng.random() < 0.05:
            return f"({self.vector(cut, other, 1)}).max()"  # raises if it is empty
        filled = self.pick(":{} + 1", "{}:").format(self.counter(self.length))
        return self.pick(
            f"whole[{cut}].sum()",
            f"(whole[{cut}] @ whole[{other}])",
            f"np.sum(whole[{cut}] * ({self.vector(other, cut, 0)} > 0))",
            f"{self.pick('x', 'y', 't')}[{filled}].max()",
            f"np.abs(m[{self.index(self.rows)}] - v).min()",
        )

    def integer(self, depth=2):
        """A Python int."""
        if depth <= 0 or self.rng.random() < 0.2:
            return self.pick("k0", "k1", "n", *(counter.name for counter in self.counters))

        def inner():
            return self.integer(depth - 1)

        constant = self.rng.randint(1, 9)
        return self.pick(
            *[lambda: f"({inner()} {self.pick(*'+-*&|^')} {self.pick(inner, inner, constant)})"] * 4,
            lambda: f"({inner()} {self.pick('//', '%', '>>', '<<')} {constant})",
            lambda: f"({inner()} {self.pick('//', '%')} {self.pick(-constant, f'({inner()} | 1)')})",
            lambda: f"{self.pick('min', 'max')}({inner()}, {inner()})",
            lambda: f"({inner()} if {self.condition(depth - 1)} else {constant})",
            lambda: f"int({self.pick(self.numpy_integer, f'q[{self.slices()[0]}].sum() % 1000')})",
            lambda: f"int({self.condition(0)})",
            lambda: f"len(x[{self.slices()[0]}])",
            lambda: f"int(np.argmax(np.abs(x[{self.counter(self.length)}:])))",
            lambda: self.pick(f"first_above(y, {self.number(0)})", f"bits_set({inner()} & 255)"),
        )

    def numpy_integer(self, depth=1):
        if depth <= 0:
            return self.pick("u", lambda: f"q[{self.index()}]", lambda: f"q[{self.index()}]")
        first, second = self.numpy_integer(depth - 1), self.numpy_integer(depth - 1)
        return self.pick(
            f"({first} {self.pick(*'+-*&|^')} {second})",
            f"({first} {self.pick('+', '*', '//', '%', '>>', '<<')} {self.rng.randint(1, 7)})",
            f"{self.pick('min', 'max')}({first}, {second})",
        )

    def condition(self, depth=1):
        if depth > 0 and self.rng.random() < 0.3:
            first, second = self.condition(depth - 1), self.condition(depth - 1)
            return self.pick(f"({first} and {second})", f"({first} or {second})", f"(not {first})")
        relation = self.pick("<", "<=", ">", ">=")
        return self.pick(
            *[lambda: f"{self.number(depth)} {relation} {self.pick(self.number(0), '0', '1.5')}"] * 4,
            lambda: f"-1 < {self.number(0)} < {self.number(0)}",
            lambda: f"{self.integer(depth)} {self.pick(relation, '==', '!=')} {self.integer(0)}",
            lambda: f"{self.integer(0)} % {self.rng.randint(2, 4)} == 0",
            lambda: f"{self.numpy_integer(0)} {relation} 50",
            lambda: f"({self.vector(*self.slices(), 0)} > 1).{self.pick('any', 'all')}()",
            "flag",
        )

    def slices(self):
        """Two slices of one length, unless the end of the array cuts one short."""
        at, end = self.counter(self.length), self.counter(self.length)
        return self.pick(
            *[(cut, cut) for cut in (f":{at}", f"{at}:", f"{at} + 1:", f"{at}:{end}", f"{at}::2", ":")],
            *[(cut, cut) for cut in (f"{at}:{at} + 3", f"starts[{at}]:starts[{at} + 1]", f"{at} - 2:")],
            (f"1:{at} + 1", f":{at}"),
            (f":{at}", f"1:{at} + 1"),
            (f":{at} + 1", f"{at}::-1"),
            (f"{at}:", f":{self.length} - {at}"),
            ("1:", ":-1"),
            (":-1", "1:"),
            (f":{at}", f":{end}") if self.rng.random() < 0.15 else (":k0 % 7", ":k0 % 7"),
        )

    def piece(self, cut):
        choices = [f"x[{cut}]", f"y[{cut}]", f"t[{cut}]", f"m[{self.index(self.rows)}, {cut}]"]
        return self.pick(*choices, *[f"m[{cut}, {self.index()}]"] * (self.rows == self.length))

    def vector(self, cut, other, depth=2):
        if depth <= 0 or self.rng.random() < 0.2:
            return self.pick(*[lambda: self.piece(self.pick(cut, other))] * 5, f"v[{cut}]")

        def inner():
            return self.vector(cut, other, depth - 1)

        return self.pick(
            *[lambda: f"({inner()} {self.pick(*'+-*')} {inner()})"] * 2,
            *[lambda: f"({inner()} {self.pick(*'+-*')} {self.pick(self.number(0), '0.5')})"] * 2,
            lambda: f"np.where({inner()} > 0, {inner()}, {self.pick(inner, '0.25')})",
            lambda: f"np.minimum({inner()}, {inner()})",
            lambda: self.pick("np.abs({})", "{}[::-1]").format(inner()),
        )
