"""The explorer, through its methods and through the messages that a browser would send."""

import html
import json
import re
import threading
from pathlib import Path

import ipywidgets
import numpy as np
import pytest

import workbench as wb
from tests.views.programs import normalize, normalize_args
from workbench import compiler
from workbench.searching import Search
from workbench.searching.sizes import parse_bytes
from workbench.studies.workloads.encoder import encoder, random_inputs
from workbench.views.explorer import panels, search_panel
from workbench.views.explorer.parts import Pane
from workbench.views.usage import usage_line


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [part for child in getattr(widget, "children", ()) for part in parts(child, kind)]


def shown(explorer):
    return "".join(pane.value for pane in parts(explorer.widget, Pane))


def headline(explorer):
    return parts(explorer.widget, Pane)[0].value


def click(explorer, action, value):
    parts(explorer.widget, Pane)[0]._on_click(None, {"action": action, "value": value}, [])


def press(explorer, label):
    (button,) = (each for each in parts(explorer.widget, ipywidgets.Button) if each.description == label)
    assert not button.disabled
    button.click()


def open_tab(explorer, title):
    (tabs,) = parts(explorer.widget, ipywidgets.Tab)
    tabs.selected_index = tabs.titles.index(title)
    return tabs.children[tabs.selected_index]


def first_key(explorer, verdict, option="place"):
    keys = explorer.report.decisions.query("verdict == @verdict").key
    return next(key for key in keys if key.endswith(option))


def sources(report):
    return [kernel.sha256 for kernel in report.kernels]


@pytest.fixture
def explorer():
    return wb.explore(wb.fuse(normalize), *normalize_args())


def test_a_flip_changes_the_plan_and_undo_brings_it_back(explorer):
    first, key = explorer.report, first_key(explorer, "accepted")
    click(explorer, "flip", key)
    assert explorer.recipe[key] == "store"
    assert sources(explorer.report) != sources(first)
    assert f"{key} = store" in shown(explorer)
    assert "wb-added" in shown(explorer)
    press(explorer, "Undo")
    assert explorer.report is first
    assert "wb-added" not in shown(explorer)


def test_an_illegal_request_shows_its_reason_and_changes_nothing():
    def mirrored(x):
        ranked = np.sort(x, axis=1)
        return ranked + ranked[::-1]

    explorer = wb.explore(mirrored, np.ones((64, 64)))
    first = explorer.report
    illegal = first.decisions.query("verdict == 'illegal'").iloc[0]
    with pytest.raises(wb.RecipeError) as refusal:
        explorer.flip(illegal.key)
    assert illegal.reason in str(refusal.value)
    click(explorer, "flip", illegal.key)
    assert "cannot be flipped" in shown(explorer)
    assert explorer.report is first


def test_a_mapping_is_picked_or_typed(explorer):
    key = next(key for key in explorer.recipe if key.endswith("/interleave"))
    choice = 2 if explorer.recipe[key] == 1 else 1
    click(explorer, "choose", json.dumps([key, choice]))
    assert explorer.recipe[key] == choice
    typed_key, typed_value = parts(open_tab(explorer, "Mappings"), ipywidgets.Text)
    typed_key.value, typed_value.value = f" {key}", "3"
    press(explorer, "Set")
    assert "cannot be honoured" in shown(explorer)
    assert explorer.recipe[key] == choice


def test_any_decision_of_a_complete_recipe_can_be_flipped(explorer):
    pinned = wb.explore(explorer.fused, *normalize_args())
    for key in pinned.report.decisions.query("verdict != 'illegal'").key:
        pinned.flip(key)
        assert pinned.recipe[key] != explorer.recipe[key]
        pinned.reset()


def test_the_exported_recipe_rebuilds_the_plan_and_overwrites_nothing(explorer, tmp_path):
    explorer.flip(first_key(explorer, "accepted"))
    path = tmp_path / "recipe.json"
    parts(open_tab(explorer, "Recipe"), ipywidgets.Text)[0].value = str(path)
    press(explorer, "Save")
    assert sources(wb.fuse(normalize, recipe=path).explain(*normalize_args())) == sources(explorer.report)
    path.write_text("mine")
    press(explorer, "Save")
    assert path.read_text() == "mine"
    assert "was not written" in shown(explorer)


