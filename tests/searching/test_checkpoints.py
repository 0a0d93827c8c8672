import json
import logging
import signal
import subprocess
import sys

import pytest

import workbench as wb
from tests.searching.programs import UNFUSED, chain, double, matrix, plan_only
from workbench.searching import checkpoint
from workbench.searching.trials import Referee


@pytest.fixture
def path(tmp_path):
    return tmp_path / "search.json"


def rewrite(path, edit):
    """As another release might have written it, with a valid digest."""
    data = json.loads(path.read_text())
    header = {name: data.pop(name) for name in ("format", "version", "sha256")}
    edit(data)
    path.write_text(json.dumps(header | data | {"sha256": checkpoint.content_digest(data)}))


@pytest.mark.parametrize("options", [None, UNFUSED])
def test_resuming_after_any_trial_equals_not_stopping(path, tmp_path, options):
    whole = plan_only(chain, options=options, budget=8, checkpoint=tmp_path / "whole.json")
    for budget in range(1, 9):
        resumed = plan_only(chain, options=options, budget=budget, checkpoint=path)
    assert len(whole.trials) == 8
    assert resumed.trials.equals(whole.trials) and resumed.rounds.equals(whole.rounds)
    assert path.read_bytes() == (tmp_path / "whole.json").read_bytes()


def test_four_and_four_on_one_worker_equal_eight_on_four(path):
    def search(**keywords):
        return wb.search(wb.fuse(chain), (matrix(),), objective="estimate", **keywords)

    search(budget=4, workers=1, checkpoint=path)
    assert search(budget=8, workers=1, checkpoint=path).trials.equals(search(budget=8, workers=4).trials)


def test_a_timed_search_resumes_with_its_samples(path, scripted_times):
    scripted_times(lambda name: 0.5 if name in ("candidate", "winner") else 1.0)
    first = wb.search(wb.fuse(chain), (matrix(),), budget=2, checkpoint=path)
    again = wb.search(wb.fuse(chain), (matrix(),), budget=1, checkpoint=path)
    assert again.samples.equals(first.samples) and again.trials.equals(first.trials)
    assert again.speedup == 2


def test_what_was_shortlisted_but_not_tried_is_tried_after_a_resume(path):
    plan_only(chain, budget=2, checkpoint=path)
    pending = [candidate["program"] for candidate in json.loads(path.read_text())["pending"]]
    assert len(pending) == 3
    assert list(plan_only(chain, budget=5, checkpoint=path).trials.program[2:]) == pending


def test_an_option_that_an_old_checkpoint_lacks_equals_its_default(path):
    def forget_tiles(data):
        for candidate in [trial["candidate"] for trial in data["trials"]] + data["pending"]:
            candidate["program"] += " as an old release printed it"
            entries = candidate["recipe"]["entries"]
            for key in [key for key in entries if key.endswith("/tile")]:
                if key not in candidate["proposal"]["entries"]:
                    del entries[key]

    plan_only(chain, budget=6, checkpoint=path)
    before = path.read_text().count("/tile")
    rewrite(path, forget_tiles)
    assert path.read_text().count("/tile") < before
    resumed, whole = plan_only(chain, budget=14, checkpoint=path), plan_only(chain, budget=14)
    assert resumed.recipe == whole.recipe
    assert list(resumed.trials.change) == list(whole.trials.change)


@pytest.mark.parametrize(
    ("function", "keywords", "difference"),
    [
        (double, {}, "its program is"),
        (chain, {"shape": (8, 8)}, r"its inputs is '.*256.*', not '.*8.*'"),
        (chain, {"options": {"memory_budget": 1 << 30}}, "its memory_budget is None, not 1073741824"),
        (chain, {"options": {"threads": 1}}, "its threads is None, not 1"),
        (chain, {"options": {"cost_policy": wb.CostPolicy(cores=64)}}, "its cost_policy is None"),
        (chain, {"options": {"target": "cuda"}}, "its target is 'cpu', not 'cuda'"),
        (chain, {"options": UNFUSED}, "from another recipe"),
    ],
)
def test_another_searchs_checkpoint_is_refused_with_what_differs(path, function, keywords, difference):
    plan_only(chain, budget=2, checkpoint=path)
    before = path.read_bytes()
    with pytest.raises(wb.ArchiveError, match=difference):
        plan_only(function, checkpoint=path, **keywords)
    assert path.read_bytes() == before


