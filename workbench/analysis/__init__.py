"""Facts about programs: who reads and writes what, and for how long."""
