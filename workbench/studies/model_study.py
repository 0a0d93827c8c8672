"""Real models beside their own runtimes: answers, times, first calls, and the price of FP8.

A plan's executable holds its weights, so the archive gets each plan's recipe and source hashes instead.
"""

import functools
import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest import mock

import numpy as np
import pandas as pd

from workbench.compiler.report import Report
from workbench.decisions.recipe import Recipe
from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.archive.plans import array_digest
from workbench.evidence.checking import Verdict
from workbench.evidence.comparison import Comparison, compare_prepared
from workbench.evidence.gates import Gate, with_verdict
from workbench.evidence.timing import Timed
from workbench.fused import with_options
from workbench.ir.dtypes import Array
from workbench.models import explain_module, from_onnx
from workbench.models.calibration import calibrate
from workbench.process.cores import default_threads
from workbench.process.forks import cached_property
from workbench.studies import model_zoo
from workbench.studies.model_zoo import CALIBRATION_PHOTOGRAPHS, HELD_OUT_PHOTOGRAPHS, library, photograph

#: A float32 variant is not timed if it is further than this from its reference, over the largest value.
_TOLERANCE = 1e-4


def cosine(a: Any, b: Any) -> float:
    a, b = (np.asarray(x, np.float64).ravel() for x in (a, b))
    return float(a @ b / np.sqrt((a @ a) * (b @ b)))


@contextmanager
def _empty_cache(variable: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, {variable: folder}):
        yield