def test_the_same_program_on_other_lines_resumes(path):
    plan_only(chain, budget=3, checkpoint=path)
    assert len(plan_only(lambda x: (x + 1) * x - 2, budget=1, checkpoint=path).trials) == 3


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda text: text[: len(text) // 2], "not JSON"),
        (lambda text: "", "not JSON"),
        (lambda text: "[]", "no checkpoint"),
        (lambda text: wb.Recipe().to_json(), "no checkpoint"),
        (lambda text: text.replace('"rejected"', '"accepted"'), "SHA-256"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "version 2"),
    ],
)
def test_a_damaged_checkpoint_is_refused_and_left_as_it_is(path, damage, problem):
    plan_only(chain, budget=4, checkpoint=path)
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(wb.ArchiveError, match=problem):
        plan_only(chain, checkpoint=path)
    assert path.read_text() == damaged


@pytest.mark.parametrize("edit", [lambda data: data.pop("rounds"), lambda data: data["trials"].clear()])
def test_a_checkpoint_with_parts_missing_is_refused(path, edit):
    plan_only(chain, budget=2, checkpoint=path)
    rewrite(path, edit)
    with pytest.raises(wb.ArchiveError, match="damaged"):
        plan_only(chain, checkpoint=path)


def test_a_checkpoint_that_cannot_be_used_stops_the_search_at_once(path):
    path.write_text("a file, not a folder")
    with pytest.raises(wb.ArchiveError, match="Not a directory"):
        plan_only(chain, checkpoint=path / "search.json")


def test_a_disk_that_fills_later_warns_and_keeps_the_last_checkpoint(path, monkeypatch):
    write_bytes = checkpoint.write_bytes

    def once(target, content):
        if target.exists():
            raise OSError(28, "No space left on device")
        write_bytes(target, content)

    monkeypatch.setattr(checkpoint, "write_bytes", once)
    with pytest.warns(UserWarning, match="No space left"):
        assert len(plan_only(chain, budget=3, checkpoint=path).trials) == 3
    assert len(plan_only(chain, budget=1, checkpoint=path).trials) == 1


def test_an_interrupt_loses_only_the_trial_in_progress(path, monkeypatch, caplog):
    trial = Referee.trial

    def interrupted(self, history, *rest):
        if len(history.trials) == 3:
            raise KeyboardInterrupt
        return trial(self, history, *rest)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Referee, "trial", interrupted)
        plan_only(chain, budget=8, checkpoint=path)
    with caplog.at_level(logging.INFO, "workbench.search"):
        resumed = plan_only(chain, budget=8, checkpoint=path)
    assert caplog.text.count(": trial") == 5
    assert resumed.trials.equals(plan_only(chain, budget=8).trials)


KILLED_WHILE_SAVING = """
import os, pathlib, signal, sys
from tests.searching.programs import chain, plan_only

replace, saves = pathlib.Path.replace, []

def dying(draft, target):
    saves.append(target)
    if len(saves) == 4:
        os.kill(os.getpid(), signal.SIGKILL)
    return replace(draft, target)

pathlib.Path.replace = dying
plan_only(chain, budget=8, checkpoint=sys.argv[1])
"""


def test_a_kill_loses_only_the_trial_in_progress(path, pytestconfig):
    child = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, path], cwd=pytestconfig.rootpath)
    assert child.returncode == -signal.SIGKILL
    assert len(json.loads(path.read_text())["trials"]) == 3
    assert plan_only(chain, budget=8, checkpoint=path).trials.equals(plan_only(chain, budget=8).trials)
