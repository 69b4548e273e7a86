// A case's own pictures as files: for those who write the text, and for files that are dropped on the page.

import { ask, button, byId, make, onClicks, refill, tell } from "../dom.js";
import { words } from "../words.js";
import { bitmapOf, isDrawing } from "./decode.js";
import { desk } from "./desk.js";
import { changePictures, draft } from "./draft.js";
import { commission, openGallery } from "./gallery.js";
import { check } from "./checking.js";
import { choosePhoto, cropPhoto, draw } from "./studio.js";

export function listenToPictures() {
  const wanted = () => ({ size: byId("picture-size").value.split(" ").map(Number), wish: "picture", then: announce });
  onClicks({
    "show-pictures": () => {
      list();
      byId("pictures").showModal();
    },
    "new-photo": () => choosePhoto(wanted()),
    "new-drawing": () => draw(wanted()),
  });
}

/** One file `alone` at the desk is for the open card's picture. Any other is kept as it is, as if in art/. */
export async function addPictureFile(name, bytes, alone) {
  if (document.body.dataset.view !== "write") throw new Error(words("files.picture"));
  const field = alone && !byId("desk").hidden && (await check()).sheet?.fields.find((it) => it.kind === "picture");
  const about = await desk("about_file", draft.text, name, Object.keys(draft.pictures));
  if (field && !about.awaited) {
    if (!commission()) await openGallery(field);
    return cropPhoto(commission(), bytes);
  }
  if (about.refusal) throw new Error(about.refusal);
  if (!isDrawing(bytes) && !(await bitmapOf(bytes))) throw new Error("It is damaged, or only partly there.");
  const question = `The console has a picture called “${about.stem}” already. Should yours take its place, in this case only?`;
  const kept = about.shipped && !(await ask(question, "Use mine in its place", `Call mine “${about.spare}”`)) ? name.replace(about.stem, about.spare) : name;
  if (kept in draft.pictures && !(await ask(`This case has a picture called ${kept} already.`, "Replace it", "Keep it"))) return undefined;
  await changePictures({ ...draft.pictures, [kept]: bytes });
  return announce(kept);
}

function announce(name) {
  list();
  tell(`Added. Use it as: picture = "${name}"`);
}

function list() {
  const remove = async (name) => {
    if (!(await ask(`Remove the picture ${name} from this case?`, "Remove it", "Keep it"))) return;
    await changePictures(Object.fromEntries(Object.entries(draft.pictures).filter(([other]) => other !== name)));
    list();
  };
  const item = (name) => make("li", {}, make("span", {}, name), button("Remove", () => remove(name), { ariaLabel: `Remove ${name}` }));
  refill(byId("own-pictures"), Object.keys(draft.pictures).sort().map(item));
}
