"""The pure views."""

import sys
from html.parser import HTMLParser

import numpy as np
import pytest

import workbench as wb
from tests.views.programs import deep_model, deep_model_args, normalize, normalize_args
from workbench.studies.workloads.encoder import encoder, random_inputs
from workbench.views.code import source_diff
from workbench.views.decisions import decisions_table
from workbench.views.figures import decisions_figure, memory_figure
from workbench.views.mappings import mappings_table
from workbench.views.report import report_html
from workbench.views.source import source_beside_kernel, user_source
from workbench.views.tables import MOST_ROWS, peak_table


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(str(html))

    def handle_starttag(self, name, attributes):
        self.tags.append(name)
        attributes = dict(attributes)
        if "data-action" in attributes:
            self.links.append((attributes["data-action"], attributes["data-value"]))

    def handle_data(self, text):
        self.text += text

    def targets(self, action):
        return [value for kind, value in self.links if kind == action]


@pytest.fixture(scope="module")
def report():
    return wb.fuse(normalize).explain(*normalize_args())


def test_the_source_shows_whole_functions_and_every_kernel(report):
    page = Page(user_source(report))
    assert "def normalize(x, w):" in page.text
    assert "sort" in page.text.split("np.sort")[1]
    assert {f"kernel_{key}" for key in page.targets("kernel")} == {k.name for k in report.kernels if k.lines}


def test_a_function_without_source_still_shows_its_kernel():
    report = wb.fuse(eval("lambda x: x * 2 + 1")).explain(np.ones(8))
    assert "void kernel(" in Page(source_beside_kernel(report)).text


def test_a_model_shows_its_nodes_in_order():
    model = encoder(layers=2, width=32)
    text = Page(user_source(wb.from_onnx(model).explain(*random_inputs(model, 1, 8)))).text
    kinds = ("Softmax", "LayerNormalization", "Gelu")
    places = [text.index(node.name) for node in model.graph.node if node.op_type in kinds]
    assert places == sorted(places)


@pytest.mark.parametrize("draw", [report_html, source_beside_kernel, decisions_table])
def test_users_text_stays_text(report, draw):
    page = Page(draw(report))
    assert "script" not in page.tags
    assert '<script>alert("$x^$")</script>' in page.text


def test_dollar_signs_in_a_figure_are_not_typeset():
    def priced(x):
        return x * 2 + 1  # $^$

    figure = decisions_figure(wb.fuse(priced).explain(np.ones(4096)))
    assert any("$^$" in label.get_text() for label in figure.axes[1].get_yticklabels())
    assert figure.png().startswith(b"\x89PNG")


@pytest.mark.parametrize("verdict", ["accepted", "unprofitable", "illegal"])
def test_decisions_are_filtered_by_verdict(report, verdict):
    listed = Page(decisions_table(report, [verdict], can_flip=True)).targets("flip")
    keys = list(report.decisions.query("verdict == @verdict").key)
    assert listed == ([] if verdict == "illegal" else keys)
    assert all(key in decisions_table(report, [verdict]) for key in keys)


def test_the_cost_figure_plots_the_reports_own_costs(report):
    accepted = report.decisions.query("verdict == 'accepted' and fused_cost > 0")
    (points,) = decisions_figure(report, ["accepted"]).axes[0].collections
    assert sorted(points.get_offsets().tolist()) == sorted(
        accepted[["separate_cost", "fused_cost"]].values.tolist()
    )


def test_the_memory_figure_draws_peak_eager_and_budget():
    report = wb.fuse(normalize, memory_budget=10**6).explain(*normalize_args())
    timeline, _, lifetimes, _ = memory_figure(report).axes
    levels = [line.get_ydata()[0] for line in timeline.lines]
    assert levels == [report.peak_bytes, report.memory.eager_peak_bytes, 10**6]
    assert len(lifetimes.collections[0].get_paths()) == len(report.memory.buffers)


def test_a_buffer_at_the_peak_leads_to_its_decision():
    report = wb.fuse(normalize, recipe=wb.Recipe.unfused()).explain(*normalize_args())
    causes = set(report.memory.buffers.query("at_peak").decision) - {""}
    assert causes
    assert set(Page(peak_table(report)).targets("decision")) == causes


def test_the_source_diff_names_what_changed(report):
    unfused = wb.fuse(normalize, recipe=wb.Recipe.unfused()).explain(*normalize_args())
    assert ": new" in Page(source_diff(report, unfused)).text
    assert "the same" in source_diff(report, report)


@pytest.mark.parametrize(
    ("function", "shape"), [(lambda x: x, (4,)), (np.linalg.inv, (4, 4)), (lambda x: x + 1, (0, 3))]
)
def test_plans_with_next_to_nothing_in_them_are_drawn(function, shape):
    report = wb.fuse(lambda x: function(x)).explain(np.ones(shape))
    for draw in report_html, source_beside_kernel, mappings_table, peak_table:
        assert Page(draw(report)).text
    for draw in decisions_figure, memory_figure:
        assert draw(report).png().startswith(b"\x89PNG")


def test_a_large_model_is_shown_in_part_and_says_so():
    report = wb.fuse(deep_model).explain(*deep_model_args(24))
    assert report.forms["graph"].count("\n") > 600
    page = Page(decisions_table(report, can_flip=True, with_peaks=False))
    assert page.tags.count("tr") > MOST_ROWS >= len(page.targets("flip")) > MOST_ROWS / 2
    assert "more decisions" in page.text
    assert len(report_html(report)) < 400_000


def test_figures_leave_pyplot_alone(report):
    pyplot = sys.modules.get("matplotlib.pyplot")
    before = pyplot and pyplot.get_fignums()
    memory_figure(report).png()
    assert sys.modules.get("matplotlib.pyplot") is pyplot
    assert before == (pyplot and pyplot.get_fignums())
