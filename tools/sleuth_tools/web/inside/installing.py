"""Plans "Send to my console" on a copy of the drive, with the code of `sleuth install`.

The page carries the steps out, since only it can reach the real drive.
"""

import io
import shutil
import zipfile
from pathlib import Path

from sleuth_tools.drive import Files
from sleuth_tools.drive.copying import carry_out
from sleuth_tools.drive.fat import too_big
from sleuth_tools.drive.finding import vetted
from sleuth_tools.drive.packs import Packs, key_in
from sleuth_tools.drive.plan import BOOT_PY, make_plan
from sleuth_tools.drive.settings import SETTINGS, settings_for
from sleuth_tools.errors import ToolError
from sleuth_tools.web.files import files_under

_SETTLE = "Then plug it in once more, and wait for the picture, before it runs on cells."


def plan_install(root: Path, before: Files, game: bytes, pack: bytes) -> dict[str, object]:
    """`game` is a zip of a whole build. A `pack` goes with it, since it may need that build to play.

    Gives `steps` in order, each a file's name with its new bytes or with None to remove it, and the
    `notes` that tell which of the owner's files they move.
    """
    shutil.rmtree(root, ignore_errors=True)
    for name, data in before.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    try:
        python, notes = vetted(root)
    except ToolError as error:
        raise ToolError(str(error).replace(str(root), "That drive")) from None
    plan = make_plan(root, _wanted(root, game, pack), keep_cases=True)
    carry_out(plan, notes.append)
    after = files_under(root)
    if python.board and (reason := too_big(after, python.board)):
        raise ToolError(f"Nothing was changed, because {reason}")
    backups = {name: data for name, data in after.items() if name not in before and name not in plan.write}
    gone = [name for name in [*plan.set_aside, *plan.remove] if name not in after]
    settings, lines = settings_for(python, None, before.get(SETTINGS, b""))
    steps = [*backups.items(), *((name, None) for name in gone), *plan.write.items()]
    notes += [f"{SETTINGS} now says {line}." for line in lines] + [_SETTLE] * (BOOT_PY in plan.write)
    return {"steps": steps + [(SETTINGS, settings)] * bool(lines), "notes": notes}


def _wanted(root: Path, game: bytes, pack: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(game)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    if not pack:
        return files
    packs = Packs()
    packs.add(root, pack)
    return {name: data for name, data in files.items() if key_in(data) != key_in(pack)} | packs.files
