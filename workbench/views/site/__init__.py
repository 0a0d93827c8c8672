"""A static site for an archive, which works offline. It only reads runs, and executes nothing from them."""

import json
import os
from pathlib import Path
from typing import Any

import jinja2

from workbench.errors import ArchiveError
from workbench.evidence.archive import Archive, StoredRun, layout
from workbench.evidence.comparison import format_seconds
from workbench.evidence.environment import digest_of_files
from workbench.evidence.gates import describe_gate
from workbench.views.site.notebook import highlighted, notebook_cells, syntax_css

_HERE = Path(__file__).parent
_SITE = "site"
#: Tells our folder from one of the user's that has the same name.
_MARKER = ".workbench-site"


def run_page(root: Path, run: StoredRun) -> Path:
    return root / _SITE / "runs" / f"{run.id}.html"


def write_site(root: Path) -> Path:
    """Write or refresh `root/site`, and return its index."""
    archive, site = Archive(root), root / _SITE
    if any(run.folder == root for run in archive):
        raise ArchiveError(f"{root} is one run, which must not change. Give the folder that holds it")
    if site.is_dir() and any(site.iterdir()) and not (site / _MARKER).exists():
        raise ArchiveError(f"{site} was not written by `workbench report`. Move it out of the way")
    site.mkdir(exist_ok=True)
    (site / _MARKER).touch()
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"), autoescape=True, trim_blocks=True
    )
    templates.filters.update(seconds=format_seconds, gate=describe_gate, cell=_cell, highlighted=highlighted)
    renderer = digest_of_files(sorted([*_HERE.glob("*.py"), *_HERE.glob("templates/*")]))
    for run in archive:
        page = run_page(root, run)
        state = repr((renderer, str(run.folder), run.manifest, run.problems))
        stamp = f"<!-- {layout.sha256(state.encode())} -->\n"
        if page.is_file() and page.read_bytes().endswith(stamp.encode()):
            continue
        plans = [_plan(run, plan) for plan in run.results["plans"]]
        data = {"id": run.id, "facts": _facts(run), "comparisons": run.results["comparisons"], "plans": plans}
        layout.write_bytes(page.with_suffix(".js"), f"loaded({json.dumps(data)});\n".encode())
        has_notebook = run.status != "damaged" and layout.NOTEBOOK in run.manifest.get("files", ())
        cells = notebook_cells(run.read_text(layout.NOTEBOOK)) if has_notebook else []
        raw = Path(os.path.relpath(run.folder, page.parent)).as_posix()
        html = templates.get_template("run.html").render(
            run=run, facts=data["facts"], plans=plans, cells=cells, raw=raw, up="../"
        )
        layout.write_bytes(page, (html + stamp).encode(errors="replace"))
    files = {
        ".gitignore": "*\n",
        "site.css": (_HERE / "site.css").read_text("utf-8") + syntax_css(),
        **{name: (_HERE / name).read_text("utf-8") for name in ("site.js", "compare.js")},
        "compare.html": templates.get_template("compare.html").render(),
        "index.html": templates.get_template("index.html").render(runs=list(archive)[::-1]),
    }
    for name, text in files.items():
        layout.write_bytes(site / name, text.encode(errors="replace"))
    return site / "index.html"


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def _facts(run: StoredRun) -> dict[str, str]:
    manifest = run.manifest
    if not manifest:
        return {}
    commit, compiler = manifest["commit"], manifest["toolchain"]
    return {
        **{name: _cell(value) for name, value in manifest["parameters"].items()},
        "Machine": "{cpu}, {threads} thread(s), {vector_bytes}-byte vectors".format(**manifest["machine"]),
        "Compiler": "{compiler} {version} {flags}".format(**compiler) if compiler else "none",
        "BLAS": "; ".join("{library} {version} ({kernel})".format(**blas) for blas in manifest["blas"]),
        "Versions": ", ".join(f"{name} {version}" for name, version in manifest["versions"].items()),
        "Commit": commit["sha"][:12] + ", edited" * commit["edited"] if commit else "not a checkout",
    }


def _plan(run: StoredRun, plan: layout.Json) -> layout.Json:
    sources = {kernel["source"]: kernel["name"] for kernel in plan["kernels"]}
    return {
        **{key: plan[key] for key in ("case", "variant", "peak_bytes")},
        "launches": len(plan["kernels"]),
        "recipe": run.read_text(plan["recipe"]),
        "kernels": [
            {"name": name, "file": file, "text": run.read_text(file)} for file, name in sources.items()
        ],
    }
