"""Random arguments for each lowered ATen operator, in the order of its schema."""

import math
import random

import torch

FLOATS = torch.float32, torch.float64, torch.float16, torch.bfloat16
INTEGERS = torch.int64, torch.int32, torch.int16, torch.int8, torch.uint8
DTYPES = *FLOATS, *FLOATS, *INTEGERS, torch.bool
_SPECIAL = 0.0, -0.0, 1.0, -1.0, 0.5, 2.5, math.inf, -math.inf, math.nan, 1e-3, 300.0, 70000.0
_NUMBERS = 0, 1, -1, 2, 3, -7, 300, 70000, True, 0.0, 0.1, 0.5, -0.5, 2.0, -2.7, 1e-9, 7e4, math.inf, math.nan


class Draw(random.Random):
    """One sample's source of choices. Most of its tensors have the dtype `self.dtype`."""

    def __init__(self, seed):
        super().__init__(seed)
        self.dtype = self.choice(DTYPES)
        self._generator = torch.Generator().manual_seed(self.getrandbits(32))

    def flag(self):
        return self.random() < 0.5

    def maybe(self, value):
        return value if self.flag() else None

    def length(self):
        return self.choices([0, 1, 2, 3, 5, 8, 17, 33], [1, 5, 5, 5, 5, 4, 3, 2])[0]

    def shape(self, least_rank=0):
        return [self.length() for _ in range(self.randint(least_rank, 3))]

    def number(self):
        return self.choice(_NUMBERS)

    def axis(self, x):
        return self.randrange(-max(x.ndim, 1), max(x.ndim, 1))

    def axes(self, x):
        return [axis - x.ndim * self.flag() for axis in self.sample(range(x.ndim), self.randint(0, x.ndim))]

    def integers(self, count, low, high):
        return [self.randint(low, high) for _ in range(count)]

    def indices(self, shape, low, high):
        return torch.randint(low, high, shape, generator=self._generator)

    def tensor(self, shape=None, dtype=None, special=False):
        """Dense in any order of its axes, or with gaps. `special` mixes in extreme values and NaN."""
        shape, dtype = self.shape() if shape is None else list(shape), dtype or self.dtype
        if dtype.is_floating_point:
            x = torch.randn(shape, generator=self._generator, dtype=torch.float64) * 2
            if special and self.flag():
                odd = torch.tensor(_SPECIAL)[self.indices(shape, 0, len(_SPECIAL))]
                x = torch.where(self.indices(shape, 0, 3) == 0, odd, x)
        else:
            ranges = [(-9, 10), (1, 200), *[(-(2**40), 2**40)] * special]
            x = self.indices(shape, *((0, 2) if dtype == torch.bool else self.choice(ranges)))
        if self.flag():
            return x.to(dtype)
        strides, step = [0] * len(shape), self.choice([1, 1, 2])
        for axis in self.sample(range(len(shape)), len(shape)):
            strides[axis], step = step, step * max(shape[axis], 1)
        return torch.empty_strided(shape, strides, dtype=dtype).copy_(x)

    def anything(self, least_rank=0):
        return self.tensor(self.shape(least_rank), special=True)

    def operand(self, shape, dtype=None):
        """A tensor that broadcasts to `shape`, at times of another dtype."""
        if self.random() < 0.5:
            shape = [self.choice([1, n, n]) for n in shape[self.choice([0, 1, len(shape)]) :]]
        return self.tensor(shape, dtype or self.choice([self.dtype, self.choice(DTYPES)]), special=True)


#: By the name of the operator without its overload, or else with it.
SAMPLERS = {}


def samples(names):
    def register(sampler):
        SAMPLERS.update(dict.fromkeys(names.split(), sampler))
        return sampler

    return register


