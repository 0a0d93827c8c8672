"""Makes `fork` wait while another thread does something that a child must not inherit half done."""

import os
import threading

#: Hold this, briefly, around:
#: - an import that a call needs. A child would wait for ever on the lock of a half-imported module;
#: - the start of a process. A child would hold its pipes open, and the parent would never read their end.
no_fork = threading.RLock()

os.register_at_fork(before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=no_fork.release)
