"""The explorer in a real JupyterLab."""

import os

import pytest

from tests.views.lab import CHROMIUM, PATIENCE_SECONDS, running_notebook

CELL = """
import numpy as np
import workbench as wb

@wb.fuse(recipe=wb.Recipe.unfused())
def block(x):
    h = np.tanh(x)  # <b id="markup">$a$</b>
    return h + x

wb.explore(block, np.ones((256, 256), np.float32))
"""


# CI sets the variable once it has a browser, so that there the test cannot be skipped unnoticed.
@pytest.mark.skipif(not (CHROMIUM or os.environ.get("REQUIRE_BROWSER")), reason="chromium is not on PATH")
def test_a_flip_in_jupyterlab_changes_the_views(tmp_path):
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with running_notebook(tmp_path, CELL) as page:
        output = page.locator(".jp-OutputArea-output").last
        launches = output.locator(".wb-facts b").first
        expect(output).to_contain_text("kernel launches")
        expect(launches).to_have_text("2")
        expect(output).to_contain_text('h = np.tanh(x)  # <b id="markup">$a$</b>')
        assert page.locator("#markup").count() == 0

        output.get_by_role("tab", name="Decisions").click()
        row = output.locator("tr", has_text="/place")
        row.get_by_role("button", name="fuse").click()
        expect(launches).to_have_text("1")
        expect(row).to_contain_text("the recipe asks for it")
        expect(output.locator(".wb-added").first).to_be_visible()

        expect(output.locator("th", has_text="peak if fused")).to_be_in_viewport(ratio=1)
        output.get_by_role("tab", name="Memory").click()
        page.set_viewport_size({"width": 500, "height": 1000})
        expect(output.get_by_alt_text("Memory over")).to_have_attribute("width", "403")

        output.get_by_role("tab", name="Source").click()
        expect(output.get_by_text("1 kernel", exact=True)).to_be_visible()
        output.get_by_role("button", name="Undo").click()
        expect(launches).to_have_text("2")
