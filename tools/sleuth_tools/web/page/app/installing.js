// "Send to my console". inside/installing.py plans it as `sleuth install` would, and this carries it out.

import { bytesOf, sameBytes } from "./bytes.js";
import { ask, download, tell } from "./dom.js";
import { words } from "./words.js";
import { desk } from "./write/desk.js";

const MOST_BYTES = 8 * 1024 * 1024; // the largest board's flash

/** One case, as { title, pack }, or else the whole game. */
export async function sendToConsole(one) {
  if (!globalThis.showDirectoryPicker) {
    const file = one ? download(one.title, ".case", one.pack) : download("Pocket Sleuth", ".zip", await wholeGame());
    return tell(words(one ? "install.case_by_hand" : "install.game_by_hand", { file }), true);
  }
  if (!(await ask(words("install.ask_drive"), words("install.choose")))) return undefined;
  const drive = await showDirectoryPicker({ mode: "readwrite" });
  if (!(await drive.getFileHandle("boot_out.txt").catch(() => undefined))) throw new Error(words("install.no_drive"));
  tell(words("install.reading"), true);
  const { steps, notes } = await desk("plan_install", await filesIn(drive), await wholeGame(), one?.pack ?? new Uint8Array());
  try {
    for (const [at, [name, bytes]] of steps.entries()) {
      tell(words("install.copying", { step: at + 1, steps: steps.length }), true);
      await (bytes ? write(drive, name, bytes) : remove(drive, name.split("/")));
    }
  } catch (error) {
    throw new Error([words("install.unfinished", { cause: error.message }), ...notes].join("\n"));
  }
  const done = words(steps.length ? "install.done" : "install.same");
  return tell([done, ...notes].join("\n"), true);
}

async function wholeGame() {
  const response = await fetch(new URL("game.zip", import.meta.url));
  if (!response.ok) throw new Error(words("install.unfetched"));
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
        if ((total += file.size) > MOST_BYTES) throw new Error(words("install.too_full"));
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
  if (!sameBytes(await bytesOf(await file.getFile()), bytes)) throw new Error(words("install.misread", { file: path }));
}

/** A folder that is left empty goes too: CircuitPython would import it as a package. */
async function remove(folder, [name, ...rest]) {
  if (!rest.length) return folder.removeEntry(name);
  await remove(await folder.getDirectoryHandle(name), rest);
  return folder.removeEntry(name).catch(() => {});
}
