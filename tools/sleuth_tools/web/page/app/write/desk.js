// The page's end of desk-worker.js. A proof can take minutes, so it has a worker of its own, which may be ended.

import { byId } from "../dom.js";
import { Remote, showProgress } from "../remote.js";
import { draft } from "./draft.js";

const address = new URL("desk-worker.js", import.meta.url);
const quick = new Remote(address, ({ progress = 0 }) => showProgress(byId("desk-progress"), progress));
const prover = new Remote(address);
const laidOut = new WeakMap(); // a worker, to the pictures that it has

/** Calls a method of Desk, which has the open draft's pictures. */
export const desk = (...message) => withPictures(quick, message);

/** Starts the worker ahead of its first work. */
export const wakeDesk = () => quick.worker || desk("lay_out", draft.pictures).catch(() => {});

export const prove = (text) => withPictures(prover, ["prove", text]);
export const dropProof = () => prover.busy && prover.stop();

async function withPictures(remote, message) {
  const calls = [];
  if (!remote.worker || laidOut.get(remote.worker) !== draft.pictures) {
    calls.push(remote.call("lay_out", draft.pictures));
    laidOut.set(remote.worker, draft.pictures);
  }
  return (await Promise.all([...calls, remote.call(...message)])).at(-1);
}
