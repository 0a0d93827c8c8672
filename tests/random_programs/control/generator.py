"""Writes random programs with control flow. Every loop ends, and a few programs raise."""

from tests.random_programs.control.expressions import Counter, Expressions
from tests.random_programs.control.programs import Block, Program

_LENGTHS = (2, 3, 5, 8, 9, 13, 16, 17, 24, 33, 50, 67)
#: Eager Python has to run them all.
_MOST_STEPS = 3000
_VARIABLES = ("f0", "f1", "k0", "k1", "u", "flag", "t", "v")


def generate(rng):
    length = rng.choice(_LENGTHS)
    rows = rng.choice((length, length, 1, 4, 7, 19))
    real = rng.choice(("float64", "float64", "float32"))
    integer = rng.choice(("int64", "int64", "int32", "uint8", "uint32"))
    opening = (
        f"f0 = {'0.0' if real == 'float64' and rng.random() < 0.5 else 'x[0]'}",
        "f1 = y[-1]",
        f"k0 = {rng.randrange(5)}",
        "k1 = n",
        "u = q[0]",
        "flag = False",
        f"t = {rng.choice(('np.zeros_like(x)', 'x * 2', 'y.copy()'))}",
        "v = x + y",
    )
    writer = _Statements(rng, length, rows, real)
    statements = [writer.loop(), *(writer.statement() for _ in range(rng.randrange(3)))]
    rng.shuffle(statements)
    results = tuple(name for name in _VARIABLES if rng.random() < 0.7)
    return Program(length, rows, real, integer, opening, tuple(statements), results)


