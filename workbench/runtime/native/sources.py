"""What the extensions are built from. `setup.py` runs this file too, so it imports nothing of ours."""

import hashlib
import os

DIRECTORY = os.path.dirname(os.path.abspath(__file__))

FLAGS = ("-O2", "-fno-strict-aliasing", "-fwrapv", "-DNDEBUG", "-pthread")


def versioned_name(name: str) -> str:
    """`name` with a digest of its source and the headers, so that a stale build is never found."""
    headers = sorted(file for file in os.listdir(DIRECTORY) if file.endswith(".h"))
    digest = hashlib.sha256(" ".join(FLAGS).encode())
    for file in (f"{name}.c", *headers):
        with open(os.path.join(DIRECTORY, file), "rb") as stream:
            digest.update(stream.read())
    return f"{name}_{digest.hexdigest()[:16]}"
