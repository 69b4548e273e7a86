"""Puts what `sleuth` needs from the checkout into the wheel, under sleuth_tools/shipped/.

At the top of site-packages, code.py would hide a standard module. An editable install gets no copies, which
would only go stale.
"""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = (
    "cases",
    "code.py",
    "docs",
    "host_tests/samples/release-1.0.0",
    "lib/boot.py",
    "lib/safemode.py",
    "lib/five_beeps.py",
)


class ShippedFiles(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            for name in SHIPPED:
                build_data["force_include"][name] = f"sleuth_tools/shipped/{name}"
