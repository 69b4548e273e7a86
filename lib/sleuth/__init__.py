"""The Pocket Sleuth firmware."""

import sys

VERSION = "1.0.0"

if sys.implementation.name == "cpython":
    import sleuth_moved  # noqa: F401
