"""Sets of files, from a folder and into a zip. The site's build and the desk both make them."""

import io
import zipfile
from pathlib import Path

from sleuth_tools.cases import files_in
from sleuth_tools.drive import Files


def files_under(folder: Path, prefix: str = "") -> Files:
    """`files_in` leaves out __pycache__, and keeps __init__.py."""
    return {Path(prefix, path.relative_to(folder)).as_posix(): path.read_bytes() for path in files_in(folder)}


def zipped(files: Files) -> bytes:
    """Without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
