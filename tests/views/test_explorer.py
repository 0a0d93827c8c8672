"""The explorer, through its methods and through the messages that a browser would send."""

import json

import ipywidgets
import numpy as np
import pytest

import workbench as wb
from tests.views.programs import normalize, normalize_args
from workbench.searching import Search
from workbench.views.explorer import panels
from workbench.views.explorer.parts import Pane


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [part for child in getattr(widget, "children", ()) for part in parts(child, kind)]


def shown(explorer):
    return "".join(pane.value for pane in parts(explorer.widget, Pane))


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


def test_the_budget_is_dragged_and_springs_back_when_nothing_fits():
    def pairs(x):
        differences = x[:, None] - x[None]
        distances = np.sqrt((differences * differences).sum(axis=-1))
        weights = np.exp(-distances / distances.mean())
        return (weights / weights.sum(axis=0)).max(axis=1)

    explorer = wb.explore(pairs, wb.Spec((1024, 4), np.float32))
    peak = explorer.report.peak_bytes
    (slider,) = parts(open_tab(explorer, "Memory"), ipywidgets.SelectionSlider)
    slider.value = budget = next(size for _, size in slider.options if size > peak / 4)
    assert explorer.report.peak_bytes <= budget < peak
    slider.index = 0
    assert "wb-refusal" in shown(explorer)
    assert slider.value == budget
    assert sources(explorer.fused.explain(wb.Spec((1024, 4), np.float32))) == sources(explorer.report)
    with pytest.raises(TypeError, match="whole number"):
        explorer.limit_memory("1 GB")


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


def test_an_unexpected_exception_is_shown_and_raised(explorer, monkeypatch):
    monkeypatch.setattr(panels, "peak_table", lambda report: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        open_tab(explorer, "Memory")
    assert "ZeroDivisionError" in shown(explorer)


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
