import importlib.util

import pytest

import workbench as wb
from workbench.cli import main


def test_the_experiment_runs_on_tiny_models(tmp_path):
    for name in ("onnxruntime", "skimage", "transformers"):
        if not importlib.util.find_spec(name):
            pytest.skip("needs the `models` extra")
    parameters = ["-p", "small", "true", "-p", "inductor", "false"]
    assert main(["run", "models", *parameters, "--artifacts", str(tmp_path)]) == 0
    archive = wb.Archive(tmp_path)
    assert not archive.verify()
    targets = archive.table("model targets")
    untimed = targets[~targets["figure"].str.contains("seconds") & (targets["target"] != "")]
    assert len(untimed) == 10
    assert untimed["met"].all()


def test_the_serving_experiment_runs_on_small_arrays(tmp_path):
    parameters = {"small": "true", "models": "false", "sizes": "4", "timed_sizes": "1", "rounds": "1"}
    given = [word for pair in parameters.items() for word in ("-p", *pair)]
    main(["run", "serving", *given, "--artifacts", str(tmp_path)])
    archive = wb.Archive(tmp_path)
    assert not archive.verify()
    assert archive.table("shared plans")["plans"].between(2, 4).all()
