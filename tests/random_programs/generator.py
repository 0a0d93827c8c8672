"""Writes random programs. `generate` takes any `random.Random`, so a seed or Hypothesis can drive it.

Each statement is run as it is written, so later ones are chosen to fit the shapes and dtypes so far, and one
that NumPy rejects is dropped. A few extents recur throughout a program, as they do in real ones.
"""

import math
from contextlib import suppress

import numpy as np
from hypothesis import strategies as st

from tests.random_programs.oracle import Invalid, Oracle
from tests.random_programs.programs import CONTENTS, LAYOUTS, Array, Loop, Program, Statement
from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES, dtype_named, kind_of

_DTYPES = [dtype.name for dtype in SHORT_NAMES]
_EXTENTS = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 7, 8, 8, 9, 10, 12, 15, 16, 17, 24, 31, 32, 33, 48, 64, 67)
_LONG_EXTENTS = (100, 129, 257, 512, 700, 1031, 2100, 4099, 20_001)
_MATRIX_EXTENTS = (1, 5, 6, 7, 13, 16, 17, 24, 31, 32, 33, 48, 64, 65, 100, 137)
_MOST_ELEMENTS = 25_000


def _table(rule, templates, detail=None):
    return [(template, rule, detail) for template in templates.split(";")]


def _calls(names, arity=1):
    operands = ", ".join(f"{{{position}}}" for position in range(arity))
    return ";".join(f"np.{name}({operands})" for name in names.split())


_ARITHMETIC = _table("monotonic", "{0} + {1};{0} - {1};{0} * {1}")
_COMPARISONS = _table("monotonic", "{0} < {1};{0} >= {1};{0} > {1}") + _table(
    "jumping", "{0} == {1};{0} != {1}"
)
_EXTREMES = _table("extreme", _calls("maximum minimum", 2))
_UNARY = {
    "f": [
        *_table(
            "monotonic", "-{0};abs({0});{0} * {0};np.sqrt(abs({0}));" + _calls("sqrt floor ceil rint trunc")
        ),
        *_table("monotonic", _calls("isnan isfinite square sign")),
        *_table("extreme", "np.maximum({0}, 0);np.clip({0}, -1, 2)"),
        *_table("bitwise", "np.signbit({0})"),
        *_table(
            "transcendental",
            _calls("exp exp tanh tanh log log1p expm1 exp2 log2 arctan cosh cbrt"),
            "monotonic",
        ),
        *_table("transcendental", _calls("sin cos"), "slope"),
    ],
    "i": _table(
        "jumping", "-{0};abs({0});~{0};np.sign({0});{0} ** 2;{0} // 3;{0} % 5;{0} >> 1;np.clip({0}, 1, 6)"
    ),
    "b": _table("jumping", "~{0};np.logical_not({0})"),
}
_BINARY = {
    "f": [
        *_ARITHMETIC * 6,
        *_table("monotonic", "{0} / {1}") * 3,
        *_COMPARISONS,
        *_EXTREMES,
        *_table("extreme", _calls("fmax fmin", 2)),
        *_table("bitwise", "np.copysign({0}, {1})"),
        *_table("jumping", "{0} % {1};{0} // {1}"),
        *_table("transcendental", _calls("hypot arctan2", 2)),
    ],
    "i": [
        *_ARITHMETIC * 3,
        *_COMPARISONS,
        *_EXTREMES,
        *_table(
            "jumping", "{0} // {1};{0} % {1};{0} & {1};{0} | {1};{0} ^ {1};{0} << {1};{0} >> {1};{0} / {1}"
        ),
    ],
    "b": _table("jumping", "{0} & {1};{0} | {1};{0} ^ {1};{0} + {1};{0} * {1};{0} == {1}"),
}
_REDUCTIONS = {
    "summing": ["sum"] * 7 + ["mean"] * 2,
    "extremum": ["max", "max", "min"],
    "counting": ["argmax", "argmin", "any", "all"],
    "multiplying": ["prod"],
    "variance": ["var"],
}


def generate(rng, most_steps=12):
    return _Generator(rng).program(rng.randint(1, most_steps))


