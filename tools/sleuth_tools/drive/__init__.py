"""Makes what goes on the CIRCUITPY drive, and puts it there."""

# A drive's contents: each file's path from the root, with "/" between folders, and its bytes.
Files = dict[str, bytes]

FIRMWARE_FOLDER = "lib/sleuth"
CASES_FOLDER = "cases"
PACK_SUFFIX = ".case"
CONSOLE_PACK = f"{FIRMWARE_FOLDER}/console.pack"
SPARE = f"{FIRMWARE_FOLDER}/spare.bin"  # room for the second copy of the saves
MANIFEST = f"{FIRMWARE_FOLDER}/files.txt"
