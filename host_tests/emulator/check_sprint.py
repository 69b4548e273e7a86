"""sprint.js does what plain rp2040js does. This needs Node and npm, so `.ci/run emulator` runs it."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from sleuth_tools.emulator import setup

TRIALS = 200_000
NEVER_SPRINTED = [29, 31]  # the top five bits of wide instructions other than BL


def compare(rig, seed):
    return subprocess.run(
        ["node", Path(__file__).with_name("sprint.mjs"), rig, str(seed), str(TRIALS)],
        env={**os.environ, "SLEUTH_EMULATOR": str(setup._installed())},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_random_instructions_end_in_the_same_state_and_cycles(seed):
    ran = compare(setup.RIG, seed)
    assert ran.returncode == 0, ran.stderr
    assert [group for group, count in enumerate(json.loads(ran.stdout)) if count < 100] == NEVER_SPRINTED


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("x >> (five || 31)", "x >> five"),
        ("(next = y & ~1), (cost += 2)", "(next = y & ~1), cost++"),
        ("ram.setUint16(at, r[d], true)", "ram.setUint16(at, r[d], false)"),
        ("(x ^ result) & (y ^ result)", "(x ^ result)"),
    ],
    ids=["a register", "a cycle", "RAM", "a flag"],
)
def test_a_planted_fault_is_noticed(right, wrong, tmp_path):
    rig = Path(shutil.copytree(setup.RIG, tmp_path / "rig"))
    source = (rig / "sprint.js").read_text("utf-8")
    assert right in source
    (rig / "sprint.js").write_text(source.replace(right, wrong), "utf-8")
    assert "AssertionError" in compare(rig, 1).stderr
