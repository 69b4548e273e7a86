// Files that are dropped or chosen. What a file is goes by its bytes, not its name.

import { bytesOf, startsWith } from "./bytes.js";
import { all, byId, tell, telling, whenChosen } from "./dom.js";
import { openSaves } from "./play/saves.js";
import { openPack } from "./play/shelf.js";
import { words } from "./words.js";
import { openSource } from "./write/cases.js";
import { isPicture } from "./write/decode.js";
import { addPictureFile } from "./write/pictures.js";

const MOST_BYTES = 32 * 1024 * 1024; // art/png.py's limit, the highest; a larger file is not even read

export function listenForFiles() {
  for (const opener of all("[data-opens-file]")) opener.onclick = () => byId("any-file").click();
  whenChosen("any-file", openFiles);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    telling(openFiles)([...event.dataTransfer.files]);
  });
}

/** Pictures come last, since a source among the files may be waiting for them. */
async function openFiles(files) {
  const [refusals, pictures] = [[], []];
  const attempt = (file, work) => work().catch((error) => refusals.push(words("files.refused", { file: file.name, cause: error.message })));
  tell("");
  for (const file of files) {
    await attempt(file, async () => {
      if (file.size > MOST_BYTES) throw new Error(words("files.too_big", { size: MOST_BYTES >> 20 }));
      const bytes = await bytesOf(file);
      if (!bytes.length) throw new Error(words("files.empty"));
      if (startsWith(bytes, "SLTH") || /\.case$/i.test(file.name)) await openPack(bytes);
      else if (startsWith(bytes, "SLSV") || /\.nvm$/i.test(file.name)) await openSaves(bytes);
      else if (isPicture(file, bytes)) pictures.push([file, bytes]);
      else await openSource(bytes);
    });
  }
  for (const [file, bytes] of pictures) await attempt(file, () => addPictureFile(file.name, bytes, files.length === 1));
  if (refusals.length) tell(refusals.join("\n"), true);
}
