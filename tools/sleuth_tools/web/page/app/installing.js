// "Send to my console". inside/installing.py plans it as `sleuth install` would, and this carries it out.

import { bytesOf, sameBytes } from "./bytes.js";
import { ask, download, tell } from "./dom.js";
import { desk } from "./write/desk.js";

const MOST_BYTES = 8 * 1024 * 1024; // the largest board's flash
const WORDS = {
  choose: "Plug the console in. In the window that opens next, choose the drive called CIRCUITPY, and allow changes to it.",
  caseByHand: "This browser cannot write to a drive. $ is in your downloads: copy it into the folder “cases” on the drive CIRCUITPY, then eject the drive.",
  gameByHand: "This browser cannot write to a drive. $ is in your downloads: unzip it, copy all that is inside to the drive CIRCUITPY, then eject the drive. Keep a copy of any code.py of your own first.",
  noDrive: "That is not a console's drive: it has no boot_out.txt. Choose CIRCUITPY itself, not a folder in it. Nothing was changed.",
  tooFull: "That folder holds more than any console could, so it is not one. Nothing was changed.",
  unfinished: "The copy is not finished ($). Plug the console in again, and send once more, which mends it.",
};

/** One case, as { title, pack }, or else the whole game. */
export async function sendToConsole(one) {
  if (!globalThis.showDirectoryPicker) {
    const name = one ? download(one.title, ".case", one.pack) : download("Pocket Sleuth", ".zip", await wholeGame());
    return tell((one ? WORDS.caseByHand : WORDS.gameByHand).replace("$", name), true);
  }
  if (!(await ask(WORDS.choose, "Choose the drive"))) return undefined;
  const drive = await showDirectoryPicker({ mode: "readwrite" });
  if (!(await drive.getFileHandle("boot_out.txt").catch(() => undefined))) throw new Error(WORDS.noDrive);
  tell("Reading the console…", true);
  const { steps, notes } = await desk("plan_install", await filesIn(drive), await wholeGame(), one?.pack ?? new Uint8Array());
  try {
    for (const [at, [name, bytes]] of steps.entries()) {
      tell(`Copying ${at + 1} of ${steps.length}. Keep the console plugged in.`, true);
      await (bytes ? write(drive, name, bytes) : remove(drive, name.split("/")));
    }
  } catch (error) {
    throw new Error([WORDS.unfinished.replace("$", () => error.message), ...notes].join("\n"));
  }
  const done = steps.length ? "Copied and checked. Eject the drive before you unplug it." : "The console has it already.";
  return tell([done, ...notes].join("\n"), true);
}

async function wholeGame() {
  const response = await fetch(new URL("game.zip", import.meta.url));
  if (!response.ok) throw new Error("The game's files could not be fetched. Reload the page, and try again.");
  return bytesOf(response);
}

async function filesIn(drive) {
  const [files, folders] = [{}, [["", drive]]];
  let total = 0;
  for (const [path, folder] of folders) {
    for await (const [name, entry] of folder.entries()) {
      if (name === "System Volume Information" || name.startsWith(".")) continue;
      if (entry.kind === "directory") folders.push([`${path}${name}/`, entry]);
      else {
        const file = await entry.getFile();
        if ((total += file.size) > MOST_BYTES) throw new Error(WORDS.tooFull);
        files[path + name] = await bytesOf(file);
      }
    }
  }
  return files;
}

/** The browser keeps the old file until the new one is whole. */
async function write(drive, path, bytes) {
  const parts = path.split("/");
  let folder = drive;
  for (const name of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
  const file = await folder.getFileHandle(parts.at(-1), { create: true });
  const stream = await file.createWritable();
  await stream.write(bytes);
  await stream.close();
  if (!sameBytes(await bytesOf(await file.getFile()), bytes)) throw new Error(`${path} does not read back as it was written`);
}

/** A folder that is left empty goes too: CircuitPython would import it as a package. */
async function remove(folder, [name, ...rest]) {
  if (!rest.length) return folder.removeEntry(name);
  await remove(await folder.getDirectoryHandle(name), rest);
  return folder.removeEntry(name).catch(() => {});
}
