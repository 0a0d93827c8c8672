"""Calls as a server makes them: sizes that change, generated text, thin products and single layers."""

import copy
import functools
import gc
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.checking import Verdict
from workbench.evidence.comparison import Comparison, compare, compare_prepared
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.timing import Timed
from workbench.evidence.workloads import Workload
from workbench.fused import fuse
from workbench.models import from_onnx
from workbench.process.cores import default_threads
from workbench.specializations import EVERY
from workbench.studies import model_zoo
from workbench.studies.model_zoo import library

_OURS, _TOLERANCE = "workbench", 1e-4
_SPREAD, _MOST_PLANS = 20, 4
_MOST_GROWTH = 50e6

#: The name of each class in `torch.nn`, its arguments, and the shape of its input.
_LAYERS: dict[str, tuple[str, tuple[Any, ...], tuple[int, ...]]] = {
    "transposed 4x4": ("ConvTranspose2d", (128, 64, 4, 2, 1), (1, 128, 32, 32)),
    "transposed 2x2": ("ConvTranspose2d", (128, 64, 2, 2), (1, 128, 64, 64)),
    "transposed, stride 256": ("ConvTranspose1d", (128, 1, 1024, 256), (1, 128, 200)),
    "depthwise 7x7": ("Conv2d", (96, 96, 7, 1, 3, 1, 96), (1, 96, 56, 56)),
    "depthwise 5x5": ("Conv2d", (672, 672, 5, 1, 2, 1, 672), (1, 672, 14, 14)),
    "reflection padding": ("ReflectionPad2d", (3,), (1, 64, 128, 128)),
    "adaptive pooling, 30 to 7": ("AdaptiveAvgPool2d", (7,), (4, 256, 30, 30)),
    "adaptive pooling, 28 to 7": ("AdaptiveAvgPool2d", (7,), (4, 256, 28, 28)),
}


def _resident_bytes() -> int:
    gc.collect()
    return int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1]) * 4096


def _each(call: Callable[..., Any], calls: Sequence[Any]) -> Callable[[], Any]:
    """Makes all the calls, and gives the last result."""

    def run() -> Any:
        for arguments in calls:
            result = call(*arguments)
        return result

    return run


