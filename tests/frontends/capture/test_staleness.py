"""Whatever a function reads may change between calls."""

import collections
import dataclasses
import enum
import functools
import math
import operator
import sys
import types

import numpy as np
import pytest

import workbench as wb

SCALE = 2.0


def helper(x):
    return x * SCALE


def set_global(monkeypatch, name, value):
    monkeypatch.setitem(globals(), name, value)


def test_a_global_float_is_an_input_and_its_type_is_guarded(compiled, traces, monkeypatch, x):
    f = compiled(lambda x: helper(x))
    for value in (2.0, 3.5, -0.0, math.inf):
        set_global(monkeypatch, "SCALE", value)
        f(x)
    assert len(traces) == 1
    for value in (3, np.float32(2), x + 1, True):
        set_global(monkeypatch, "SCALE", value)
        f(x)


def test_a_redefined_helper(compiled, monkeypatch, x):
    f = compiled(lambda x: helper(x))
    f(x)
    monkeypatch.setattr(helper, "__code__", (lambda x: x + SCALE).__code__)
    f(x)
    set_global(monkeypatch, "helper", lambda x: x * x)
    f(x)


def test_a_global_that_comes_to_hide_a_builtin(compiled, monkeypatch, x):
    f = compiled(lambda x: abs(x))
    f(x)
    set_global(monkeypatch, "abs", lambda x: x * x)
    f(x)


def test_a_rebound_function_of_numpy(compiled, monkeypatch, x):
    f = compiled(lambda x: np.fabs(x))
    f(x)
    monkeypatch.setattr(np, "fabs", np.square)
    f(x)


def test_closures_and_edits_to_captured_arrays(compiled, traces, x):
    weights = x + 1
    f = compiled(lambda x: x * weights)
    f(x)
    weights[0] = 9
    f(x)
    weights = x - 1
    f(x)
    assert len(traces) == 1


def test_a_fresh_closure_of_the_same_code_is_not_traced_again(compiled, traces, x):
    def scaler(factor):
        return lambda x: x * factor

    f = compiled(lambda x, g: g(x))
    for factor in (1.0, 2.0, 3.0):
        f(x, scaler(factor))
    assert len(traces) == 1


def test_defaults(compiled, x):
    def function(x, w=x + 1, *, shift=None):
        return x * w if shift is None else x + shift

    f = compiled(function)
    f(x)
    function.__defaults__[0][1] = 7
    f(x)
    function.__defaults__ = (2.0,)
    f(x)
    function.__kwdefaults__["shift"] = 1.0
    f(x)
    f(x, shift=None)
    f(w=3.0, x=x, shift=None)


def test_items_lengths_and_keys(compiled, x):
    params = {"w": x + 1, "layers": [2.0]}

    def function(x):
        for factor in params["layers"]:
            x = x * factor
        return x * params.get("gain", 1.0), list(params)

    f = compiled(function)
    f(x)
    params["layers"][0] = 3.0
    f(x)
    params["layers"].append(x)
    f(x)
    params["gain"] = 5.0
    f(x)
    params["w"] = params.pop("w")
    f(x)


@pytest.mark.parametrize(
    "make",
    [collections.OrderedDict, functools.partial(collections.defaultdict, float), type("D", (dict,), {})],
)
def test_other_dictionaries(compiled, make, x):
    params = make(a=2.0, b=3.0)
    f = compiled(lambda x: (x * params["a"], list(params)))
    f(x)
    params["a"] = 4.0
    f(x)
    if isinstance(params, collections.OrderedDict):
        params.move_to_end("a")
        f(x)


def test_sets_and_long_tables(compiled, x):
    options, table = {"double"}, [float(n) for n in range(1000)]
    f = compiled(lambda x: x * (table[700] if "double" in options else table[2]))
    f(x)
    table[700] = 2.0
    f(x)
    options.clear()
    f(x)


