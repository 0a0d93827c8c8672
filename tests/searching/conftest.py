import pytest

from workbench.evidence.comparison import CONTROL, Comparison
from workbench.evidence.timing import Sample
from workbench.searching.bench import Bench


@pytest.fixture
def scripted_times(monkeypatch):
    """Replaces the clock: `script(seconds)` makes each variant take `seconds(name)`."""

    def script(seconds):
        def compare(self, variants, rounds):
            times = {name: seconds(name) for name in variants}
            baseline = next(iter(times))
            times[CONTROL] = times[baseline]
            rows = [
                Sample(n, at, name, 1, times[name]) for n in range(rounds) for at, name in enumerate(times)
            ]
            return Comparison(baseline, tuple(rows), {})

        monkeypatch.setattr(Bench, "compare", compare)
        monkeypatch.setattr(Bench, "one_call", lambda self, checked: 0.0)

    return script
