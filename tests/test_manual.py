"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

import workbench as wb

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TASKS = ["speed-up", "why-slow", "memory", "tuning", "gradients", "models", "gpu", "shipping"]
WITH_EXAMPLES = [*TASKS, "reference/recipes", "reference/loops", "reference/parts", "internals/README"]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in WITH_EXAMPLES)])
def test_examples_run(page, tmp_path, monkeypatch):
    examples = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.S | re.M)
    assert examples
    monkeypatch.chdir(tmp_path)
    Path("examples.py").write_text("\n".join(examples), encoding="utf-8")
    runpy.run_path("examples.py")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_headings(page):
    for target, heading in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert heading in [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles]


def test_every_public_name_is_in_the_reference():
    reference = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in wb.__all__ if not re.search(rf"[`.]{name}\b", reference)] == []