class Layer:
    gain = 2.0

    def __init__(self, w):
        self.w = w
        self.history = []

    @property
    def weight(self):
        return self.w

    @staticmethod
    def same(x):
        return x

    @classmethod
    def factor(cls):
        return cls.gain

    def __call__(self, x):
        return self.same(x) * self.weight


class Scaled(Layer):
    def __call__(self, x):
        return super().__call__(x) * self.factor() * getattr(self, "extra", self.gain)


def test_attributes_class_attributes_properties_and_super(compiled, traces, monkeypatch, x):
    layer = Scaled(x + 1)
    f = compiled(layer)
    f(x)
    layer.w = x + 2
    layer.history.append("never read")
    monkeypatch.setattr(Layer, "gain", 3.0)
    f(x)
    assert len(traces) == 1
    layer.gain = 5.0
    f(x)
    layer.extra = 7.0
    f(x)
    monkeypatch.setattr(Scaled, "gain", 11.0, raising=False)
    f(x)
    monkeypatch.setattr(Layer, "weight", property(lambda self: SCALE))
    f(x)
    monkeypatch.setattr(Layer, "__call__", lambda self, x: x)
    f(x)
    layer.__class__ = Layer
    f(x)


def test_slots_descriptors_and_getattr(compiled, x):
    class Doubled:
        def __get__(self, instance, owner):
            return instance.w * 2

    class Model:
        __slots__ = ("extras", "w")
        doubled = Doubled()

        def __getattr__(self, name):
            return self.extras[name]

    model = Model()
    model.extras = {"w": 3.0}
    f = compiled(lambda x: x * model.doubled)
    f(x)
    model.w = 4.0
    f(x)
    del model.w
    model.extras["w"] = 5.0
    f(x)


def test_namespaces_vars_and_function_attributes(compiled, x):
    def inner():
        return getattr(inner, "gain", 1.0)

    config, layer = types.SimpleNamespace(dt=0.5), Layer(2.0)
    f = compiled(lambda x: (x * (config.dt * inner()), list(vars(layer))))
    f(x)
    config.dt, inner.gain = 0.25, 3.0
    f(x)
    layer.more = 1
    f(x)


def test_modules_and_imports_inside_the_function(compiled, monkeypatch, x):
    def module(source):
        made = types.ModuleType("users_helpers")
        exec(source, vars(made))
        monkeypatch.setitem(sys.modules, "users_helpers", made)
        return made

    def function(x):
        import numpy.linalg
        import users_helpers
        from users_helpers import scale

        return numpy.multiply(scale(x), users_helpers.K)

    helpers = module("K = 2.0\ndef scale(x): return x * K")
    f = compiled(function)
    f(x)
    helpers.K = 3.0
    f(x)
    module("K = 5.0\ndef scale(x): return x")
    f(x)


class Mode(enum.Enum):
    ADD = 1
    MULTIPLY = 2


class Gain(enum.Enum):
    LOW = 1.0
    HIGH = 2.0

    def scaled(self):
        return self.value * SCALE


def test_enumerations(compiled, monkeypatch, x):
    f = compiled(lambda x, mode: (x + x if mode is Mode.ADD else x * x, mode, Mode["ADD"].value))
    for mode in Mode:
        f(x, mode)
    g = compiled(lambda x, gain: (x * gain.scaled(), gain == Gain.LOW, gain))
    for gain in Gain:
        g(x, gain)
    set_global(monkeypatch, "SCALE", 9.0)
    g(x, Gain.HIGH)


def test_methods_of_objects_made_inside_the_function(compiled, monkeypatch, x):
    @dataclasses.dataclass
    class State:
        u: np.ndarray

        def scaled(self):
            return self.u * SCALE

    f = compiled(lambda x: State(x).scaled())
    f(x)
    set_global(monkeypatch, "SCALE", 7.0)
    f(x)


def test_a_helper_under_errstate(compiled, monkeypatch, x):
    quiet = np.errstate(all="ignore")(helper)

    def function(x):
        with np.errstate(divide="ignore"):
            return quiet(x)

    f = compiled(function)
    f(x)
    set_global(monkeypatch, "SCALE", 7.0)
    f(x)