def pairs(x):
    differences = x[:, None] - x[None]
    distances = np.sqrt((differences * differences).sum(axis=-1))
    weights = np.exp(-distances / distances.mean())
    return (weights / weights.sum(axis=0)).max(axis=1)


POINTS = wb.Spec((1024, 4), np.float32)


def type_budget(explorer, text):
    parts(open_tab(explorer, "Memory"), ipywidgets.Text)[0].value = text
    explorer.progress.wait()


def test_the_budget_is_dragged_and_springs_back_when_nothing_fits():
    explorer = wb.explore(pairs, POINTS)
    peak = explorer.report.peak_bytes
    (slider,) = parts(open_tab(explorer, "Memory"), ipywidgets.SelectionSlider)
    slider.value = budget = next(size for _, size in slider.options if size > peak / 4)
    explorer.progress.wait()
    assert explorer.report.peak_bytes <= budget < peak
    slider.index = 0
    explorer.progress.wait()
    assert "No plan fits" in shown(explorer)
    assert slider.value == budget
    assert sources(explorer.fused.explain(POINTS)) == sources(explorer.report)


def test_a_budget_is_typed_and_one_below_the_outputs_is_refused_without_planning(monkeypatch):
    explorer = wb.explore(pairs, POINTS)
    type_budget(explorer, "10 MB")
    assert explorer.report.memory_budget == 10**7
    monkeypatch.delattr(compiler, "explain_graph")
    for text, refusal in ("4 kB", "the outputs alone take 4.1 kB"), ("ten", "is not a size"):
        type_budget(explorer, text)
        assert refusal in shown(explorer)
    assert explorer.report.memory_budget == 10**7


def test_sizes_are_read_as_people_write_them():
    sizes = {
        "10MB": 10**7,
        " 1.5 GiB ": 3 << 29,
        "2e6": 2 * 10**6,
        "1,000 bytes": 1000,
        ".5k": 500,
        "None": None,
    }
    assert {text: parse_bytes(text) for text in sizes} == sizes
    for text in "1,5 MB", "-1", "10 MBs", "MB", "nan":
        with pytest.raises(wb.BudgetError, match="not a size"):
            parse_bytes(text)


def test_fitting_a_budget_shows_progress_and_can_be_cancelled(monkeypatch):
    explorer = wb.explore(pairs, POINTS)
    first, say, said = explorer.report, explorer.progress.say, []

    def cancelling(text):
        say(text)
        said.append(text)
        if "2 plans tried" in text:
            press(explorer, "Cancel")

    monkeypatch.setattr(explorer.progress, "say", cancelling)
    type_budget(explorer, "20 kB")
    assert "2 plans tried" in said[-1]
    assert "Cancelled" in shown(explorer)
    assert explorer.report is first
    explorer.limit_memory("1 GB")
    assert explorer.report.memory_budget == 10**9


def test_a_buffers_decision_opens_in_the_table(explorer):
    key = first_key(explorer, "accepted")
    parts(open_tab(explorer, "Decisions"), ipywidgets.Text)[0].value = "matches nothing"
    open_tab(explorer, "Memory")
    click(explorer, "decision", key)
    (tabs,) = parts(explorer.widget, ipywidgets.Tab)
    selected = parts(tabs.children[tabs.selected_index], Pane)[0].value.split('<tr class="wb-selected">')[1]
    assert key in selected.partition("</tr>")[0]


def test_measuring_compares_three_ways_and_fills_the_profile(explorer):
    explorer.flip(first_key(explorer, "accepted"))
    open_tab(explorer, "Profile")
    press(explorer, "Measure")
    for text in "measured: eager", "measured: first plan", "measured: this plan", "float64 on the same":
        assert text in shown(explorer)
        assert text in explorer.static()


