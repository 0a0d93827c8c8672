"""Random loops over integers, whose indices are often just inside or just outside their arrays."""

import random

import numpy as np

_EDGES = (2**63 - 1, -(2**63), 2**62, 2**61, -(2**61), 2**31, 2**32 - 1)


class _Writer:
    def __init__(self, seed):
        self.random, self.lines, self.counters = random.Random(seed), [], []
        self.is_wild = self.random.random() < 0.3  # with huge numbers

    def pick(self, *choices):
        return self.random.choice(choices)

    def name(self):
        return self.pick("p", "q", "r", "n", *self.counters, *self.counters)

    def number(self, depth=2):
        small = self.random.randint(-1, 4)
        if not depth or self.random.random() < 0.3:
            huge = self.is_wild and self.random.random() < 0.1
            return f"({self.pick(*_EDGES)})" if huge else self.pick(self.name(), self.name(), f"({small})")
        x, y, k = self.number(depth - 1), self.number(depth - 1), self.pick(1, 2, 3, 7, 8)
        if self.is_wild and self.random.random() < 0.2:
            factor = self.pick(2**64 - 59, 6364136223846793005, y)
            return f"(({x} * {factor} {self.pick(*'+-^|')} {y}) {self.mask()})"
        return self.pick(
            *(f"({x} + {small})", f"({x} - {k})", f"({x} + {y})", f"({x} - {y})", f"({x} * {small})"),
            *(f"({x} // {k})", f"({x} % {k})", f"({x} & {k})", f"({x} >> 1)", f"({x} * {self.name()} % 9)"),
            *(f"min({x}, {y})", f"max({x}, {y})", f"abs({x})", f"(-{x})", f"({x} % (abs({y}) + {small}))"),
            *(f"int(a[{self.index()}])", f"({x} if {self.test(0)} else {y})", f"(({x} + {y}) // 2)"),
            f"int(np.int8({x} & 127) + np.int8(100))",
        )

    def mask(self):
        return self.pick("& 255", f"& {2**64 - 1}", f"% {2**64}", f"% {2**32}", f"& {2**63}")

    def index(self):
        name = self.name()
        return self.pick(name, f"{name} - 1", f"{name} + 1", f"{name} % 8", f"min({name}, 7)", f"7 - {name}")

    def test(self, depth=1):
        if depth and self.random.random() < 0.4:
            one, other = self.test(depth - 1), self.test(depth - 1)
            return self.pick(f"({one} and {other})", f"({one} or {other})", f"not ({one} and {other})")
        compared = f"{self.name()} {self.pick('<', '<=', '>', '>=', '==', '!=')} {self.number(depth)}"
        return self.pick(compared, compared, f"0 <= {self.name()} < {self.pick(7, 8, 9)}", self.name())

    def block(self, depth):
        for _ in range(self.random.randint(1, 3)):
            self.statement(depth)

    def statement(self, depth, kind=None):
        def write(text, deeper=0):
            self.lines.append("    " * (depth + deeper) + text)

        variable = self.pick("p", "q", "r")
        kind = kind or self.pick(
            "set", "step", "step", "store", "store", *["if", "if", "for", "while", "exit"] * (depth < 4)
        )
        if kind == "set":
            write(f"{variable} = {self.number()}")
        elif kind == "step":
            write(f"{variable} {self.pick('+=', '-=')} {self.pick(1, 1, 2, self.name())}")
        elif kind == "store":
            write(f"b[{self.pick(self.index(), self.index(), self.number(1))}] += {self.name()} % 5 + 1")
        elif kind in ("if", "exit"):
            write(f"if {self.test()}:")
            if kind == "exit" and self.counters:
                write(self.pick("break", "continue", "return p, q, r"), 1)
                return
            self.block(depth + 1)
            if self.random.random() < 0.5:
                write("else:")
                self.block(depth + 1)
        else:
            counter = f"i{len(self.lines)}"
            if kind == "while":
                write(f"{counter} = {self.pick(0, 1)}")
                write(f"while {counter} < {self.pick(6, 7, 8)} and {self.test()}:")
                write(f"{counter} += 1", 1)
            else:
                low, high = (
                    self.pick(0, 1, -1, f"max({self.number(1)}, -9)"),
                    self.pick(7, 8, "n", f"min({self.number(1)}, 9)"),
                )
                bounds = self.pick(
                    f"{low}, {high}",
                    f"{low}, {high}",
                    f"{high}, {low}, -1",
                    f"{low}, {high}, 3",
                    f"{high}, {low}, -2",
                )
                write(f"for {counter} in range({bounds}):")
            self.counters.append(counter)
            self.block(depth + 1)
            self.counters.pop()


def integer_program(seed):
    """The text of `f(a, b)`."""
    writer = _Writer(seed)
    first = [writer.pick(0, 0, 1, 7, f"int(a[{place}])") for place in (1, 2, 3)]
    writer.lines += ["def f(a, b):", f"    n, p, q, r = int(a[0]), {', '.join(map(str, first))}"]
    writer.statement(1, writer.pick("for", "while"))
    writer.block(1)
    return "\n".join([*writer.lines, "    return p, q, r", ""])


def integer_arguments(rng):
    a = rng.integers(rng.choice([-3, 0, 0]), rng.choice([4, 8, 10]), 8)
    if rng.random() < 0.2:
        a[rng.integers(1, 8)] = rng.choice(_EDGES)
    return a, np.zeros(8, np.int64)
