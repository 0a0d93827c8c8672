"""The archive's static site, as files and in a browser."""

import os
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from tests.evidence.made_up_runs import comparison, findings, in_sweep, new_run, speedup_run
from tests.views.lab import CHROMIUM
from workbench.evidence.archive import layout
from workbench.evidence.archive.filtering import matches, searchable
from workbench.evidence.gates import Gate
from workbench.views.site import write_site

HOSTILE = '"></title><img src=x id=hostile>'

#: The budgets of the runs in `site` that each query finds.
QUERIES = {
    "budget=3": [3],
    "BUDGET = 32": [32],
    "scale=1": [3, 32],
    "scale=1.0 budget=3.0": [3],
    "scale=1/2": [8],
    "scale=0": [],
    "peers=xla": [3, 32],
    "peers=xla,sdpa": [32],
    'label="two words"': [3],
    "softm scale=.5": [8],
    "sweep=grid": [3, 32],
    "status=failed": [8],
    "constructor=1": [],
}


def page_of(folder):
    return (folder.parent / "site" / "runs" / f"{folder.name}.html").read_text("utf-8")


def test_the_index_shows_every_miss(tmp_path):
    with new_run(tmp_path) as run:
        for number in range(9):
            run.declare(Gate(f"gate {number}", "ours", "numpy", "case", 1, at_most=0.1 if number == 4 else 1))
        run.record("case", comparison(numpy=2, ours=1), threads=1)
    index = write_site(tmp_path).read_text("utf-8")
    assert "gate 4" in index
    assert index.count(">missed<") == 1
    assert "and 6 more, none missed" in index


def test_a_stored_table_is_whole_and_has_no_empty_column(tmp_path):
    with new_run(tmp_path) as run:
        run.record("case", comparison(numpy=2, ours=1))
        run.add_table("mine", pd.DataFrame({"bytes": 123_456_789 + np.arange(300.0), "nothing": np.nan}))
    write_site(tmp_path)
    page = page_of(run.folder)
    assert all(f">{123_456_789 + row:,}<" in page for row in range(300))
    assert "nothing" not in page


def test_pages_go_with_their_runs(tmp_path):
    kept, deleted = speedup_run(tmp_path, 4), speedup_run(tmp_path, 2, {}, **in_sweep())
    site = write_site(tmp_path).parent
    assert len(list(site.glob("*/*.html"))) == 4
    assert "histories/" in page_of(kept)
    shutil.rmtree(deleted)
    write_site(tmp_path)
    assert {path.stem for path in site.glob("*/*")} == {kept.name}
    assert "histories/" not in page_of(kept)


@pytest.mark.parametrize(
    "draft",
    [
        '{"version": 1}',
        '{"version": 1, "started": 5, "experiment": [], "parameters": "x", "sweep": {"axes": 1}}',
        '{"version": 1, "blas": [1], "commit": {"sha": 1}, "machine": 1, "sweep_point": "k"}',
        "[]",
        "",
    ],
)
def test_an_unfinished_run_is_listed_whatever_its_draft_holds(tmp_path, draft):
    folder = tmp_path / f"20261226-101912-mine-a1296f{layout.PARTIAL}"
    folder.mkdir()
    (folder / layout.DRAFT).write_text(draft)
    index = write_site(tmp_path).read_text("utf-8")
    assert "20261226-101912-mine-a1296f" in index
    assert ">unfinished<" in index