def test_an_integer_becomes_an_input_once_it_changes(compiled, traces, x):
    f = compiled(lambda u, i: u * i)
    for i in range(30):
        f(x, i)
    assert len(traces) == 2
    f(x, 1 << 70)


def test_an_integer_that_python_consumes_stays_guarded(compiled, x):
    f = compiled(lambda u, n: (u, len(range(n)), ["a", "b", "c", "d"][n], isinstance(n, int)))
    for n in (1, 2, 3, 2):
        f(x, n)


def test_a_row_chosen_by_a_changing_integer(traces):
    def step(u, i):
        u[i + 1] = u[i] * 2

    fused, u = wb.fuse(step, fallback="error"), np.ones((20, 4))
    for i in range(19):
        fused(u, i)
    np.testing.assert_array_equal(u[:, 0], 2.0 ** np.arange(20))
    assert len(traces) == 2
    with pytest.raises(IndexError):
        fused(u, 19)


def test_scalars_become_constants_where_a_stand_in_is_refused(compiled, traces, x):
    f = compiled(lambda x, n, dt: (x * dt, int.bit_length(n)))
    for n, dt in ((1, 1.0), (2, 1.0), (2, 3.0), (8, 3.0)):
        f(x, n, dt)
    assert len(traces) == 3
    g = compiled(lambda x, dt: (x, float.hex(dt)))
    for dt in (1.0, 2.0):
        g(x, dt)


def test_admitting_an_object_runs_none_of_its_code(compiled, x):
    class Module:
        def __getattr__(self, name):
            raise KeyError(name)

        def __call__(self, x):
            return x * x

    module = Module()
    compiled(lambda x: module(x))(x)


def test_floats_that_python_computes_with(compiled, traces, x):
    f = compiled(lambda x, dt: x * math.sqrt(dt + 1) if dt > 0 else x * x)
    for dt in (1.0, 2.0, -1.0, 3.0, -2.0, math.nan):
        f(x, dt)
    assert len(traces) == 2


@pytest.mark.parametrize("power", [operator.pow, np.power, np.float_power])
def test_only_an_exponent_with_a_shortcut_is_traced_for_itself(traces, power):
    x = np.array([-np.inf, -2, -0.0, 0.3, 7, np.nan], np.float32)
    fused = wb.fuse(lambda x, p: power(x, p), fallback="error")
    for exponents, count in [((1.5, 2.5, -0.7, 5.0, np.inf), 1), ((2.0, 0.5, 0.5 + 1e-12, 1.25, 2.0), 4)]:
        for p in exponents:
            with np.errstate(all="ignore"):
                np.testing.assert_allclose(fused(x, p), power(x, p), rtol=4e-7, strict=True)
        assert len(traces) == count


def test_a_step_number_as_an_exponent_does_not_retrace(traces, x):
    fused = wb.fuse(lambda x, step: x**step, fallback="error")
    for step in range(5, 30):
        np.testing.assert_allclose(fused(x, step), x**step, rtol=1e-15, strict=True)
    assert len(traces) == 2


def test_zero_and_negative_zero_differ(compiled, x):
    f = compiled(lambda x, a: (x, repr(a)))
    for value in (0.0, -0.0, 0, False, 0j, -0j, np.float32(0), np.float32(-0.0)):
        f(x, value)


def test_which_objects_are_the_same(compiled, x):
    sentinel = object()
    f = compiled(lambda a, b: (a is b, a is sentinel))
    for pair in [(x, x + 1), (x, x), (x, x + 1), (sentinel, object()), (object(), object()), ([], [])]:
        f(*pair)
    for make in (lambda: (x, 1), lambda: functools.partial(helper, x)):
        f(*[make()] * 2)
        f(make(), make())


def test_containers_that_hold_themselves(compiled, x):
    ring = ([2.0],)
    ring[0].append(ring)
    f = compiled(lambda x: x * ring[0][1][0][0])
    f(x)
    ring[0][0] = 3.0
    f(x)


