"""The simulator's drive, kept up to date with a writer's edits."""

import sys
from pathlib import Path

from sleuth_tools.drive.packs import edits, write_packs
from sleuth_tools.sim.simulator import Simulator


class LiveDrive:
    def __init__(self, folder: Path, case_dirs: list[Path]) -> None:
        self.folder = folder
        self._case_dirs = case_dirs
        self._write()

    def pick_up_edits(self, simulator: Simulator) -> None:
        """After an edit, rebuild the packs and restart the firmware, which finds its own way back."""
        if self._case_dirs and edits(self._case_dirs) != self._seen:
            simulator.reload(self._write)

    def _write(self) -> None:
        self._seen = edits(self._case_dirs)
        for fault in write_packs(self.folder, self._case_dirs):
            print(fault, file=sys.stderr)
