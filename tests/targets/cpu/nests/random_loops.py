"""Random independent loops whose steps part ways: branches, inner loops, early exits and errors."""

import numpy as np

from tests.targets.cpu.nests.support import (
    add_to,
    at,
    buffers_of,
    cast,
    let,
    loop,
    op,
    private,
    side_by_side,
    variable,
    when,
)
from workbench.ir.nest import Break, Raise

COLUMNS = 6


class RandomLoop:
    """Its floats are whole numbers, so that a sum has the same bits in any order."""

    def __init__(self, seed):
        self.rng = rng = np.random.default_rng(seed)
        self.dtype = self.pick([np.int64, np.int64, np.float64, np.float32, np.int32, np.int16])
        self.rows = rows = self.pick([3, 8, 16, 21, 45, 70])
        order = self.pick("CF")
        self.arrays = [
            rng.integers(0, 9, (rows, COLUMNS)).astype(self.dtype, order=order),
            rng.integers(0, 9, rows).astype(self.dtype),
            np.zeros((rows, COLUMNS), self.dtype, order=self.pick("CF")),
            np.zeros(rows, bool),
            np.zeros(2, self.dtype),
            np.array([rng.integers(0, 3), rows - rng.integers(0, 3)]),
        ]
        self.buffers = self.table, self.line, self.out, self.flags, totals, ends = buffers_of(*self.arrays)
        self.own = private(COLUMNS, self.dtype)
        self.i, k, parallel = variable(), variable(), rng.random() < 0.3
        self.sums = {} if parallel else {variable(self.dtype): name for name in ("add", "maximum")}
        self.error_rate = self.pick([0, 0, 0.1])
        values = [variable(self.dtype) for _ in range(2)]
        body = [
            loop(k, COLUMNS, let(at(self.own, k), cast(k, self.dtype))),
            *(let(value, self.number([], [], 1)) for value in values),
            *self.block(values, [], 3, False),
            *(let(at(self.out, self.i, n), value) for n, value in enumerate(values)),
        ]
        start, stop = self.pick([(0, rows), (at(ends, 0), at(ends, 1))])
        step = self.pick([1, 1, 1, 2, -1])
        bounds = (start, stop) if step > 0 else (rows - 1, self.pick([-1, at(ends, 0)]))
        self.loop = side_by_side(self.i, bounds, *body, step=step, local=(self.own,), parallel=parallel)
        self.body = [
            *(let(total, 0) for total in self.sums),
            self.loop,
            *(let(at(totals, n), total) for n, total in enumerate(self.sums)),
        ]

    def pick(self, choices):
        return choices[self.rng.integers(len(choices))]

    def index(self, values, counters, extent):
        return self.pick(
            [
                lambda: int(self.rng.integers(extent)),
                lambda: op("remainder", op("add", self.i, 2), extent),
                lambda: op("remainder", cast(self.number(values, counters, 0), np.int64), extent),
                lambda: self.pick(counters) if counters and extent >= COLUMNS else 0,
            ]
        )()

    def number(self, values, counters, depth):
        def column():
            return self.index(values, counters, COLUMNS) if depth else int(self.rng.integers(COLUMNS))

        def inner():
            return self.number(values, counters, depth - 1)

        leaves = [
            lambda: at(self.line, self.i),
            lambda: at(self.table, self.i, column()),
            lambda: at(self.table, 1, column()),
            lambda: at(self.own, column()),
            lambda: cast(self.pick([self.i, *counters]), self.dtype),
            *[lambda: self.pick(values)] * (3 * bool(values)),
        ]
        others = [
            lambda: at(self.line, self.index(values, counters, self.rows)),
            lambda: op("remainder", op(self.pick(["add", "subtract", "multiply"]), inner(), inner()), 11),
            lambda: op("where", self.test(values, counters), inner(), inner()),
        ]
        return self.pick(leaves + 2 * others if depth else leaves)()

    def test(self, values, counters):
        return op(self.pick(["less", "equal"]), self.number(values, counters, 0), int(self.rng.integers(8)))

    def block(self, values, counters, depth, in_loop):
        values, block = list(values), []
        for _ in range(self.rng.integers(1, 4)):
            number, kind = self.number(values, counters, 1), self.rng.integers(10 if depth else 6)
            if self.rng.random() < self.error_rate:
                rare = op("bitwise_and", self.test(values, counters), self.test(values, counters))
                block.append(when(rare, Raise("ValueError", self.pick("abc"))))
            if in_loop and self.rng.random() < 0.3:
                block.append(when(self.test(values, counters), let(self.pick(values), number), Break()))
            if kind == 0:
                values.append(variable(self.dtype))
                block.append(let(values[-1], number))
            elif kind == 1 and self.sums:
                total = self.pick(list(self.sums))
                block.append(add_to(total, number, self.sums[total]))
            elif kind == 2:
                block.append(let(at(self.own, self.index(values, counters, COLUMNS)), number))
            elif kind == 3:
                block.append(let(at(self.out, self.i, self.index(values, counters, COLUMNS)), number))
                block.append(let(at(self.flags, self.i), self.test(values, counters)))
            elif kind < 6:
                block.append(let(self.pick(values), number))
            elif kind < 8:
                arms = [self.block(values, counters, depth - 1, in_loop) for _ in range(2)]
                block.append(when(self.test(values, counters), *arms[0], otherwise=self.pick([arms[1], ()])))
            else:
                k, ends = variable(), [self.index(values, counters, COLUMNS) for _ in range(2)]
                bounds = self.pick([(0, COLUMNS), (0, ends[1]), tuple(ends)])
                inner = self.block(values, [*counters, k], depth - 1, True)
                step = 1 if bounds[0] == 0 else self.pick([1, -1])
                block.append(loop(k, bounds, *inner, step=step))
        return block
