import runpy
from pathlib import Path

import numpy as np
import pytest


@pytest.mark.skipif(not hasattr(np, "matvec"), reason="the page lists functions that came with NumPy 2.2")
def test_the_page_of_supported_functions_is_current():
    script = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "list_functions.py"))
    assert script["PAGE"].read_text() == script["render"](), "run scripts/list_functions.py"