def sample(name, operator, draw):
    """The arguments by position and by keyword. PyTorch may refuse them."""
    sampler = SAMPLERS.get(name) or SAMPLERS.get(name.rpartition(".")[0])
    if sampler is None and torch.Tag.pointwise not in operator.tags:
        raise LookupError(f"{name} is lowered, but has no sampler in {__name__}")
    entries = operator._schema.arguments
    values = sampler(draw, entries) if sampler else _pointwise(draw, entries)
    given = list(zip(entries, values, strict=False))
    keywords = {entry.name: value for entry, value in given if entry.kwarg_only}
    if any(entry.name == "dtype" and entry.kwarg_only for entry in entries):
        keywords["dtype"] = draw.maybe(draw.choice(DTYPES))
    return [value for entry, value in given if not entry.kwarg_only], keywords


def _pointwise(draw, entries):
    shape = draw.shape()
    by_name = {
        "alpha": lambda: draw.choice([1, 1, 2, -3, 0.5]),
        "approximate": lambda: draw.choice(["none", "tanh"]),
        "condition": lambda: draw.operand(shape, torch.bool),
        "dtype": lambda: draw.choice(DTYPES),
        "memory_format": lambda: None,
        "negative_slope": lambda: draw.choice([0.01, 0.3, -2, 7e4]),
        "rounding_mode": lambda: draw.choice([None, "floor", "trunc"]),
    }
    by_type = {
        "Tensor": lambda: draw.operand(shape),
        "Optional[Tensor]": lambda: draw.maybe(draw.operand(shape)),
        "number": draw.number,
        "Optional[number]": lambda: draw.maybe(draw.number()),
    }
    return [(by_name.get(entry.name) or by_type[str(entry.type)])() for entry in entries]


samples("leaky_relu")(_pointwise)  # PyTorch 2.11 does not tag it


def _along_axes(draw, entries):
    """For an operator of one tensor, whose other arguments are axes and flags."""
    x = draw.anything()
    by_type = {
        "int": lambda: draw.axis(x),
        "Optional[int]": lambda: draw.maybe(draw.axis(x)),
        "List[int]": lambda: draw.axes(x),
        "Optional[List[int]]": lambda: draw.maybe(draw.axes(x)),
        "bool": draw.flag,
    }
    return [x, *(by_type[str(entry.type)]() for entry in entries[1:] if entry.name != "dtype")]


samples("""squeeze unsqueeze flip select diagonal sym_size sym_numel alias detach lift_fresh_copy
    sum mean amax amin max min any argmax argmin cumsum cumprod _softmax _log_softmax""")(_along_axes)
samples("_to_copy")(lambda draw, _: [draw.anything()])
samples("copy")(lambda draw, _: [x := draw.anything(), draw.operand(x.shape)])
samples("permute")(lambda draw, _: [x := draw.anything(), draw.sample(range(x.ndim), x.ndim)])
samples("repeat")(lambda draw, _: [x := draw.anything(), draw.integers(x.ndim + draw.flag(), 0, 3)])
samples("full")(lambda draw, _: [draw.shape(), draw.number()])
samples("full_like")(lambda draw, _: [draw.anything(), draw.number()])
samples("scalar_tensor")(lambda draw, _: [draw.number()])
samples("empty")(lambda draw, _: [draw.shape()])
samples("empty_strided")(lambda draw, _: [(x := draw.tensor()).shape, x.stride()])
samples("empty_permuted")(lambda draw, _: [shape := draw.shape(), draw.sample(range(len(shape)), len(shape))])
samples("arange")(lambda draw, _: draw.choices([0, 1, 2, -3, 40, 300, 0.1, 2.5, -0.7], k=3))
samples("elu")(lambda draw, _: [draw.anything(), *draw.choices([1, 0.5, 1.7], k=3)])


@samples("prod")
def _product_of_elements(draw, entries):
    """Of few terms, because PyTorch's partial products overflow in a narrow float."""
    x = draw.tensor(draw.integers(draw.randint(0, 2), 0, 3))
    return [x, draw.axis(x), draw.flag()][: len(entries) - 1]