class ServingStudy:
    def __init__(self, run: Run, *, small: bool, rounds: int) -> None:
        self._run, self._small, self._rounds, self._threads = run, small, rounds, default_threads()
        self._scale = 1 / 16 if small else 1.0
        if small:
            run.note("These are small arrays, and tiny stand-ins for the models.")

    def row_programs(self, cases: Sequence[Workload], sizes: int, timed_sizes: int) -> pd.DataFrame:
        """Every size is checked against NumPy, and the first few are timed."""
        names = [case.name for case in cases]
        self._declare("a shared plan against each size's own, worst program", ["own plans"], names, 1.15)
        rows = {case.name: self._row_program(case, sizes, timed_sizes) for case in cases}
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("case")
        self._run.add_table("shared plans", table)
        most = table["plans"].max()
        claim = f"Plans for {sizes} sizes within a factor of {_SPREAD}: up to {most}; at most {_MOST_PLANS}"
        self._run.note(with_verdict(claim, most <= _MOST_PLANS))
        return table

    def _row_program(self, case: Workload, sizes: int, timed_sizes: int) -> dict[str, Any]:
        """The number of rows changes."""
        whole, rng = case.inputs(0, self._scale), np.random.default_rng(0)
        lengths = len(whole[0]) / np.exp(rng.uniform(0, math.log(_SPREAD), sizes))
        calls = [[x[: round(n)] if np.ndim(x) > 1 else x for x in whole] for n in lengths]
        shared, own = (fuse(case.function, fallback="error", dynamic=each) for each in (None, False))
        for arguments in calls:
            self._check(case.name, _OURS, shared(*arguments), case.function(*arguments))
        # The first size keeps a plan of its own, and each of the others gets a function of its own.
        timed = calls[1 : timed_sizes + 1]
        apart = [(fuse(own, fallback="error", dynamic=False), arguments) for arguments in timed]
        variants = {
            "own plans": _each(lambda fused, arguments: fused(*arguments), apart),
            _OURS: _each(shared, timed),
        }
        ratio = self._compare(case.name, variants).ratio(_OURS).median
        return {"plans": shared._specializations.traces, "shared / own": ratio}

    def thin_products(self, cases: Sequence[Workload]) -> pd.DataFrame:
        self._declare("thin products against numpy, worst", ["numpy"], [case.name for case in cases], 1.0)
        summaries = {}
        for case in cases:
            variants: dict[str, Any] = {"numpy": case.function, _OURS: fuse(case.function, fallback="error")}
            comparison = compare(variants, case.inputs(0, self._scale), rounds=self._rounds)
            self._run.record(case.name, comparison, group=case.group)
            summaries[case.name] = comparison.summary
        return pd.concat(summaries)

    def sentences(self, *, inductor: bool) -> pd.DataFrame:
        runtime, model = library("onnxruntime"), model_zoo.text_encoder(self._small)
        settings = runtime.SessionOptions()
        settings.intra_op_num_threads = self._threads
        session = runtime.InferenceSession(model, settings, providers=["CPUExecutionProvider"])
        fused, names = from_onnx(model, fallback="error"), [entry.name for entry in session.get_inputs()]
        lengths = np.random.default_rng(0).permutation(np.arange(6, 32 if self._small else 129))[:40]
        calls = [(model_zoo.token_inputs(names, 1, int(length), padded=False),) for length in lengths]
        variants = {
            "onnxruntime": lambda given: session.run(None, given)[0],
            _OURS: lambda given: fused(**given)[0],
        }

        _each(variants[_OURS], calls[:3])()
        before = _resident_bytes()
        _each(variants[_OURS], calls)()
        growth = _resident_bytes() - before
        claim = (
            f"MiniLM grows by {growth / 1e6:.1f} MB over {len(calls)} lengths; under {_MOST_GROWTH / 1e6:g}"
        )
        self._run.note(with_verdict(claim, growth < _MOST_GROWTH))
        for (given,) in calls:
            self._check("minilm", _OURS, variants[_OURS](given), variants["onnxruntime"](given))
        if inductor:
            variants["inductor"] = self._encoder_by_inductor(calls)
        rivals = [name for name in variants if name != _OURS]
        self._declare(f"MiniLM against the faster of {' and '.join(rivals)}", rivals, ["minilm"], 1 / 1.1)
        return self._compare("minilm", {name: _each(call, calls) for name, call in variants.items()}).summary

    def _encoder_by_inductor(self, calls: Sequence[Any]) -> Callable[..., Any]:
        torch, compiled = self._torch, self._torch.compile(model_zoo.text_encoder_in_pytorch())

        def encode(given: Mapping[str, Any]) -> Any:
            with torch.no_grad():
                return compiled(**{name: torch.from_numpy(x) for name, x in given.items()})[0]

        with library("torch._inductor.config").patch(freezing=True):
            _each(encode, calls)()
        return encode

    def generation(self, *, inductor: bool) -> pd.DataFrame:
        """`forward` is compiled with default options. Each prompt is followed by as many new tokens."""
        torch, eager, tokens = self._torch, model_zoo.language_model(self._small), 32

        def generate(model: Any, length: int, count: int = tokens) -> Any:
            prompt = torch.arange(10, 10 + length)[None]
            lengths = {"min_new_tokens": count, "max_new_tokens": count}
            return model.generate(prompt, attention_mask=torch.ones_like(prompt), pad_token_id=0, **lengths)

        def compiled_by(backend: str) -> Any:
            model = copy.deepcopy(eager)
            model.forward = torch.compile(model.forward, backend=backend)
            _each(functools.partial(generate, model), [(8,), (11,), (15,)])()
            return model

        models = {"eager": eager, _OURS: compiled_by(_OURS)}
        before = _traces()
        is_same = all(
            torch.equal(*(generate(each, n, 2 * tokens) for each in models.values())) for n in (9, 40)
        )
        self._run.note(with_verdict("distilgpt2 generates eager PyTorch's tokens", is_same))
        claim = f"Plans made for new prompts and longer texts, after three prompts: {_traces() - before}"
        self._run.note(with_verdict(claim, _traces() == before))
        self._declare("generate against eager PyTorch", ["eager"], ["generate"], 1 / 1.3)
        if inductor:
            self._declare("generate against Inductor", ["inductor"], ["generate"], 1.0)
            models["inductor"] = compiled_by("inductor")
        variants = {name: functools.partial(generate, model, 20) for name, model in models.items()}
        return self._compare("generate", variants).summary

    def layers(self) -> pd.DataFrame:
        torch, ratios = self._torch, {}
        cases = dict(list(_LAYERS.items())[:2] if self._small else _LAYERS)
        self._declare("single layers against eager PyTorch, worst", ["eager"], list(cases), 1.2)
        for case, (kind, arguments, shape) in cases.items():
            torch.compiler.reset()
            layer, x = getattr(torch.nn, kind)(*arguments), torch.randn(shape)
            compiled = torch.compile(torch.nn.Sequential(layer), backend=_OURS, options={"fallback": "error"})
            with torch.no_grad():
                variants = {"eager": functools.partial(layer, x), _OURS: functools.partial(compiled, x)}
                ratios[case] = self._compare(case, variants).ratio(_OURS).median
        return pd.DataFrame({"ours / eager": ratios})

    @property
    def _torch(self) -> Any:
        library("torch").set_num_threads(self._threads)
        return library("torch")

    def _declare(self, name: str, rivals: list[str], cases: list[str], limit: float) -> None:
        self._run.declare(Gate(name, _OURS, rivals, cases, [self._threads], at_most=limit))

    def _check(self, case: str, variant: str, actual: Any, expected: Any) -> Verdict:
        pairs = zip(actual, expected, strict=True) if type(expected) is tuple else [(actual, expected)]
        error = max(model_zoo.relative_error(*pair) for pair in pairs)
        if not error <= _TOLERANCE:
            raise WorkbenchError(f"{variant} is off by {error:.3g} on {case}, so it was not timed")
        return Verdict("close" if error else "identical", error=error)

    def _compare(self, case: str, calls: Mapping[str, Callable[[], Any]]) -> Comparison:
        """The first call is the baseline and the reference."""
        expected = next(iter(calls.values()))()
        checks = {name: self._check(case, name, call(), expected) for name, call in calls.items()}
        timed = {name: Timed(call) for name, call in calls.items()}
        comparison = compare_prepared(timed, checks, rounds=self._rounds, sample_seconds=0.02)
        self._run.record(case, comparison, threads=self._threads)
        print(f"{case}:", ", ".join(f"{name} {comparison.seconds(name) * 1e3:.3g} ms" for name in calls))
        return comparison


def _traces() -> int:
    return sum(each.traces for each in EVERY)
