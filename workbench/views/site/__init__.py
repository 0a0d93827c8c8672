"""A static site for an archive, which works offline. It only reads runs, and executes nothing from them."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import jinja2

from workbench.decisions.ledger import describe_bytes
from workbench.errors import ArchiveError
from workbench.evidence.archive import Archive, StoredRun, layout
from workbench.evidence.archive.filtering import searchable
from workbench.evidence.archive.findings import Finding, describe_unreadable, read_finding
from workbench.evidence.archive.histories import History, find_histories
from workbench.evidence.archive.reading import UNREADABLE
from workbench.evidence.archive.setting import describe_setting, format_parameter, format_parameters
from workbench.evidence.archive.sweeps import Sweep, find_sweeps
from workbench.evidence.archive.tables import filled_columns
from workbench.evidence.comparison import format_seconds
from workbench.evidence.environment import digest_of_files, package_code
from workbench.evidence.gates import format_factor
from workbench.views import findings as finding_views
from workbench.views import trends
from workbench.views.site.contents import comparison_data, format_cell, plan_contents
from workbench.views.site.notebook import highlighted, notebook_cells, syntax_css
from workbench.views.style import counted

_HERE = Path(__file__).parent
_SITE = "site"
#: Tells our folder from one of the user's that has the same name.
_MARKER = ".workbench-site"
_PAGE_FOLDERS = ("runs", "sweeps", "histories")


def run_page(root: Path, run: StoredRun) -> Path:
    return root / _SITE / "runs" / f"{run.name_in(root)}.html"


def write_site(root: Path) -> Path:
    """Write or refresh `root/site`, and return its index."""
    archive, folder = Archive(root), root / _SITE
    if any(run.folder == root for run in archive):
        raise ArchiveError(f"{root} is one run, which must not change. Give the folder that holds it")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / _MARKER).exists():
        raise ArchiveError(f"{folder} was not written by `workbench report`. Move it out of the way")
    folder.mkdir(exist_ok=True)
    (folder / _MARKER).touch()
    _Site(root, [read_finding(run) for run in archive]).write()
    return folder / "index.html"


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"), autoescape=True, trim_blocks=True
    )
    templates.filters.update(
        bytes=describe_bytes,
        cell=format_cell,
        columns=filled_columns,
        counted=counted,
        factor=format_factor,
        highlighted=highlighted,
        parameter=format_parameter,
        parameters=format_parameters,
        searchable=lambda finding: json.dumps(searchable(finding)._asdict()),
        seconds=format_seconds,
        setting=describe_setting,
        time=trends.started_at,
    )
    templates.globals.update(findings_view=finding_views, trends=trends)
    return templates


class _Site:
    def __init__(self, root: Path, findings: Sequence[Finding]) -> None:
        self._root, self._folder = root, root / _SITE
        self._findings = sorted(findings, key=lambda finding: finding.started)[::-1]
        self._histories, self._sweeps = find_histories(findings), find_sweeps(findings)
        self._history_of = {each.run: history for history in self._histories for each in history.findings}
        self._sweeps_of: dict[StoredRun, list[Sweep]] = {finding.run: [] for finding in findings}
        for sweep in self._sweeps:
            for finding in *sweep.points, *sweep.superseded:
                self._sweeps_of[finding.run].append(sweep)
        self._templates = _templates()
        self._renderer = digest_of_files([*package_code(), *sorted(_HERE.glob("templates/*"))])

    def write(self) -> None:
        # Listed first, so that a page which another report writes meanwhile is not taken for a stale one.
        stale = {path for name in _PAGE_FOLDERS for path in self._folder.glob(f"{name}/[!.]*")}
        stale.update(self._folder.glob("*.js"))
        for finding in self._findings:
            stale -= self._write_run(finding)
        for sweep in self._sweeps:
            stale.discard(self._render(f"sweeps/{sweep.id}.html", "sweep.html", sweep=sweep))
        for history in self._histories:
            stale.discard(self._render(f"histories/{history.id}.html", "history.html", history=history))
        self._write(".gitignore", "*\n")
        styles = (_HERE / "site.css").read_text("utf-8"), finding_views.run_stylesheet(), syntax_css()
        self._write("site.css", "".join(styles))
        for script in _HERE.glob("*.js"):
            stale.discard(self._write(script.name, script.read_text("utf-8")))
        self._render("compare.html", "compare.html")
        listed = {"findings": self._findings, "sweeps": self._sweeps, "histories": self._histories}
        self._render("index.html", "index.html", **listed)
        for path in stale:
            if path.suffix in (".html", ".js"):
                path.unlink(missing_ok=True)

    def _write(self, name: str, text: str) -> Path:
        layout.write_bytes(self._folder / name, text.encode(errors="replace"))
        return self._folder / name

    def _render(self, name: str, template: str, **values: object) -> Path:
        up = "../" * name.count("/")
        html = self._templates.get_template(template).render(
            up=up,
            name_of=lambda run: run.name_in(self._root),
            link=lambda run: f"{up}runs/{quote(run.name_in(self._root))}.html",
            history_of=self._history_of,
            sweeps_of=self._sweeps_of,
            **values,
        )
        return self._write(name, html)

    def _write_run(self, finding: Finding) -> set[Path]:
        """Its page, and its data for a comparison. Both are kept if nothing that they show has changed."""
        run, page = finding.run, run_page(self._root, finding.run)
        files, stamp = {page, page.with_suffix(".js")}, self._stamp(finding)
        if all(file.is_file() for file in files) and page.read_bytes().endswith(f"{stamp} -->".encode()):
            return files
        try:
            self._write_contents(finding, page, stamp, is_readable=True)
        except (*UNREADABLE, jinja2.UndefinedError) as error:
            bare = Finding(run, [*finding.faults, describe_unreadable(error)])
            self._write_contents(bare, page, stamp, is_readable=False)
        return files

    def _write_contents(self, finding: Finding, page: Path, stamp: str, is_readable: bool) -> None:
        run = finding.run
        stored = run.results if is_readable else layout.EMPTY_RESULTS
        plans = [plan_contents(run, plan) for plan in finding.plans]
        data = comparison_data(finding, stored["comparisons"], plans)
        self._write(f"runs/{page.stem}.js", f"loaded({json.dumps(page.stem)}, {json.dumps(data)});\n")
        has_notebook = is_readable and run.status != "damaged" and layout.NOTEBOOK in run.field("files", dict)
        self._render(
            f"runs/{page.name}",
            "run.html",
            finding=finding,
            run=run,
            stored=stored,
            plans=plans,
            cells=notebook_cells(run.read_text(layout.NOTEBOOK)) if has_notebook else [],
            raw=quote(os.fsencode(os.path.relpath(run.folder, page.parent))),
            stamp=stamp,
        )

    def _stamp(self, finding: Finding) -> str:
        history: History | None = self._history_of.get(finding.run)
        state = (
            self._renderer,
            finding.run.manifest,
            finding.faults,
            history and (history.id, history.regressions_of(finding)),
            [(sweep.id, sweep.name) for sweep in self._sweeps_of[finding.run]],
        )
        return layout.sha256(ascii(state).encode())
