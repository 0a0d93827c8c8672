"""The node tests that ship in the onnx package."""

from tests.models.node_cases import all_cases, tally


def test_every_case_is_right_or_refused():
    counts, wrong = tally(all_cases(), compiled=False)
    assert wrong == {}
    assert counts["passed"] >= 1000
    assert counts["host call"] == 0


def test_a_sample_is_right_when_compiled():
    counts, wrong = tally(all_cases()[::47], compiled=True)
    assert wrong == {}
    assert counts["passed"] >= 20
