"""The `workbench` command. It exits with 1 when a run or a check fails, and with 2 on bad input."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from workbench import __version__
from workbench.errors import WorkbenchError

_ARTIFACTS = "artifacts"


def _folder(text: str) -> Path:
    return Path(text).expanduser()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="workbench", description="Run, archive and verify fusion experiments."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        return added

    init = command("init", "project", "copy the notebooks and experiments into a folder")
    init.add_argument("folder", metavar="DIR", type=_folder)
    command("lab", "project", "open JupyterLab here; further options go to it")
    run = command("run", "batch", "execute an experiment, archive it and verify it")
    run.add_argument(
        "name", metavar="NAME", nargs="?", help="an experiment or a notebook's path; none lists them"
    )
    run.add_argument(
        "-p",
        dest="parameters",
        nargs=2,
        action="append",
        default=[],
        metavar=("KEY", "VALUE"),
        help="set a parameter",
    )
    sweep = command("sweep", "batch", "run an experiment at every point of a grid")
    sweep.add_argument("grid", metavar="FILE", type=_folder, help="the grid, in YAML or JSON")
    sweep.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    sweep.add_argument("--dry-run", action="store_true", help="check and list the points, and run none")
    sweep.add_argument("--force", action="store_true", help="also run the points that would be skipped")
    verify = command("verify", "archive", "check archived runs without executing them")
    replay = command("replay", "archive", "rebuild a run's executables, check them and time them again")
    replay.add_argument("run", metavar="RUN", help="a run's folder, or part of its id")
    report = command("report", "archive", "write a static site for an archive")
    for each in verify, report:
        each.add_argument("folder", metavar="DIR", type=_folder, nargs="?", default=_ARTIFACTS)
    for each in run, sweep, replay:
        each.add_argument(
            "--artifacts", metavar="DIR", type=_folder, default=_ARTIFACTS, help="the archive (artifacts)"
        )
    command("doctor", "project", "report the compiler, threads, GPU and cache")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    options.rest = rest
    if options.rest and options.command != "lab":
        hint = " (a parameter is set with -p KEY VALUE)" if options.command == "run" else ""
        parser.error(f"unrecognized arguments: {' '.join(options.rest)}{hint}")
    try:
        return int(getattr(importlib.import_module(f"{__name__}.{options.module}"), options.command)(options))
    except (WorkbenchError, OSError) as error:
        print(f"workbench {options.command}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
