"""`Fused.export` and `wb.load`."""

import collections
import dataclasses
import json
import math
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose

import workbench as wb
from workbench.frontends.nested import labelled_leaves
from workbench.process.machine import this_machine, usual_instruction_sets
from workbench.shipping import values

RANDOM = np.random.default_rng(0)
X, WEIGHTS = RANDOM.normal(size=(40, 24)), RANDOM.normal(size=(24, 50))[:, ::2]
FROZEN = wb.frozen(RANDOM.normal(size=(24, 70)))
Fit = collections.namedtuple("Fit", "centre spread")
on_x86 = pytest.mark.skipif(this_machine().family != "x86_64", reason="it names x86's instruction sets")


@pytest.fixture
def ship(tmp_path):
    def shipped(function, *args, options=None, **kwargs):
        fused = function if isinstance(function, wb.Fused) else wb.fuse(function, **(options or {}))
        fused.export(tmp_path / "f.wb", *args, instruction_sets=usual_instruction_sets()[:1], **kwargs)
        return wb.load(tmp_path / "f.wb")

    return shipped


def assert_alike(actual, expected):
    pairs = zip(labelled_leaves(actual), labelled_leaves(expected), strict=True)
    for (path, got), (other_path, wanted) in pairs:
        assert (path, type(got)) == (other_path, type(wanted))
        if isinstance(wanted, str | None):
            assert got == wanted
        else:
            assert np.asarray(got).dtype == np.asarray(wanted).dtype
            assert_allclose(np.asarray(got, complex), np.asarray(wanted, complex), 1e-12, 1e-12, strict=True)


def softmax(x, temperature=1.0):
    e = np.exp((x - x.max(-1, keepdims=True)) / temperature)
    return e / e.sum(-1, keepdims=True)


def until_small(x, scale):
    history = []
    while np.abs(x).max() > 0.1:
        x = x * scale
        history.append((x.sum(), x[0] * 1))
    return history, len(history)


@pytest.mark.parametrize(
    "function",
    [
        softmax,
        until_small,
        lambda x, s: (np.tanh(x @ WEIGHTS), x @ FROZEN * s),
        lambda x, s: {"fit": Fit(x.mean(), x.std(0)), "rest": [None, "text", s, np.arange(3)]},
        lambda x, s: (x[2:, ::-1], (x.T + 1), x[x > s], x[x[:, 0].argmax()]),
        lambda x, s: x * math.sqrt(1 - s) + np.cos(s) + x**s if s < 1 else x,
        lambda x, s: np.fft.rfft(np.sort(x)) * complex(s, 2),
        lambda x, s: (x * s).astype(ml_dtypes.bfloat16),
    ],
)
def test_it_gives_the_functions_answer_for_other_values(ship, function):
    x = np.abs(X)
    assert_alike(ship(function, x, 0.3)(x[::-1] + 1, 0.7), function(x[::-1] + 1, 0.7))


def test_sizes_and_integers_may_change_with_dynamic(ship):
    def function(x, settings, *, shift):
        return softmax(x)[1:] * len(x), np.cumsum(x, 1)[:, 2:] + settings["steps"], x[::2], x[shift]

    loaded = ship(function, wb.Spec((40, 24), "f8"), {"steps": 3}, shift=1, options={"dynamic": True})
    for shape in (7, 300), (5000, 11):
        arguments = RANDOM.normal(size=shape), {"steps": shape[0]}
        assert_alike(loaded(*arguments, shift=-2), function(*arguments, shift=-2))
    with pytest.raises(ValueError, match=r"size0 is 5 to 10,240 \(x.shape\[0\]\).*`x` is \(20000, 9\)"):
        loaded(np.ones((20_000, 9)), {"steps": 1}, shift=0)


def test_a_method_takes_its_objects_arrays_along_and_a_gradient_ships(ship):
    class Layer:
        weights = WEIGHTS

        @wb.fuse
        def loss(self, x):
            return np.tanh(x @ self.weights).sum()

    assert_alike(ship(Layer().loss, X)(X), np.tanh(X @ WEIGHTS).sum())
    assert_alike(ship(wb.grad(Layer().loss), X)(X), (1 - np.tanh(X @ WEIGHTS) ** 2) @ WEIGHTS.T)


def test_arguments_are_written_in_place_but_not_by_exporting(ship):
    def add(total, x):
        total += x

    total = X.copy()
    loaded = ship(add, total, total)
    loaded(total, X)
    assert_alike(total, 2 * X)
    with pytest.raises(ValueError, match="`total` is written, and shares memory with `x`"):
        loaded(total, total)
    with pytest.raises(ValueError, match="must be contiguous"):
        loaded(np.asfortranarray(total), X)


