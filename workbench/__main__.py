"""`python -m workbench`, which also works from a checkout that is not installed."""

import sys

from workbench.cli import main

sys.exit(main())