@samples("var var_mean")
def _variance(draw, _):
    """All finite: PyTorch's running mean of infinities depends on their order."""
    x = draw.tensor([n + 3 for n in draw.shape(1)])
    return x, draw.maybe(draw.axes(x)), draw.choice([None, 0, 1, 2.5]), draw.flag()


@samples("view _unsafe_view")
def _view(draw, _):
    x = draw.anything().contiguous()
    return x, draw.choice([[-1], [1, *reversed(x.shape)], [*x.shape[:1], -1]])


@samples("expand")
def _expand(draw, _):
    x = draw.anything()
    return x, [2] * draw.flag() + [draw.length() if n == 1 else draw.choice([n, -1]) for n in x.shape]


@samples("split_with_sizes")
def _split(draw, _):
    axis = draw.axis(x := draw.anything(1))
    return x, [first := draw.randint(0, x.shape[axis]), x.shape[axis] - first], axis


@samples("slice")
def _slice(draw, _):
    x = draw.anything(1)
    return x, draw.axis(x), *map(draw.maybe, draw.integers(2, -9, 9)), draw.randint(1, 3)


@samples("slice_scatter")
def _slice_scatter(draw, entries):
    x, *where = _slice(draw, entries)
    return x, draw.tensor(torch.ops.aten.slice(x, *where).shape, draw.maybe(draw.choice(DTYPES))), *where


@samples("cat")
def _cat(draw, _):
    axis = draw.axis(x := draw.anything(1))
    shapes = [[draw.length() if at == axis % x.ndim else n for at, n in enumerate(x.shape)] for _ in "ab"]
    others = [draw.tensor(shape, draw.maybe(draw.choice(DTYPES))) for shape in [*shapes, [0]]]
    return [x, *draw.sample(others, draw.randint(0, 3))], axis


@samples("constant_pad_nd")
def _pad(draw, _):
    x = draw.anything(1)
    return x, draw.integers(2 * draw.randint(1, x.ndim), -1, 3), draw.number()


@samples("embedding")
def _embedding(draw, _):
    table = draw.tensor([draw.length(), draw.length()], special=True)
    return table, draw.indices(draw.shape(), 0, len(table)).to(draw.choice([torch.int32, torch.int64]))


@samples("index_select")
def _index_select(draw, _):
    axis = draw.axis(x := draw.anything(1))
    return x, axis, draw.indices([draw.length()] * draw.flag(), 0, x.shape[axis])


@samples("gather scatter")
def _by_element(draw, entries):
    """No element is written twice, because PyTorch does not say which write wins."""
    axis = draw.axis(x := draw.anything(1))
    places = draw.indices(x.shape, 0, 1000).argsort(axis)[tuple(slice(draw.randint(1, n)) for n in x.shape)]
    last = {"src": draw.tensor(x.shape), "value": draw.number(), "sparse_grad": False}
    return x, axis, places, last[entries[3].name]


@samples("index _unsafe_index")
def _index(draw, _):
    x, shape = draw.anything(1), draw.shape()[:2]
    keys = [draw.maybe(draw.indices(shape[draw.flag() :], -n, n)) for n in x.shape[: draw.randint(1, x.ndim)]]
    return x, [*keys[:-1], draw.indices(shape, 0, x.shape[len(keys) - 1])]


@samples("index_put")
def _index_put(draw, _):
    x = draw.anything(1)
    axis = draw.randrange(x.ndim)
    places = draw.sample(range(x.shape[axis]), draw.randint(0, x.shape[axis]))
    key = [*[None] * axis, torch.tensor(places, dtype=torch.int64) - x.shape[axis] * draw.flag()]
    return x, key, draw.operand(torch.ops.aten.index(x, key).shape, x.dtype), False