@pytest.mark.sample(2)
@pytest.mark.parametrize("pattern", ["2*-products-*", "2*"])
def test_committed_runs_open_whole_with_a_finding_and_a_chart_before_any_code(tmp_path, pattern):
    for folder in (Path(__file__).parents[2] / "artifacts").glob(pattern):
        shutil.copytree(folder, tmp_path / folder.name)
    write_site(tmp_path)
    runs = list(wb.Archive(tmp_path))
    assert runs
    for run in runs:
        page = page_of(run.folder)
        assert "wb-fault" not in page
        assert page.index('"wb-results"') < page.index('"wb-chart"') < page.index('id="notebook"')
        assert all(kernel["source"] in page for plan in run.results["plans"] for kernel in plan["kernels"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """From the oldest: a history of two runs, two points of a sweep, and a failed run."""
    root, sweep = tmp_path_factory.mktemp("site"), in_sweep(budget=[3, 32], peers=[["xla"], ["xla", "sdpa"]])
    for speedup in 4, 3:
        speedup_run(root, speedup, {"budget": 5}, "repeated")
    for speedup, recipe, parameters in (
        (10, None, {"budget": 3, "scale": 1.0, "peers": ["xla"], "label": "two words"}),
        (2, wb.Recipe.unfused(), {"budget": 32, "scale": 1, "peers": ["xla", "sdpa"], "label": HOSTILE}),
    ):
        with new_run(root, "trial", parameters, **sweep) as run:
            run.declare(Gate(HOSTILE, "tuned", ["numpy"], ["case"], [1]))
            for variant, chosen in ("other", wb.Recipe.unfused()), ("tuned", recipe):
                run.add_plan("case", variant, wb.fuse(lambda x: x * x + 1, recipe=chosen), (np.ones(64),))
            run.record("case", comparison(numpy=speedup, tuned=1), threads=1)
            run.note(f"first line\n{HOSTILE}")
    new_run(root, "broken", {"budget": 8, "scale": 0.5, "workload": "softmax"}).finish("It went wrong")
    return write_site(root).parent


def test_the_notebooks_filter_is_exact(site):
    runs = findings(site.parent)
    for query, budgets in QUERIES.items():
        assert [run.parameters["budget"] for run in runs if matches(query, searchable(run))] == budgets, query


@pytest.fixture(scope="module")
def browser_page():
    if not (CHROMIUM or os.environ.get("REQUIRE_BROWSER")):
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page(viewport={"width": 500, "height": 900})
        browser.close()


@pytest.fixture
def page(browser_page, site):
    """At the index, on a narrow screen."""
    errors = []
    browser_page.goto("about:blank")
    browser_page.once("pageerror", lambda error: errors.append(error))
    browser_page.goto((site / "index.html").as_uri())
    yield browser_page
    assert not errors


def listed_budgets(page):
    texts = page.locator("#runs tbody tr:not([hidden]) .parameters").all_inner_texts()
    return [int(text.split()[0].removeprefix("budget=")) for text in texts]


def test_the_sites_filter_is_the_notebooks(page):
    for query, budgets in QUERIES.items():
        page.fill("#filter", query)
        assert sorted(listed_budgets(page)) == budgets, query


def test_the_index_sorts_and_survives_back(page):
    assert listed_budgets(page) == [8, 32, 3, 5, 5]
    page.get_by_role("button", name="Parameters").click()
    assert listed_budgets(page) == [3, 5, 5, 8, 32]
    page.get_by_role("button", name="Result").click()
    page.fill("#filter", "scale=1")
    page.get_by_role("link", name="trial", exact=True).first.click()
    assert page.locator(".wb-remark").inner_text() == f"first line\n{HOSTILE}"
    page.go_back()
    assert page.input_value("#filter") == "scale=1"
    assert listed_budgets(page) == [3, 32]


def compare(page, *rows):
    for row in rows:
        page.locator("#runs input").nth(row).check()
    page.get_by_role("button", name="Compare").click()
    page.wait_for_selector("table.figures")
    return page.locator("main").inner_text()


def test_a_comparison_opens_on_the_results_and_their_plans(page):
    text = compare(page, 1, 2)
    assert text.index("10.0") < text.index("2.00") < text.index("Peak")
    assert [menu.input_value() for menu in page.locator("select").all()] == ["case / tuned"] * 2
    page.locator("summary", has_text="kernel_").first.click()
    page.wait_for_selector(".diff .added, .diff .removed")
    assert page.locator("#hostile").count() == 0


def test_a_comparison_marks_a_failed_side(page):
    assert "Right, failed: It went wrong" in compare(page, 0, 1)


def test_every_page_fits_a_narrow_screen_and_keeps_text_as_text(page, site):
    pages = list(site.rglob("*.html"))
    assert {path.parent.name for path in pages} == {"site", "runs", "sweeps", "histories"}
    for path in pages:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 500, path
        assert page.locator("#hostile").count() == 0, path
