import pytest

from workbench import compiler


@pytest.fixture
def every_part_pays(monkeypatch):
    monkeypatch.setattr(compiler, "estimated_seconds", lambda *_: (1.0, 0.0))