def test_a_fault_is_one_line_with_its_traceback_folded_away(explorer, monkeypatch):
    monkeypatch.setattr(panels, "peak_table", lambda report: 1 / 0)
    open_tab(explorer, "Memory")
    visible, folded = shown(explorer).split("<details><summary>Details for a bug report")
    assert "ZeroDivisionError" in visible
    assert "Traceback" in folded
    assert "Traceback" not in visible


def test_a_method_with_keywords_is_measured_and_searched_and_keeps_its_state():
    class Heat:
        u = np.linspace(0, 3, 64) ** 2

        def step(self, *, source):
            self.u[1:-1] += np.tanh(self.u[2:] - self.u[:-2]) + source

    sim = Heat()
    before = sim.u.copy()
    explorer = wb.explore(sim.step, source=np.ones(62))
    explorer.measure()
    assert re.search("within the contract|the same bits", headline(explorer))
    explorer.search.start(1)
    assert explorer.search.wait().trials.check[0] in ("identical", "contract")
    np.testing.assert_array_equal(sim.u, before)


def test_a_model_is_measured_and_searched_with_no_claim_over_its_interpreter():
    proto = encoder(layers=1, width=32)
    explorer = wb.explore(wb.from_onnx(proto), *random_inputs(proto, 1, 16))
    explorer.measure()
    assert "within the contract" in shown(explorer)
    assert "measured: eager" not in shown(explorer)
    explorer.search.start(1)
    assert explorer.search.wait().trials.check[0] == "contract"


def test_a_global_that_changes_the_program_is_named_and_one_that_does_not_is_followed():
    settings = {"squash": True, "gain": 2.0}

    def scaled(x):
        return (np.tanh(x) if settings["squash"] else x) * settings["gain"]

    explorer = wb.explore(scaled, np.ones(64))
    settings["squash"] = False
    for action in explorer.measure, explorer.search.start:
        with pytest.raises(wb.WorkbenchError, match=r"no longer the program that is shown.*squash"):
            action()
    settings.update(squash=True, gain=3.0)
    explorer.measure()
    assert "measured: first plan" in headline(explorer)


def test_a_kernel_leads_to_its_decisions_and_back(explorer):
    for kernel in explorer.report.kernels:
        click(explorer, "decisions of", kernel.name)
        table = parts(open_tab(explorer, "Decisions"), Pane)[0].value
        rows = [row for row in table.split("<tr")[2:] if "wb-heading" not in row]
        assert rows
        assert all(f'data-action="kernel" data-value="{kernel.key}"' in row for row in rows)
        click(explorer, "kernel", kernel.key)
        assert f'data-action="decisions of" data-value="{kernel.name}"' in shown(explorer)