def test_attributes_of_a_fused_helper(compiled, x):
    inner = wb.fuse(helper)
    f = compiled(lambda x: inner(x * getattr(inner, "gain", 1.0)))
    f(x)
    for inner.gain in (2.0, 3.0):
        f(x)


def test_code_that_only_looks_like_a_librarys(compiled, monkeypatch, x):
    names = {"__name__": "wave", "K": 2.0}
    exec("def scale(x): return x * K", names)
    functools.update_wrapper(names["scale"], np.sum)
    f = compiled(lambda x, g: g(x))
    f(x, names["scale"])
    names["K"] = 3.0
    f(x, names["scale"])


def test_writes_into_captured_arrays(x):
    class Solver:
        def __init__(self):
            self.u, self.state = np.zeros(4), {"v": np.zeros(4)}

        def step(self, x):
            nonlocal total
            self.u += x
            self.state["v"] += x
            total += x

    total, solver = np.zeros(4), Solver()
    step = wb.fuse(solver.step, fallback="error")
    for _ in range(3):
        assert step(x) is None
    for array in (solver.u, solver.state["v"], total):
        np.testing.assert_array_equal(array, 3 * x)


def test_the_unit_of_a_time_step(compiled, x):
    second = np.timedelta64(1, "s")
    f = compiled(lambda x, step: x * float(step / second))
    for unit in "smh":
        f(x, np.timedelta64(1, unit))
    g = compiled(lambda x, n: x * float(n * np.timedelta64(1, "m") / (n * second)))
    for n in (1, 2):
        g(x, n)


@pytest.mark.parametrize("kind", [set, frozenset])
def test_sets_that_are_equal_but_differ_in_type_or_order(compiled, kind, x):
    f = compiled(lambda x, factors: [x.astype(int) * factor for factor in factors])
    for factors in ([2], [2.0], [1, 9], [9, 1]):
        f(x, kind(factors))


def test_a_set_keeps_an_order_that_its_copy_would_not(compiled, x):
    factors = set(range(0, 60, 3))
    factors -= set(range(9, 48))
    assert list(factors) != list(factors.copy())
    compiled(lambda x: ([x * factor for factor in factors], repr(factors), type(factors) is set))(x)


def test_keys_that_are_equal_but_hold_other_values(compiled, x):
    @dataclasses.dataclass(frozen=True)
    class Species:
        name: str
        mass: float = dataclasses.field(compare=False)

    f = compiled(lambda densities: [species.mass * density for species, density in densities.items()])
    for mass in (2.0, 3.0):
        f({Species("ion", mass): x})


@pytest.mark.parametrize(
    "make",
    [
        lambda: functools.partial(helper),
        lambda: functools.cache(helper),
        lambda: enum.Enum("Level", ["LOW"]).LOW,
        collections.OrderedDict,
    ],
)
def test_attributes_given_to_objects_of_the_standard_library(compiled, make, x):
    holder = make()
    f = compiled(lambda x: x * getattr(holder, "gain", 1.0))
    for holder.gain in (2.0, 3.0):
        f(x)


@pytest.mark.parametrize(
    ("name", "member"),
    [
        ("__init__", lambda self: setattr(self, "gain", 3.0)),
        ("__getattr__", lambda self, name: 4.0),
        ("__bool__", lambda self: False),
    ],
)
def test_a_special_method_that_a_class_gains(compiled, name, member, x):
    class Base:
        pass

    class Settings(Base):
        pass

    f = compiled(lambda x: x * getattr(Settings(), "gain", 2.0) if Settings() else x)
    f(x)
    setattr(Base, name, member)
    f(x)


def test_the_name_of_a_closure(compiled, x):
    def scaler(factor):
        def scale(x):
            return x * factor

        scale.__name__ = f"times {factor}"
        return scale

    f = compiled(lambda x, g: {g.__name__: g(x)})
    for factor in (2.0, 3.0):
        f(x, scaler(factor))