def _seconds(call: Callable[[], Any]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


class ModelStudy:
    def __init__(self, run: Run, *, small: bool, rounds: int) -> None:
        self._run, self._small, self._rounds, self._threads = run, small, rounds, default_threads()
        self._targets: list[dict[str, Any]] = []
        self._plans: list[dict[str, Any]] = []
        self._torch = library("torch")
        self._torch.set_num_threads(self._threads)
        if small:
            run.note("These are tiny stand-ins with random weights, not the published models.")

    def vision_tower(self, *, inductor: bool) -> Comparison:
        case, image = "siglip", self._photographs(HELD_OUT_PHOTOGRAPHS)[0]
        eager, ours = (self._caller(model, "pooler_output") for model in (self._tower, self._compiled_tower))
        with _empty_cache("WORKBENCH_CACHE"):
            self._target(f"{case}: first call, seconds", _seconds(lambda: ours(image)), at_most=10)
        variants = {"eager": eager, "workbench": ours}
        if inductor:
            self._declare("SigLIP against Inductor with frozen weights", "inductor", [case])
            variants["inductor"] = self._caller(self._torch.compile(self._tower), "pooler_output")
            with (
                _empty_cache("TORCHINDUCTOR_CACHE_DIR"),
                library("torch._inductor.config").patch(freezing=True),
            ):
                self._target(
                    f"{case}: Inductor's first call, seconds", _seconds(lambda: variants["inductor"](image))
                )
        worst = min(cosine(ours(x), eager(x)) for x in self._photographs(HELD_OUT_PHOTOGRAPHS))
        self._target(f"{case}: least cosine to eager PyTorch", worst, at_least=0.99999)
        explained = explain_module(self._compiled_tower, image)
        self._keep_plan(case, explained.report)
        self._target(f"{case}: fallbacks", len(explained.fallbacks), at_most=0)
        return self._compare(case, {name: functools.partial(call, image) for name, call in variants.items()})

    def fp8(self) -> pd.DataFrame:
        calls = [
            [explain_module(self._compiled_tower, image) for image in self._photographs(files)]
            for files in (CALIBRATION_PHOTOGRAPHS, HELD_OUT_PHOTOGRAPHS)
        ]
        plain, (samples, held_out) = calls[0][0].fused, ([call.args for call in group] for group in calls)
        variants = {"float32": plain}
        for products in ("qk", "all"):
            calibration = calibrate(plain, samples, products=products)
            variants[f"fp8 {products}"] = calibration.fused
            self._run.add_table(f"fp8 {products} errors", calibration.report)
            self._run.note(repr(calibration))

        def embedding(name: str, args: tuple[Any, ...]) -> Array:
            return min(variants[name](*args), key=np.size)  # type: ignore[no-any-return]

        timed = {name: Timed(fused, held_out[0]) for name, fused in variants.items()}
        # FP8 changes the answer by design. It is judged by the cosines, not by the numerical contract.
        comparison = compare_prepared(timed, {}, rounds=self._rounds, sample_seconds=0.01)
        self._run.record("siglip fp8", comparison, threads=self._threads)
        exact, rows = [embedding("float32", args) for args in held_out], {}
        for name, fused in variants.items():
            report, embeddings = fused.explain(*held_out[0]), [embedding(name, args) for args in held_out]
            self._keep_plan(f"siglip {name}", report)
            rows[name] = {
                "least cosine": min(map(cosine, embeddings, exact)),
                "seconds": comparison.seconds(name),
                "peak bytes": report.peak_bytes,
                "resident bytes": report.resident_bytes,
                "sha256": array_digest(np.stack(embeddings)),
            }
            if name == "fp8 qk":
                self._target(
                    f"siglip {name}: least cosine to float32", rows[name]["least cosine"], at_least=0.995
                )
                # Traced, planned and loaded again from the recipe's text, and run on one thread.
                replay = with_options(plain, recipe=Recipe.from_json(report.recipe.to_json()), threads=1)
                pairs = (pair for args in held_out for pair in zip(replay(*args), fused(*args), strict=True))
                differing = sum(a.tobytes() != b.tobytes() for a, b in pairs)
                self._target(f"siglip {name}: outputs whose bytes differ in a replay", differing, at_most=0)
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("variant")
        self._run.add_table("fp8", table)
        self._run.note(table.drop(columns="sha256").to_string())
        return table

    def text_encoder(self) -> pd.DataFrame:
        runtime, model = library("onnxruntime"), model_zoo.text_encoder(self._small)
        settings = runtime.SessionOptions()
        settings.intra_op_num_threads = self._threads
        session = runtime.InferenceSession(model, settings, providers=["CPUExecutionProvider"])
        fused, names = from_onnx(model, fallback="error"), [entry.name for entry in session.get_inputs()]
        shapes = {
            f"minilm {b}x{n}": (b, n)
            for b, n in ([(1, 16)] if self._small else [(1, 128), (8, 128), (1, 512)])
        }
        self._declare("MiniLM against ONNX Runtime, worst shape", "onnxruntime", list(shapes))
        summaries, errors, fallbacks = {}, [], 0
        for case, shape in shapes.items():
            for padded in (True, False):
                inputs = model_zoo.token_inputs(names, *shape, padded=padded)
                errors.append(np.abs(fused(**inputs)[0] - session.run(None, inputs)[0]).max())
            fallbacks += len(self._keep_plan(case, fused.explain(**inputs)).fallbacks)
            calls = {
                "onnxruntime": functools.partial(session.run, None, inputs),
                "workbench": functools.partial(fused, **inputs),
            }
            summaries[case] = self._compare(case, calls).summary
        self._target("minilm: largest difference from ONNX Runtime", np.max(errors), at_most=1e-4)
        self._target("minilm: fallbacks", fallbacks, at_most=0)
        return pd.concat(summaries)

    def other_models(self) -> pd.DataFrame:
        tokens = self._torch.from_numpy(model_zoo.token_inputs(["tokens"], 1, 64, padded=False)["tokens"])
        cases = {
            "resnet-50": (model_zoo.image_classifier, self._photographs(HELD_OUT_PHOTOGRAPHS)[1]),
            "distilgpt2": (model_zoo.language_model, tokens),
        }
        summaries = {}
        for case, (load, argument) in cases.items():
            model = load(self._small)
            compiled = self._compile(model)
            eager, ours = (functools.partial(self._caller(m, "logits"), argument) for m in (model, compiled))
            error = model_zoo.relative_error(ours(), eager())
            self._target(f"{case}: largest difference over largest logit", error, at_most=_TOLERANCE)
            changed = (ours().argmax(-1) != eager().argmax(-1)).sum()
            self._target(f"{case}: predictions that differ", changed, at_most=0)
            self._target(f"{case}: fallbacks", len(explain_module(compiled, argument).fallbacks))
            summaries[case] = self._compare(case, {"eager": eager, "workbench": ours}).summary
        return pd.concat(summaries)

    def targets(self) -> pd.DataFrame:
        return pd.DataFrame(self._targets).set_index("figure")

    @cached_property
    def _tower(self) -> Any:
        return model_zoo.vision_tower(self._small)

    @cached_property
    def _compiled_tower(self) -> Any:
        return self._compile(self._tower)

    def _photographs(self, files: tuple[str, ...]) -> list[Any]:
        return [photograph(file, self._tower.config.image_size) for file in files]

    def _compile(self, model: Any) -> Any:
        return self._torch.compile(model, backend="workbench", options={"freeze": True, "fallback": "error"})

    def _caller(self, model: Any, output: str) -> Callable[[Any], Any]:
        return self._torch.no_grad()(lambda argument: model(argument)[output])  # type: ignore[no-any-return]

    def _declare(self, name: str, peer: str, cases: list[str]) -> None:
        self._run.declare(Gate(name, "workbench", [peer], cases, [self._threads], at_most=1.0))

    def _compare(self, case: str, calls: Mapping[str, Callable[[], Any]]) -> Comparison:
        """The first call is the baseline and the reference."""
        expected, checks = next(iter(calls.values()))(), {}
        for name, call in calls.items():
            error = model_zoo.relative_error(call(), expected)
            if not error <= _TOLERANCE:
                raise WorkbenchError(f"{name} is off by {error:.3g} on {case}, so it was not timed")
            checks[name] = Verdict("close" if error else "identical", error=error)
        timed = {name: Timed(call) for name, call in calls.items()}
        comparison = compare_prepared(
            timed, checks, rounds=self._rounds, sample_seconds=0.01 if self._small else 0.1
        )
        self._run.record(case, comparison, threads=self._threads)
        print(
            f"{case}:",
            ", ".join(f"{name} {comparison.seconds(name) * 1e3:.1f} ms" for name in calls),
            flush=True,
        )
        return comparison

    def _keep_plan(self, case: str, report: Report) -> Report:
        sources = sorted({kernel.sha256 for kernel in report.kernels})
        self._plans.append(
            {"case": case, "launches": len(report.kernels), "sources": sources, "recipe": dict(report.recipe)}
        )
        self._run.add_table("model plans", pd.DataFrame(self._plans))
        return report

    def _target(
        self, figure: str, value: Any, at_least: float | None = None, at_most: float | None = None
    ) -> None:
        """With neither bound, the figure is only reported."""
        value, bound, met = float(value), "", None
        if at_least is not None:
            bound, met = f"at least {at_least:g}", value >= at_least
        if at_most is not None:
            bound, met = f"at most {at_most:g}", value <= at_most
        self._targets.append({"figure": figure, "value": value, "target": bound, "met": met})
        self._run.add_table("model targets", self.targets())
        # Four digits, unless a cosine or a near miss needs more to be told from its bound.
        limit = at_most if at_least is None else at_least
        is_near = limit is not None and math.isclose(value, limit, rel_tol=1e-3)
        statement = f"{figure}: {value:.{9 if is_near else 4}g}"
        self._run.note(statement if met is None else with_verdict(f"{statement}; {bound}", met))
