"""Random programs with loops, branches, early exits and slices whose length changes."""
