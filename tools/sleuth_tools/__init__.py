"""The `sleuth` command: compiler, checker, simulator, drive builder, benchmark and web page."""

import sleuth_moved  # noqa: F401
