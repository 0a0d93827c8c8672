"""A search's history on disk. `docs/internals/search.md` describes the format."""

import dataclasses
import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from workbench.decisions.recipe import Recipe
from workbench.errors import ArchiveError, BudgetError, RecipeError
from workbench.evidence.archive.layout import Json, encode, write_bytes
from workbench.evidence.timing import Sample
from workbench.ir.executable import Executable
from workbench.ir.graph_text import print_graph
from workbench.ir.primitives import Input
from workbench.searching.changes import describe_diff, recipe_diff
from workbench.searching.history import Candidate, History, Objective, Round, Trial
from workbench.searching.space import Space
from workbench.versioned import JsonFormat

_FORMAT = JsonFormat("checkpoint", "fusion-workbench search", version=1, largest_megabytes=256)
_RECIPES = ("proposal", "recipe", "move")


class Checkpoint:
    def __init__(self, path: str | os.PathLike[str], space: Space, objective: Objective) -> None:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"checkpoint must be a path or None, not {path!r}")
        self._name = os.fspath(path)
        self._path = Path(path).expanduser().resolve()
        self._space = space
        graph, options = space.graph.copy(), space.options
        graph.prune()
        self._identity = {
            "program": hashlib.sha256(print_graph(graph, lines=False).encode()).hexdigest(),
            "inputs": ", ".join(str(node.type) for node in graph if isinstance(node.primitive, Input)),
            "target": options.target,
            "memory_budget": options.memory_budget,
            "threads": options.threads,
            "cost_policy": options.cost_policy and repr(options.cost_policy),
            "objective": objective,
        }

    @property
    def is_of_another_program(self) -> bool:
        identity = (self._read() or {}).get("identity")
        return isinstance(identity, dict) and identity.get("program") != self._identity["program"]

    def save(self, history: History) -> None:
        content = {
            "identity": self._identity,
            "trials": [_fields(t) | {"candidate": _candidate_data(t.candidate)} for t in history.trials],
            "rounds": [counts._asdict() for counts in history.rounds],
            "pending": list(map(_candidate_data, history.pending)),
            "twins": list(map(_candidate_data, history.twins)),
        }
        data = _FORMAT.with_header({"sha256": content_digest(content), **content})
        try:
            write_bytes(self._path, encode(data))
        except OSError as error:
            raise ArchiveError(f"The checkpoint {self._name} cannot be written: {error.strerror}") from None

    def save_diagnostics(self, trial: Trial, executable: Executable) -> None:
        """What it takes to look into a candidate that failed. Raises `OSError`."""
        folder = self._path.with_name(f"{self._path.name}.diagnostics") / f"trial-{trial.number}"
        write_bytes(folder / "error.txt", f"{trial.detail}\n".encode(errors="replace"))
        write_bytes(folder / "recipe.json", trial.candidate.recipe.to_json().encode())
        for source in executable.sources:
            suffix = ".cu" if executable.target == "cuda" else ".c"
            write_bytes(folder / f"{source.sha256}{suffix}", source.text.encode())

    def load(self) -> History:
        """Empty if there is no such file. Writes nothing."""
        data = self._read()
        if data is None:
            return History()
        try:
            differences = [
                f"its {name} is {data['identity'].get(name)!r}, not {ours!r}"
                for name, ours in self._identity.items()
                if data["identity"].get(name) != ours
            ]
            if differences:
                raise self._refusal(f"belongs to another search: {'; '.join(differences)}")
            history = History(
                list(map(_trial_from, data["trials"])),
                [Round(**counts) for counts in data["rounds"]],
                list(map(_candidate_from, data["pending"])),
                list(map(_candidate_from, data["twins"])),
            )
            if history.trials[0].status != "baseline":
                raise ValueError("its first trial is not the baseline")
        except (LookupError, TypeError, ValueError, AttributeError, RecipeError) as error:
            raise self._refusal(f"is damaged ({error!r})") from None
        return self._brought_up_to_date(history)

    def _read(self) -> Json | None:
        try:
            self._path.stat()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self._refusal(f"cannot be read ({error.strerror})") from None
        data = _FORMAT.read(self._path, self._refusal)
        del data["format"], data["version"]
        if data.pop("sha256", None) != content_digest(data):
            raise self._refusal("is damaged: its content does not match its SHA-256")
        return data

    def _brought_up_to_date(self, history: History) -> History:
        """Complete every recipe again, so that an option that the file lacks takes its default."""
        space = self._space

        def completed(recipe: Recipe) -> Recipe | None:
            try:
                return space.screen(recipe).recipe
            except (RecipeError, BudgetError):
                return None

        def renewed(candidate: Candidate) -> Candidate:
            if (today := completed(candidate.proposal)) == candidate.recipe:
                return candidate
            recipe = completed(candidate.recipe) or candidate.recipe
            # Where the planner's defaults have moved, only the full recipe still names the plan.
            return dataclasses.replace(
                candidate, recipe=recipe, proposal=candidate.proposal if today == recipe else recipe
            )

        def renew(candidates: Sequence[Candidate]) -> list[Candidate]:
            return list(map(renewed, candidates))

        start = history.trials[0].candidate.proposal
        trials = [dataclasses.replace(trial, candidate=renewed(trial.candidate)) for trial in history.trials]
        history = History(trials, history.rounds, renew(history.pending), renew(history.twins))
        theirs = trials[0].candidate.recipe
        if start != space.start and theirs != (ours := space.screen(space.start).recipe):
            difference = describe_diff(recipe_diff(theirs, ours))
            raise self._refusal(f"belongs to a search from another recipe ({difference})")
        if completed(history.incumbent.candidate.proposal) is None:
            raise self._refusal("has a best recipe that cannot be planned here")
        history.pending = [c for c in history.pending if completed(c.proposal) is not None]
        return history

    def _refusal(self, problem: str) -> ArchiveError:
        return ArchiveError(
            f"The checkpoint {self._name} {problem}. "
            "It is left as it is; to start afresh, name another file or no checkpoint."
        )


def content_digest(content: Json) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _fields(record: Trial | Candidate) -> Json:
    return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}


def _candidate_data(candidate: Candidate) -> Json:
    return _fields(candidate) | {name: json.loads(getattr(candidate, name).to_json()) for name in _RECIPES}


def _candidate_from(data: Any) -> Candidate:
    return Candidate(**data | {name: Recipe.coerce(dict(data[name])) for name in _RECIPES})


def _trial_from(data: Any) -> Trial:
    samples = tuple(tuple(Sample(*row) for row in rows) for rows in data["samples"])
    return Trial(**data | {"candidate": _candidate_from(data["candidate"]), "samples": samples})
