// The dialog that hands out a link: to a whole case, or to an Endless number.

import { all, byId, download, onClicks, say, tell } from "./dom.js";
import { paint } from "./dots.js";
import { sendToConsole } from "./installing.js";
import { handheld, latest } from "./play/console.js";
import { openPack } from "./play/shelf.js";
import { words } from "./words.js";

const FOR_WRITERS = {
  link: "The whole case is inside this link, pictures and all. It opens on a phone, and gives nothing away. If you change the case, send a new link.",
  tooLong: "This case is too big for a link, so send it as a file. Your friend opens this site, and chooses “Open a file”.",
  localCase: "To play together here, choose “Put it on my shelf”. For a friend who has Pocket Sleuth, choose “Download the case” and send them the file.",
};
const BLACK = [0, 0, 0, 255];
const IS_LOCAL = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

let sent;

export function listenToSending() {
  for (const note of all(".if-local")) note.hidden = !IS_LOCAL;
  byId("link").onfocus = () => byId("link").select();
  onClicks({
    copy,
    share: () => navigator.share({ url: byId("link").value }),
    "get-pack": () => tell(words("page.downloaded", { file: download(sent.title, ".case", sent.pack) })),
    "to-console": () => sendToConsole(sent),
    "to-shelf": () => {
      byId("sending").close();
      return openPack(sent.pack);
    },
    "share-number": () => sendNumber(latest.number),
  });
}

export async function sendCase({ title, pack }) {
  sent = { title, pack };
  const fragment = await handheld("parcels.link_to_case", pack);
  show(`Send “${title}”`, IS_LOCAL ? FOR_WRITERS.localCase : FOR_WRITERS[fragment ? "link" : "tooLong"], fragment, true);
}

async function sendNumber(number) {
  const fragment = await handheld("parcels.link_to_number", number);
  const rows = await handheld("qr.qr_code", addressOf(fragment));
  paint(byId("qr"), { width: rows.length, height: rows.length, lit: rows.flatMap((row) => [...row]) }, BLACK);
  show(words("link.heading", { number }), words(IS_LOCAL ? "link.local_number" : "link.about"), fragment, false);
}

const addressOf = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

function show(heading, about, fragment, isCase) {
  say("sending-heading", heading);
  say("link-words", about);
  byId("link").value = fragment && addressOf(fragment);
  byId("link-row").hidden = !fragment;
  byId("share").hidden = !navigator.share;
  byId("qr").hidden = isCase;
  byId("other-ways").hidden = !isCase;
  byId("sending").showModal();
  byId(fragment && !(IS_LOCAL && isCase) ? "copy" : "get-pack").focus();
}

async function copy() {
  byId("link").select();
  try {
    await navigator.clipboard.writeText(byId("link").value);
    tell(words("link.copied"));
  } catch {
    tell(words("link.not_copied"), true);
  }
}