def programs(most_steps=12):
    """A Hypothesis strategy."""
    return st.randoms(use_true_random=True).map(lambda rng: generate(rng, most_steps))


def _spelled(dtype):
    name = np.dtype(dtype).name
    return f"np.{name}" if hasattr(np, name) else f"ml_dtypes.{name}"


class _Generator:
    def __init__(self, rng):
        self.rng = rng
        self.extents = [rng.choice(_EXTENTS) for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.25:
            self.extents.append(rng.choice(_LONG_EXTENTS))
        if rng.random() < 0.03:
            self.extents.append(0)
        self.dtype = rng.choice(["float32"] * 10 + ["float64"] * 6 + ["int32", "int64"] * 2 + _DTYPES)
        self.contents = rng.choice(CONTENTS[:1] + CONTENTS)
        self.arguments, self.statements, self.names, self.count = {}, [], [], 0
        self.oracle = Oracle(Program({}, (), ()))
        self.in_loop = False
        weights = {
            self.unary: 3, self.binary: 8, self.with_scalar: 3, self.cast: 1.5, self.where: 1.5,
            self.view: 5, self.rearrange: 3, self.gather: 1.5, self.reduce: 3, self.normalize: 3,
            self.scan: 0.7, self.product: 1.5, self.softmax: 0.8, self.cancel: 0.7,
            self.stencil: 1.5, self.create: 1, self.write: 4, self.scatter: 1, self.loop: 1.5,
            self.network: 1.2, self.filters: 1, self.turn: 0.6, self.assemble: 1.5, self.convolve: 0.4,
        }  # fmt: skip
        # Each program favours a few kinds of step, so that they meet each other more often.
        self.moves = list(weights)
        self.weights = [weight * rng.choice((0.1, 1, 1, 4)) for weight in weights.values()]

    def program(self, steps):
        self.argument(self.shape())
        for _ in range(steps):
            self.move()
        used = {name for s in self.flattened() for name in s.operands}
        loose = [name for name in self.names if name not in used and name not in self.arguments]
        results = [*loose[-4:], *(self.pick() for _ in range(self.rng.choice((0, 0, 1, 2))))]
        return Program(self.arguments, tuple(self.statements), tuple(results or self.names[-1:]))

    def move(self):
        for _ in range(5):
            with suppress(Invalid):
                return self.rng.choices(self.moves, self.weights)[0]()
        return None

    def flattened(self):
        return [s for outer in self.statements for s in (outer.body if isinstance(outer, Loop) else [outer])]

    # Values

    def chance(self, probability):
        return self.rng.random() < probability

    def shape(self):
        shape = [
            self.rng.choice(self.extents) for _ in range(self.rng.choice((0, *[1, 2, 2, 2, 3] * 4, 4, 4)))
        ]
        while math.prod(shape) > _MOST_ELEMENTS:
            shape[self.rng.randrange(len(shape))] = self.rng.choice((1, 2, 3))
        return tuple(shape)

    def argument(self, shape, dtype=None):
        rng = self.rng
        if math.prod(shape) > _MOST_ELEMENTS:
            raise Invalid("too large")
        dtype = dtype or (self.dtype if self.chance(0.85) else rng.choice(_DTYPES))
        layout = "c" if self.chance(0.65) else rng.choice(LAYOUTS)
        name = self.given(Array(tuple(shape), dtype, layout, self.contents, rng.randrange(1000)))
        self.names.append(name)
        return name

    def given(self, argument):
        name = f"a{len(self.arguments)}"
        self.arguments[name] = argument
        self.oracle.values[name] = argument.make() if isinstance(argument, Array) else argument
        return name

    def pick(self, fits=lambda value: True):
        """A value so far, most often a recent one."""
        names = [name for name in self.names if fits(self[name])]
        if not names:
            raise Invalid("nothing fits")
        return names[-1] if self.chance(0.45) else self.rng.choice(names)

    def pick_array(self, rank=1):
        return self.pick(lambda value: value.ndim >= rank)

    def partner(self, shape, dtype=None, *, within=False):
        """A value that broadcasts with `shape`, or `within` it."""

        def fits(value):
            pairs = zip(value.shape[::-1], shape[::-1], strict=False)
            broadcasts = all(a in (1, b) or (b == 1 and not within) for a, b in pairs)
            return (
                broadcasts and not (within and value.ndim > len(shape)) and dtype in (None, value.dtype.name)
            )

        names = [name for name in self.names if fits(self[name])]
        if names and self.chance(0.7):
            return self.rng.choice(names)
        kept = shape[self.rng.choice((0, 0, self.rng.randint(0, len(shape)))) :]
        return self.argument([1 if self.chance(0.15) else n for n in kept], dtype)

    def __getitem__(self, name):
        return self.oracle.values[name]

    def kind(self, name):
        return kind_of(self[name].dtype).replace("u", "i")

    def emit(self, template, rule, *operands, detail=None, target=""):
        if target == "":
            target, self.count = f"v{self.count}", self.count + 1
        statement = Statement(target, template, operands, rule, detail)
        self.oracle.run(statement)
        self.statements.append(statement)
        if target and target not in self.names:
            self.names.append(target)
        return target

    def apply(self, table, *operands):
        template, rule, detail = self.rng.choice(table)
        return self.emit(template, rule, *operands, detail=detail)

    def axis(self, name):
        return self.rng.randrange(self[name].ndim)

    # Elementwise

    def unary(self):
        x = self.pick()
        return self.apply(_UNARY[self.kind(x)], x)

    def binary(self):
        x = self.pick()
        operands = self.rng.sample([x, self.partner(self[x].shape)], 2)
        return self.apply(_BINARY["f" if "f" in map(self.kind, operands) else self.kind(x)], *operands)

    def with_scalar(self):
        x, rng = self.pick(), self.rng
        number = rng.choice(
            (0, 1, 2, 3, 7) if self.kind(x) != "f" else (0, 1, 2, 0.5, -0.25, 0.3, -0.0, 1e-3)
        )
        template = rng.choice(["{0} + {1}", "{1} - {0}", "{0} * {1}", "{0} > {1}", "{0} / {1}", "{1} / {0}"])
        if self.chance(0.2):
            return self.emit(template, "monotonic", x, self.given(number))
        return self.emit(template.replace("{1}", repr(number)), "monotonic", x)

    def cast(self):
        x = self.pick()
        if self.chance(0.1) and self.kind(x) != "b" and self[x].ndim:
            return self.emit(f"{{0}}.view(np.uint{8 * self[x].itemsize}) + 1", "bitwise", x)
        dtype = self.dtype if self.chance(0.3) else self.rng.choice(_DTYPES)
        return self.emit(f"{{0}}.astype({_spelled(dtype)})", "cast", x)

    def mask(self, shape):
        x = self.partner(shape, within=True)
        return x if self.kind(x) == "b" else self.emit("{0} > 0", "monotonic", x)

    def where(self):
        x = self.pick()
        shape = self[x].shape
        return self.emit("np.where({0}, {1}, {2})", "select", self.mask(shape), x, self.partner(shape))

    def create(self):
        x, rng = self.pick(), self.rng
        shape, dtype = self[x].shape, _spelled(self.dtype)
        length = shape[-1] if shape else 3
        templates = [
            f"np.zeros({shape}, {dtype})",
            f"np.full({self.shape()}, 2, {dtype})",
            "np.ones_like({0})",
            f"np.arange({length})",
            f"np.arange({length}, dtype=np.int32)[:, None]",
            f"np.eye({min(length, 70)}, dtype={dtype})",
        ]
        return self.emit(rng.choice(templates), "exact", x)

    # Moving data

    def slice(self, extent, length=None):
        rng = self.rng
        if length is None:
            if self.chance(0.4):
                return ":"
            length = rng.choice((extent, extent - 1, extent - 2, extent // 2, rng.randint(1, extent + 1)))
            length = max(min(length, extent), min(extent, 1))
        if length == 0:
            return ":0"
        step = rng.choice([s for s in (1, 1, 1, 1, 2, 2, 3, 5) if (length - 1) * s < extent])
        span = (length - 1) * step + 1
        start = rng.choice((0, extent - span, rng.randint(0, extent - span)))
        if self.chance(0.15):
            return f"{start + span - 1}:{start - 1 if start else ''}:{-step}"
        stop = "" if start + span == extent else start + span
        return f"{start or ''}:{stop}" + (f":{step}" if step > 1 else "")

    def subscript(self, shape):
        def one(extent):
            if extent and self.chance(0.4 if self.in_loop else 0.15):
                moving = f"(step + {self.rng.randrange(2)}) % {extent}" if extent < 12 else "step"
                return (
                    moving if self.in_loop and self.chance(0.7) else str(self.rng.randrange(-extent, extent))
                )
            return self.slice(extent)

        return ", ".join(map(one, shape)) or "..."

    def reshaped(self, shape):
        factors = []
        for extent in shape:
            divisors = [d for d in (2, 3, 4, 5, 8) if extent % d == 0 and extent > d]
            divisor = self.rng.choice(divisors) if divisors and self.chance(0.6) else None
            factors += self.rng.sample([divisor, extent // divisor], 2) if divisor else [extent]
        if self.chance(0.3):
            self.rng.shuffle(factors)
        merged = []
        for factor in factors:
            merged.append(factor * merged.pop() if merged and self.chance(0.4) else factor)
        return tuple(merged)

    def view(self):
        x, rng = self.pick_array(), self.rng
        shape = self[x].shape
        order = tuple(rng.sample(range(len(shape)), len(shape)))
        templates = [
            *[f"{{0}}[{self.subscript(shape)}]"] * 5,
            *[f"{{0}}.reshape({self.reshaped(shape)})"] * 4,
            *[f"{{0}}.transpose({order})", "{0}.T"] * 2,
            f"np.expand_dims({{0}}, {rng.randint(0, len(shape))})",
            f"np.flip({{0}}, {self.axis(x)})",
            f"np.broadcast_to({{0}}, {(rng.choice((2, 3, 5)), *shape)})",
            "{0}.ravel()",
            "{0}.diagonal()",
        ]
        return self.emit(rng.choice(templates), "moving", x)

    def rearrange(self):
        x, rng = self.pick_array(), self.rng
        axis, value = self.axis(x), self[x]
        if self.chance(0.35):
            alike = [n for n in self.names if (self[n].shape, self[n].dtype) == (value.shape, value.dtype)]
            parts = [x, *(rng.choice(alike) for _ in range(rng.randint(1, 3)))]
            listed = ", ".join(f"{{{position}}}" for position in range(len(parts)))
            join = rng.choice(
                [f"concatenate([{listed}], {axis})"] * 2 + [f"stack([{listed}], {-axis % 2 - 1})"]
            )
            return self.emit(f"np.{join}", "moving", *parts)
        widths = tuple((rng.choice((0, 1, 1, 2, 5)), rng.choice((0, 1, 1, 3))) for _ in value.shape)
        templates = [
            *[f"np.pad({{0}}, {widths})", f"np.roll({{0}}, {rng.choice((-1, 1, 2, -5, 11))}, {axis})"] * 3,
            f"np.pad({{0}}, {widths}, mode={rng.choice(('edge', 'wrap', 'reflect', 'symmetric'))!r})",
            f"np.roll({{0}}, {rng.randint(-9, 9)})",
            f"np.repeat({{0}}, {rng.randint(2, 3)}, {axis})",
            f"np.tile({{0}}, {rng.choice((2, (2, 1), (1, 3)))})",
            f"np.{rng.choice(('tril', 'triu'))}({{0}}, {rng.randint(-1, 1)})",
            *["{0}.copy()"] * 2,
        ]
        return self.emit(rng.choice(templates), "moving", x)

    def indices(self, extent, shape=None):
        if not extent:
            raise Invalid("nothing to index")
        if shape is not None and len(shape) == 1 and self.chance(0.2):  # known without data, with repeats
            repeats = -(-shape[0] // extent) + self.rng.randrange(2)
            return self.emit(f"np.repeat(np.arange({extent}), {max(repeats, 1)})[:{shape[0]}]", "exact")
        if shape is None and self.chance(0.4) and "i" in map(self.kind, self.names):
            source = self.pick(lambda value: value.ndim and value.dtype.kind in "iu")
        else:
            source = self.argument(self.shape()[:2] or (1,) if shape is None else shape, "int64")
        return self.emit(f"{{0}} % {extent}" + self.rng.choice(("", "", f" - {extent}")), "jumping", source)

    def gather(self):
        x = self.pick_array()
        axis, shape = self.axis(x), self[x].shape
        if self.chance(0.25):
            along = self.indices(shape[axis], (*shape[:axis], self.rng.choice((1, 3)), *shape[axis + 1 :]))
            return self.emit(f"np.take_along_axis({{0}}, {{1}}, {axis})", "moving", x, along, detail=1)
        first = self.indices(shape[axis])
        if self[x].size * self[first].size > 100 * _MOST_ELEMENTS:
            raise Invalid("too large")
        if axis + 1 < len(shape) and self.chance(0.3):
            second = self.indices(shape[axis + 1], self[first].shape[-1:])
            return self.emit(f"{{0}}[{':, ' * axis}{{1}}, {{2}}]", "moving", x, first, second, detail=1)
        return self.emit(f"{{0}}[{':, ' * axis}{{1}}]", "moving", x, first, detail=1)

    def stencil(self):
        x = self.pick_array()
        shape = self[x].shape
        lengths = [max(n - self.rng.choice((0, 1, 2, 2, n // 2)), min(n, 1)) for n in shape]
        total = None
        for _ in range(self.rng.randint(2, 4)):
            part = self.emit(f"{{0}}[{', '.join(map(self.slice, shape, lengths))}]", "moving", x)
            total = self.apply(_ARITHMETIC, total, part) if total else part
        if self.chance(0.5):
            self.assign(x, f"{{0}}[{', '.join(map(self.slice, shape, lengths))}]", total)
        return total

    def filters(self):
        """Stencils of stencils on a grid that is wide enough for tiles with halos."""
        rng = self.rng
        x = self.argument((*rng.choice([(), (), (3,), (6,)]), rng.randint(7, 45), rng.randint(18, 150)))
        for _ in range(rng.randint(2, 3)):
            shape, is_periodic, total = self[x].shape, self.chance(0.25), None
            if self.chance(0.2):
                x = self.emit(f"np.pad({{0}}, 1, mode={rng.choice(('constant', 'edge'))!r})", "moving", x)
                shape = self[x].shape
            margins = [min(rng.choice((0, 1, 2, 2)), n - 1) for n in shape]
            for _ in range(rng.randint(2, 5)):
                starts = [rng.randint(0, margin) for margin in margins]
                window = ", ".join(f"{s}:{s + n - m}" for s, n, m in zip(starts, shape, margins, strict=True))
                rolled = f"np.roll({{0}}, {rng.choice((-1, 0, 1))}, {self.axis(x)})"
                part = self.emit(rolled if is_periodic else f"{{0}}[{window}]", "moving", x)
                total = self.apply(_ARITHMETIC, total, part) if total else part
            x = self.apply(_UNARY[self.kind(total)], total) if self.chance(0.4) else total
        return x

    def turn(self):
        """A transposition of several vectors each way, and often a small part of the result."""
        rows, columns = (self.rng.randint(16, 90) for _ in range(2))
        leading = self.rng.choice([(), (), (3,)])
        turned = self.emit("{0}.mT", "moving", self.argument((*leading, columns, rows)))
        x = self.apply(_ARITHMETIC, self.partner(self[turned].shape, within=True), turned)
        if self.chance(0.5):
            return x
        part = self.emit(f"{{0}}[..., {self.slice(rows, rows // 3)}, {self.slice(columns)}]", "moving", x)
        return self.apply(_ARITHMETIC, part, self.emit("{0}[..., ::-1]", "moving", part))

    def assemble(self):
        """An array that is put together from parts, and then only computed with."""
        x, rng = self.pick_array(), self.rng
        shape, dtype, axis = self[x].shape, self[x].dtype.name, self.axis(x)
        if self.chance(0.5):
            parts = [self.apply(_ARITHMETIC, x, self.partner(shape, dtype, within=True)) for _ in range(2)]
            join = rng.choice(
                [f"concatenate([{{0}}, {{1}}, {{2}}], {axis})", f"stack([{{0}}, {{1}}, {{2}}], {axis})"]
            )
            whole = self.emit(f"np.{join}", "moving", *rng.sample([x, *parts], 3))
        else:
            whole = self.emit(*rng.choice([("np.zeros_like({0})", "exact"), ("{0}.copy()", "moving")]), x)
            for _ in range(rng.randint(1, 2)):
                spans = [rng.choice((":", "1:-1", "1:", ":-1", "0", "-1")) for _ in shape]
                part = f"{{0}}[{', '.join(spans)}]"
                self.assign(whole, part, self.source_for(whole, part))
        for _ in range(rng.randint(1, 3)):
            self.names.remove(whole)  # so that nothing else needs it in one piece
            shape = self[whole].shape
            if self.chance(0.55) or not shape:
                whole = self.apply(_ARITHMETIC, whole, self.partner(shape, within=True))
            elif self.chance(0.3):
                whole = self.reduce(whole, rng.choice(("sum", "max")))
            else:
                spans = ", ".join(rng.choice((":", ":", "1:", ":-1", "0")) for _ in shape)
                view = rng.choice([f"{{0}}[{spans}]", "{0}.T", f"{{0}}.reshape({self.reshaped(shape)})"])
                whole = self.emit(view, "moving", whole)
        return whole

    # Reductions and products

    def convolve(self):
        """The patches of a padded image, as one operand of a product."""
        rng, side, step = self.rng, self.rng.choice((2, 3)), self.rng.choice((1, 1, 2, 3))
        x = self.argument((rng.randint(2, 5), rng.randint(4, 12), rng.randint(6, 70)), "float32")
        mode = rng.choice(("constant", "constant", "edge", "wrap"))
        x = self.emit(f"np.pad({{0}}, ((0, 0), (1, 1), (1, {rng.randint(0, 2)})), {mode!r})", "moving", x)
        windows = (
            f"np.lib.stride_tricks.sliding_window_view({{0}}, {(side, side)}, (1, 2))[:, ::{step}, ::{step}]"
        )
        depth = len(self[x]) * side * side
        patches = self.emit(f"{windows}.transpose(0, 3, 4, 1, 2).reshape({depth}, -1)", "moving", x)
        weights = self.argument((rng.choice((5, 16, 33)), depth), "float32")
        if self.chance(0.5):
            return self.emit("{0} @ {1}", "product", weights, patches)
        return self.emit("{0} @ {1}.mT", "product", self.emit("{0}.T", "moving", patches), weights)

    def reduce(self, x=None, name=None, axis="any", keepdims=None):
        x, rng = x or self.pick_array(), self.rng
        name = name or rng.choice([name for names in _REDUCTIONS.values() for name in names])
        if axis == "any":
            several = tuple(sorted(rng.sample(range(self[x].ndim), rng.randint(1, self[x].ndim))))
            axis = rng.choice((-1, -1, 0, self.axis(x), None, several))
        if name == "var" and self[x].dtype in NARROW_FLOATS:
            raise Invalid("NumPy rounds its steps to the narrow type")
        keepdims = self.chance(0.4) if keepdims is None else keepdims
        rule = next(rule for rule, names in _REDUCTIONS.items() if name in names)
        template = f"{{0}}.{name}({axis}{', keepdims=True' * keepdims})"
        return self.emit(template, rule, x, detail={"name": name, "axis": axis, "scan": False})

    def normalize(self):
        x = self.pick_array()
        statistic = self.reduce(x, self.rng.choice(("sum", "sum", "mean", "max")), keepdims=self.chance(0.85))
        return self.apply(_ARITHMETIC, x, statistic)

    def cancel(self):
        """Exactly zero if every use of a value sees the same bits, however uncertain those are."""
        x = self.pick_array()
        axis = self.rng.choice((-1, 0, None))
        template = f"({{0}} - {{0}}.max({axis}, keepdims=True)).max({axis})"
        return self.emit(template, "cancelling", x, detail={"axis": axis, "scan": False})

    def scan(self):
        x = self.pick_array()
        name, rule = self.rng.choice([("cumsum", "summing")] * 4 + [("cumprod", "multiplying")])
        axis = self.axis(x)
        return self.emit(f"{{0}}.{name}({axis})", rule, x, detail={"name": name, "axis": axis, "scan": True})

    def product(self, x=None):
        x, rng = x or self.pick_array(), self.rng
        shape, columns = self[x].shape, min(rng.choice(self.extents), 129)
        if not shape:
            raise Invalid("a scalar is no factor")
        if self[x].size * max(columns, shape[-2] if len(shape) > 1 else 1) > 20 * _MOST_ELEMENTS:
            raise Invalid("too slow in higher precision")
        if len(shape) > 1 and self.chance(0.25):
            return self.emit("{0} @ {1}.mT", "product", x, self.partner(shape, within=True))
        fitting = [n for n in self.names if self[n].shape[-2:][:1] == shape[-1:] and self[n].size < 5000]
        if fitting and self.chance(0.4):
            return self.emit("{0} @ {1}", "product", x, rng.choice(fitting))
        right = rng.choice([(shape[-1], columns)] * 3 + [(*shape[:-2], shape[-1], columns), shape[-1:]])
        return self.emit("{0} @ {1}", "product", x, self.argument(right))

    def softmax(self):
        scores = self.pick(lambda value: value.ndim and kind_of(value.dtype) == "f")
        if self.chance(0.5):
            scores = self.product(scores)
        weights = self.softmax_of(scores, self.rng.choice((-1, -1, -1, 0)))
        return self.product(weights) if self.chance(0.5) else weights

    def softmax_of(self, scores, axis):
        shape = self[scores].shape
        if self.chance(0.4):
            is_causal = len(shape) > 1 and self.chance(0.5)
            causal = f"np.arange({shape[-2]})[:, None] >= np.arange({shape[-1]})" if is_causal else None
            mask = self.emit(causal, "exact") if causal else self.mask(shape)
            scores = self.emit("np.where({0}, {1}, -np.inf)", "monotonic", mask, scores)
        shifted = self.emit("{0} - {1}", "monotonic", scores, self.reduce(scores, "max", axis, True))
        weights = self.emit("np.exp({0})", "transcendental", shifted, detail="monotonic")
        return self.emit("{0} / {1}", "monotonic", weights, self.reduce(weights, "sum", axis, True))

    def network(self):
        """Layers with products large enough for register tiles: dense, normalized or attending."""
        rng = self.rng
        dtype = self.dtype if kind_of(dtype_named(self.dtype)) == "f" else "float32"
        rows, depth, columns = (rng.choice(_MATRIX_EXTENTS) for _ in range(3))
        batch = rng.choice([(), (), (2,), (3,), (2, 2)]) if max(rows, depth, columns) < 50 else ()
        x = self.argument((*batch, rows, depth), dtype)
        for _ in range(rng.randint(1, 2)):
            if self.chance(0.4):
                x = self.apply(_ARITHMETIC, x, self.reduce(x, rng.choice(("mean", "max")), -1, True))
            transposed, leading = self.chance(0.4), batch * self.chance(0.6)
            right = self.argument((*leading, *(self[x].shape[-1], columns)[:: 1 - 2 * transposed]), dtype)
            x = self.emit("{0} @ {1}.mT" if transposed else "{0} @ {1}", "product", x, right)
            if self.chance(0.5):
                x = self.apply(_ARITHMETIC, x, self.partner(self[x].shape, dtype, within=True))
            if self.chance(0.4):
                x = self.softmax_of(self.emit("{0} * 0.125", "monotonic", x), -1)
                values = self.argument((*leading, columns, rng.choice(_MATRIX_EXTENTS)), dtype)
                x = self.emit("{0} @ {1}", "product", x, values)
            elif self.chance(0.5):
                x = self.emit("np.maximum({0}, 0)", "extreme", x)
            columns = rng.choice(_MATRIX_EXTENTS)
        return x

    # Writes

    def writable(self):
        return self.pick(lambda value: isinstance(value, np.ndarray) and value.ndim and value.flags.writeable)

    def assign(self, target, part, value, *indices):
        symbol = self.rng.choice(("", "", "", "+", "-", "*"))
        combine = symbol and (f"{{0}} {symbol} {{1}}", "monotonic")
        template = f"{part} {symbol}= {{1}}"
        self.emit(template, "write", target, value, *indices, detail=(part, combine), target=None)

    def part_of(self, target, part, *indices):
        scope = {"x": self[target], "i": indices and self[indices[0]], "step": 0}
        try:
            return eval(part.format("x", "", "i"), scope)
        except IndexError as error:
            raise Invalid(str(error)) from error

    def source_for(self, target, part, *indices):
        """Something to write into a part of `target`: often another part of `target`."""
        shape, whole = self.part_of(target, part, *indices).shape, self[target].shape
        if self.chance(0.1):
            return self.given(self.rng.choice((0, 1, 3)))
        if len(shape) == len(whole) and all(map(int.__le__, shape, whole)) and self.chance(0.4):
            other = self.emit(f"{{0}}[{', '.join(map(self.slice, whole, shape))}]", "moving", target)
            return (
                self.apply(_ARITHMETIC, other, self.partner(shape, within=True))
                if self.chance(0.5)
                else other
            )
        return self.partner(shape, within=True)

    def write(self):
        target = self.writable()
        for _ in range(self.rng.choice((1, 1, 2, 3))):
            part = f"{{0}}[{self.subscript(self[target].shape) if self.chance(0.8) else '...'}]"
            self.assign(target, part, self.source_for(target, part))

    def scatter(self):
        target = self.writable()
        shape, axis = self[target].shape, self.axis(target)
        if self.chance(0.3):
            mask = self.emit("{0} > 0", "monotonic", self.partner(shape, within=True))
            if not self[mask].ndim:
                raise Invalid("a single bool is no mask")
            return self.assign(target, "{0}[{2}]", self.given(self.rng.choice((0, 2))), mask)
        index = self.indices(shape[axis], (min(self.rng.choice(self.extents), 70),))
        part = f"{{0}}[{':, ' * axis}{{2}}]"
        source = self.source_for(target, part, index)
        # Which of several values for one element NumPy keeps depends on their layout.
        return self.assign(target, part, self.emit("np.array({0}, order='C')", "moving", source), index)

    def loop(self):
        if self.in_loop:
            raise Invalid("loops do not nest")
        before, names, carried = self.statements, list(self.names), self.pick()
        self.statements, self.in_loop, self.oracle.step = [], True, 0
        like = self[carried]

        def is_alike(value):
            return (value.shape, value.dtype) == (like.shape, like.dtype)

        with suppress(Invalid):
            if like.ndim and self.chance(0.5):  # so that each pass reads what the last one made
                rolled = self.emit(f"np.roll({{0}}, 1, {self.axis(carried)})", "moving", carried)
                self.apply(_EXTREMES + _ARITHMETIC[:2], carried, rolled)
        for _ in range(self.rng.randint(1, 3)):
            self.move()
        with suppress(Invalid):
            last, older = self.pick(is_alike), self.pick(is_alike)
            if older in names and self.chance(0.4):  # as in a leapfrog step
                kept = self.emit("{0}", "moving", carried)
                self.emit("{0} - {1}", "monotonic", last, older, target=carried)
                self.emit("{0}", "moving", kept, target=older)
            else:
                other = self.partner(like.shape, like.dtype.name, within=True)
                self.emit("{0} - {1}", "monotonic", last, other, target=carried)
        loop = Loop(self.rng.choice((2, 3, 5, 6, 7, 9, 12)), tuple(self.statements))
        self.statements, self.in_loop = before, False
        try:
            self.oracle = Oracle(Program(self.arguments, (*before, loop), ()))
            self.statements += [loop] * bool(loop.body)
        except Invalid:
            self.oracle, self.names = Oracle(Program(self.arguments, tuple(before), ())), names