@samples("mm bmm addmm")
def _product(draw, entries):
    batch = [draw.length()] * (len(entries) == 2 and draw.flag())
    rows, depth, columns = draw.length(), draw.length(), draw.length()
    factors = draw.tensor([*batch, rows, depth]), draw.tensor([*batch, depth, columns])
    if len(entries) == 2:
        return factors
    return draw.operand([rows, columns], draw.dtype), *factors, *draw.choices([1, 1, 0, 2, -0.5], k=2)


def _affine(draw, shape):
    return [draw.maybe(draw.tensor(shape).contiguous()) for _ in ("weight", "bias")]


@samples("native_layer_norm")
def _layer_norm(draw, _):
    x = draw.tensor(draw.shape(1))
    shape = x.shape[draw.randrange(x.ndim) :]
    return x, shape, *_affine(draw, shape), draw.choice([1e-2, 0.5])


@samples("native_group_norm")
def _group_norm(draw, _):
    groups = draw.randint(1, 3)
    x = draw.tensor([draw.length(), groups * draw.randint(1, 3), *draw.shape()[:2]]).contiguous()
    return x, *_affine(draw, x.shape[1:2]), *x.shape[:2], math.prod(x.shape[2:]), groups, 0.5


@samples("_native_batch_norm_legit_no_training")
def _batch_norm(draw, _):
    x = draw.tensor([*draw.integers(2, 1, 9), *draw.shape()[:2]])
    channels = x.shape[1:2]
    return x, *_affine(draw, channels), draw.tensor(channels), draw.tensor(channels).abs(), 0.1, 1e-2


@samples("convolution")
def _convolution(draw, _):
    rank, groups, is_transposed = draw.randint(1, 3), draw.randint(1, 3), draw.flag()
    channels, filters = draw.integers(2, 1, 4)
    x = draw.tensor([draw.randint(1, 2), groups * channels, *draw.integers(rank, 1, 9)])
    leading = [groups * channels, filters] if is_transposed else [groups * filters, channels]
    weights, bias = draw.tensor([*leading, *draw.integers(rank, 1, 3)]), draw.tensor([groups * filters])
    padding = [draw.randint(0, min(2, (n - 1) // 2) if is_transposed else 2) for n in x.shape[2:]]
    geometry = draw.integers(rank, 1, 3), padding, draw.integers(rank, 1, 2)
    extra = [draw.randrange(stride) * is_transposed for stride in geometry[0]]
    return x, weights, draw.maybe(bias), *geometry, is_transposed, extra, groups


def _pool(rank, is_maximum):
    def sampler(draw, _):
        x = draw.tensor([*draw.integers(draw.randint(1, 2), 1, 3), *draw.integers(rank, 2, 9)])
        kernel = draw.integers(draw.choice([1, rank]), 1, 4)
        window = kernel, draw.integers(rank * draw.flag(), 1, 3), [draw.randint(0, n // 2) for n in kernel]
        if is_maximum:
            return x, *window, draw.integers(rank, 1, 2), draw.flag()
        return x, *window, draw.flag(), draw.flag(), draw.maybe(3)

    return sampler


for _rank in (2, 3):
    samples(f"max_pool{_rank}d_with_indices")(_pool(_rank, True))
    samples(f"avg_pool{_rank}d")(_pool(_rank, False))


@samples("_scaled_dot_product_flash_attention_for_cpu")
def _attention(draw, _):
    (batch, heads, sharing), (queries, keys, width) = draw.integers(3, 1, 2), draw.integers(3, 1, 20)
    query = draw.tensor([batch, heads * sharing, queries, width]).contiguous() / 2
    key, value = (draw.tensor([batch, heads, keys, width]).contiguous() / 2 for _ in "kv")
    mask = draw.tensor([queries, keys]).contiguous().to(query.dtype)
    mask = draw.maybe(mask.masked_fill(mask < -1, -math.inf))
    return query, key, value, 0.0, draw.flag(), mask, draw.maybe(0.3)