class _Statements(Expressions):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.steps, self.loops, self.depth, self.names = 1, 0, 0, 0
        self.left = self.rng.choice((3, 5, 8, 12))  # statements, after which no more blocks are begun

    def name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def body(self, most=3):
        self.depth += 1
        statements = tuple(self.statement() for _ in range(self.rng.randint(1, most)))
        self.depth -= 1
        return statements

    def statement(self):
        self.left -= 1
        choices = [self.store] * 4 + [self.assignment] * 3 + [self.slice_store] * 2 + [self.array_step]
        if self.left > 0 and self.depth < 4:
            choices += [self.branch] * 2 + [self.exit] * (2 if self.loops else 0)
            choices += [self.loop] * (4 if self.steps * self.length <= _MOST_STEPS else 0)
        return self.pick(*choices)

    def assignment(self):
        return self.pick(
            *[lambda: f"{self.pick('f0', 'f1')} {self.pick('=', '+=', '-=')} {self.number()}"] * 3,
            lambda: f"f0, f1 = f1, {self.number(1)}",
            lambda: f"{self.pick('k0', 'k1')} = {self.integer()} {self.pick('& 1023', '% 97', '% 31 - 9')}",
            lambda: f"{self.pick('k0', 'k1')} += {self.pick('1', '-2', self.counter(self.length))}",
            lambda: f"u = {self.numpy_integer(2)}",
            lambda: f"flag = bool({self.condition()})",
        )

    def store(self):
        first, second = self.element(), self.element()
        return self.pick(
            *[lambda: f"{first} {self.pick('=', '=', '+=', '-=')} {self.number()}"] * 5,
            f"{first}, {second} = {second}, {first}",
            lambda: f"q[{self.index()}] {self.pick('=', '+=', '^=')} {self.numpy_integer()}",
        )

    def slice_store(self):
        cut, other = self.slices()
        target, assign = self.piece(cut), self.pick("=", "=", "+=", "-=")
        name, row = self.name("a"), self.index(self.rows)
        # NumPy reads its own writes when one array's slices have different steps.
        value = self.vector(cut, other) + (" * 1" if "::" in other and cut != other else "")
        return self.pick(
            *[f"{target} {assign} {value}"] * 4,
            lambda: f"{target} {assign} {self.number(1)}",
            lambda: f"{name} = {value} * 0.5\n{self.store()}\n{target} {assign} {name}",
            lambda: f"{name} = m[{row}]\n{name}[{self.index()}] = {self.number(1)}\nf1 = {name}[-1]",
            f"m[{row}:, {cut}] -= np.outer(m[{row}:, {self.index()}], x[{other}]) * 0.125",
        )

    def array_step(self):
        first, second = self.index(self.rows), self.index(self.rows)
        return self.pick(
            *[lambda: f"v = {self.vector(':', ':')} * 0.5 + v * 0.25"] * 2,
            "v = np.roll(v, 1) - t",
            "t, v = v, t",
            "t += v",
            "m[:, 1:] = 0.5 * (m[:, 1:] + m[:, :-1])",
            "v = m.max(axis=0) - v * 0.5",
            f"m[[{first}, {second}]] = m[[{second}, {first}]]",
            "y[:] = x[order]",
        )

    def branch(self):
        head = f"if {self.condition()}:"
        return Block(head, self.body(2), self.body(2) if self.rng.random() < 0.4 else ())

    def guarded_store(self):
        return Block(f"if {self.condition()}:", (self.pick(self.store, self.slice_store),))

    def exit(self):
        if self.rng.random() < 0.06:
            return f"assert {self.number(1)} < 7, 'too large'"
        before = (self.assignment(),) if self.rng.random() < 0.3 else ()
        if self.rng.random() < 0.06:
            return Block(f"if {self.number(1)} > 6:", (*before, "raise ValueError('out of range')"))
        way = self.pick("break", "break", "continue", "continue", "return RESULTS")
        return Block(f"if {self.condition()}:", (*before, way))

    def loop(self):
        outer = self.counters, self.items, self.steps
        head, counter, items = self.pick(*[self.counted] * 5, self.over_arrays, self.conditional)
        self.counters, self.items = self.counters + [counter] * bool(counter), self.items + items
        self.steps *= counter.stop if counter else self.length
        self.loops += 1
        body = list(self.body())
        # A short loop that no data decides is unrolled, and the other generator covers those.
        if self.depth == 0 and not any(isinstance(each, Block) for each in body) and self.rng.random() < 0.8:
            body.insert(self.rng.randint(0, len(body)), self.pick(self.exit, self.exit, self.guarded_store))
        self.loops -= 1
        self.counters, self.items, self.steps = outer
        return Block(head, tuple(body), (self.assignment(),) if self.rng.random() < 0.06 else ())

    def counted(self):
        stop = self.pick(self.length, self.length, self.rows)
        name, at, row = self.name("i"), self.counter(stop), self.counter(self.length)
        bounds = [f"{stop}"] * 3 + [f"1, {stop}", f"{stop - 1}, -1, -1", f"0, {stop}, {self.pick(2, 3)}"]
        bounds += [at, f"{at} + 1, {stop}", f"{at}, 0, -1"] * bool(self.counters) + [f"k0 % {stop}"]
        if stop == self.length:
            bounds += ["n", "len(x)", f"starts[{row}], starts[{row} + 1]", f"order[{row}]"]
        steps = self.pick(*["range({})"] * 7, "reversed(range({}))").format(self.pick(*bounds))
        return f"for {name} in {steps}:", Counter(name, stop), []

    def over_arrays(self):
        name, item, other = self.name("i"), self.name("e"), self.name("e")
        array = self.pick("x", "y", "whole", "x[::-1]", self.piece(self.slices()[0]))
        return self.pick(
            (f"for {item} in {array}:", None, [item]),
            (f"for {name}, {item} in enumerate({array}):", Counter(name, self.length), [item]),
            (f"for {item}, {other} in zip({array}, y):", None, [item, other]),
        )

    def conditional(self):
        name, stop = self.name("i"), self.length
        test, start, step = self.condition(), f"{name} = -1\nwhile", f"\n    {name} += 1"
        head = self.pick(
            f"{start} {name} < {stop - 1} and {test}:{step}",
            f"{start} {test} and {name} < {stop - 1}:{step}",
            f"{start} True:{step}\n    if {name} == {stop}:\n        break",
        )
        return head, Counter(name, stop), []