@pytest.mark.parametrize(
    ("args", "kwargs", "error", "message"),
    [
        ((X[1:], 0.5, 2), {}, ValueError, r"`x` has the shape \(39, 24\), .*float64\[40, 24\].*dynamic=True"),
        ((X.astype("f4"), 0.5, 2), {}, TypeError, "`x` must hold float64, not float32"),
        ((X.tolist(), 0.5, 2), {}, TypeError, "`x` must be a NumPy array, not list"),
        ((X, "a", 2), {}, TypeError, "`scale` must be of type float, not str"),
        ((X, 0.5, 3), {}, ValueError, "`shift` must be 2"),
        ((X, -1.0, 2), {}, ValueError, "takes another branch"),
        ((X, 0.5), {}, TypeError, "must have 3 positional arguments"),
        ((X, 0.5, 2), {"more": 1}, TypeError, "must have the keywords"),
    ],
)
def test_wrong_arguments_are_refused_with_the_cause(ship, args, kwargs, error, message):
    loaded = ship(lambda x, scale, shift: np.roll(x, shift) * (scale if scale > 0 else 1), X, 0.5, 2)
    with pytest.raises(error, match=message):
        loaded(*args, **kwargs)


@dataclasses.dataclass
class Box:
    content: np.ndarray


STATE = np.zeros(24)


def chatty(x):
    print(x.sum())
    return x


@pytest.mark.parametrize(
    ("function", "argument", "message"),
    [
        (chatty, X, r"test_export.py:\d+"),
        (lambda x: Box(x + 1), X, "result needs `Box`"),
        (lambda box: box.content + 1, Box(X), "`box` needs `Box`"),
        (lambda x: np.add(STATE, x[0], out=STATE), X, "writes to `STATE`"),
    ],
)
def test_what_needs_python_is_refused_and_leaves_no_file(ship, tmp_path, function, argument, message):
    with pytest.raises(wb.WorkbenchError, match=message):
        ship(function, argument)
    assert not list(tmp_path.iterdir())


def test_every_damaged_byte_is_noticed_or_harmless(ship, tmp_path):
    ship(lambda x: x @ WEIGHTS, X)
    path = tmp_path / "f.wb"
    content = path.read_bytes()
    for place in [*RANDOM.integers(0, len(content), 150), None]:
        damaged = bytearray(content[: -1 if place is None else None])
        damaged[place or 0] ^= 0x10
        path.write_bytes(damaged)
        try:
            assert_alike(wb.load(path)(X), X @ WEIGHTS)
        except wb.ArchiveError as error:
            assert "damaged" in str(error)


@pytest.mark.parametrize(
    ("member", "change", "message"),
    [
        ("sources/", lambda text: text + b"\n", "does not have the SHA-256"),
        ("manifest.json", lambda text: text + b"\n", "manifest.json has been changed"),
        ("manifest.json", lambda text: json.dumps(json.loads(text) | {"version": 2}), "Upgrade"),
    ],
)
def test_a_changed_member_is_refused(ship, tmp_path, member, change, message):
    ship(softmax, X)
    with zipfile.ZipFile(tmp_path / "f.wb") as old, zipfile.ZipFile(tmp_path / "g.wb", "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.startswith(member) else old.read(name))
    with pytest.raises(wb.ArchiveError, match=message):
        wb.load(tmp_path / "g.wb")


@on_x86
def test_the_best_instruction_set_that_the_processor_has_is_taken(tmp_path, monkeypatch):
    fused = wb.fuse(softmax)
    fused.export(tmp_path / "both", X, instruction_sets=["x86-64", "x86-64-v4"])
    fused.export(tmp_path / "wide", X, instruction_sets=["x86-64-v4"])
    assert wb.load(tmp_path / "both").instruction_set == (
        "x86-64-v4" if this_machine().vector_bytes == 64 else "x86-64"
    )
    monkeypatch.setenv("WORKBENCH_MARCH", "x86-64")
    assert_alike(wb.load(tmp_path / "both")(X), softmax(X))
    with pytest.raises(wb.ToolchainError, match=r"needs at least x86-64-v4, and this processor lacks avx, "):
        wb.load(tmp_path / "wide")
    with pytest.raises(wb.ToolchainError, match="not for 'armv8-a'"):
        fused.export(tmp_path / "arm", X, instruction_sets=["armv8-a"])


def without_a_compiler(script, *arguments):
    environment = {name: value for name, value in os.environ.items() if name != "CC"} | {"PATH": ""}
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_loading_needs_no_compiler_no_planner_and_no_other_package(ship, tmp_path):
    ship(softmax, X)
    script = """
import sys
before = set(sys.modules)
import numpy as np, workbench as wb
assert np.allclose(wb.load(sys.argv[1])(np.ones((40, 24))), 1 / 24)
loaded = {name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names
assert {name for name in loaded if name[0] != "_"} == {"numpy", "ml_dtypes", "workbench"}, loaded
assert "workbench.compiler" not in sys.modules
"""
    without_a_compiler(script, tmp_path / "f.wb")


def test_a_warm_cache_needs_no_compiler():
    script = "import numpy as np, workbench as wb; assert wb.fuse(lambda x: x * 77)(np.ones(99))[0] == 77"
    subprocess.run([sys.executable, "-c", script], check=True)
    without_a_compiler(script)


def test_every_stored_name_has_a_home():
    assert all(callable(values._named(name)) for name in values._HOMES)


@pytest.mark.skipif(
    (sys.platform, this_machine().family) != ("linux", "x86_64"), reason="it holds machine code"
)
def test_a_file_of_version_1_loads():
    x = RANDOM.normal(size=(30, 9))
    loaded = wb.load(Path(__file__).with_name("version_1.wb"))
    assert_alike(loaded(x, 0.5), {"weights": softmax(x, 1.5)[1:], "large": x[x > 0.5]})