@pytest.mark.parametrize(
    "options",
    [
        {"target": "cuda", "cost_policy": wb.CudaPolicy.for_device("H100")},
        {"cost_policy": wb.CostPolicy(launch_seconds=1e-3), "threads": 1},
    ],
)
def test_the_line_that_save_offers_rebuilds_the_plan(options, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    explorer = wb.explore(wb.fuse(pairs, **options), POINTS)
    parts(open_tab(explorer, "Recipe"), ipywidgets.Text)[0].value = "~/it's.json"
    press(explorer, "Save")
    line = html.unescape(shown(explorer).partition("<code>")[2].partition("</code>")[0])
    rebuilt = eval(line).explain(POINTS)
    assert sources(rebuilt) == sources(explorer.report)
    assert rebuilt.estimated_seconds == explorer.report.estimated_seconds


def test_the_offered_line_names_a_function_as_the_notebook_does(monkeypatch):
    fused = wb.fuse(lambda x: x + 1)
    monkeypatch.setattr("__main__.tuned", fused, raising=False)
    line = usage_line(fused.__wrapped__, compiler.Options(), Path("/recipe.json"))
    assert line == "wb.fuse(tuned, recipe='/recipe.json')"


def test_what_cannot_run_is_refused_in_words():
    explorer = wb.explore(wb.fuse(pairs, target="cuda"), np.ones((64, 4), np.float32))
    press(explorer, "Measure")
    assert "give CuPy arrays" in shown(explorer)
    (objective,) = parts(open_tab(explorer, "Search"), ipywidgets.Dropdown)
    assert objective.options == (("estimate", "estimate"),)


def branching(x):
    return x if x.sum() > 0 else "nothing"


def counting(x):
    counting.calls = 1
    return x + 1


def mismatched(x):
    return x + x[1:]


@pytest.mark.parametrize(
    ("function", "error", "phrases"),
    [
        (branching, wb.TraceError, ["x.sum() > 0", "for some data", "one type and shape"]),
        (counting, wb.TraceError, ["counting.calls = 1", "compiled in parts"]),
        (mismatched, ValueError, ["x + x[1:]", "ValueError", "Call the plain function"]),
    ],
)
def test_a_function_that_cannot_be_compiled_gets_its_line_its_cause_and_a_remedy(function, error, phrases):
    uncompiled = wb.explore(wb.fuse(function, fallback="error"), np.ones(4))
    for text in repr(uncompiled), html.unescape(uncompiled._repr_html_()):
        assert all(phrase in text for phrase in phrases)
    assert len(repr(uncompiled).splitlines()) == 4
    with pytest.raises(error):
        uncompiled.measure()


@pytest.mark.parametrize(("second_cell", "reason"), [("first", "stopped"), ("another", "budget")])
def test_running_the_cell_again_stops_its_search(second_cell, reason, monkeypatch):
    monkeypatch.setattr(search_panel, "_running_cell", lambda: "first")
    explorer = wb.explore(wb.fuse(pairs, recipe=wb.Recipe.unfused()), POINTS)
    has_rerun, run = threading.Event(), Search.run
    monkeypatch.setattr(Search, "run", lambda *args, **options: has_rerun.wait() and run(*args, **options))
    explorer.search.start(2)
    monkeypatch.setattr(search_panel, "_running_cell", lambda: second_cell)
    wb.explore(pairs, POINTS)
    has_rerun.set()
    assert explorer.search.wait().stop_reason == reason


def test_a_search_stops_resumes_and_gives_a_plan_to_pick(monkeypatch):
    args = (wb.Spec((512, 256), np.float32), wb.Spec((256,), np.float32))
    explorer = wb.explore(wb.fuse(normalize, recipe=wb.Recipe.unfused()), *args)
    snapshot = Search.result

    def stopping(search):
        with pytest.raises(wb.WorkbenchError, match="A search is running"):
            explorer.limit_memory(10**9)
        if len(snapshot(search).trials) == 2:
            explorer.search.stop()
        return snapshot(search)

    monkeypatch.setattr(Search, "result", stopping)
    explorer.search.start(5)
    stopped = explorer.search.wait()
    assert (stopped.stop_reason, len(stopped.trials)) == ("stopped", 2)
    press(explorer, "Resume")
    result = explorer.search.wait()
    assert len(result.trials) == 5
    fastest = result.pareto.iloc[-1]
    click(explorer, "trial", str(fastest.trial))
    assert len(explorer.report.kernels) == fastest.kernels < result.trials.kernels[0]
    page = open_tab(explorer, "Search")
    assert all(f">{mark}</span>" in parts(page, Pane)[-1].value for mark in ("best", "picked"))
    explorer.undo()
    assert ">picked</span>" not in parts(page, Pane)[-1].value


def test_a_failed_search_is_shown_and_raised(explorer, monkeypatch):
    def broken(*arguments, **options):
        raise wb.ToolchainError("no compiler")

    monkeypatch.setattr(Search, "run", broken)
    explorer.search.start()
    with pytest.raises(wb.ToolchainError):
        explorer.search.wait()
    assert "no compiler" in shown(explorer)
    explorer.reset()


def test_a_notebook_stores_a_static_form_beside_the_widget(explorer):
    bundle = explorer._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert explorer.report.kernels[0].name in bundle["text/html"]
    assert "data:image/png" in bundle["text/html"]
