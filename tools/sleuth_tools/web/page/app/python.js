// Starts Pyodide in a worker, with the firmware, the tools and the packs in its file system, and answers calls.
// Most of the start is spent on imports, so the memory is kept as it stands after them, for the next time.

import "../pyodide/pyodide.asm.js?$PYODIDE";
import { loadPyodide } from "../pyodide/pyodide.js?$PYODIDE";

export const HOME = "/sleuth";
const APP = new URL("./", import.meta.url).href;
const PYODIDE = new URL("../pyodide/", APP).href;
const ABOUT_BYTES = 12_500_000; // all that is fetched here
const BUNDLES = { console: ["sleuth.zip"], desk: ["sleuth.zip", "desk.zip"] };
const INSIDE = "sleuth_tools.web.inside";

let python;

/** `role` is a key of ROLES in inside/waking.py. */
export async function startPython(role) {
  const failed = watchLoading();
  const cache = await globalThis.caches?.open(`pocket-sleuth ${APP}`).catch(() => undefined);
  const name = `${APP}${role}.snapshot`;
  const kept = await cache?.match(name).then((response) => response?.arrayBuffer()).catch(() => undefined);
  try {
    await Promise.race([kept ? startFrom(kept) : startAfresh(role), failed]);
    if (!kept) cache?.put(name, new Response(python.makeMemorySnapshot())).catch(() => {});
    python.runPython(`from ${INSIDE} import waking; waking.wake("${HOME}")`);
  } catch (error) {
    await cache?.delete(name); // it may be the cause
    throw error;
  }
  return inside;
}

/** Answers each [method, ...values] in turn, with what `perform` gives. A ToolError or a Refused is a refusal. */
export function answerCalls(started, perform) {
  let queue = started.catch(fail);
  onmessage = ({ data }) => {
    queue = queue.then(async () => {
      try {
        postMessage({ answer: await perform(await started, ...data) });
      } catch (error) {
        if (error.type === "ToolError") postMessage({ refusal: error.message.split("ToolError: ").at(-1).trim() });
        else if (error.type === "Refused") postMessage({ refusal: JSON.parse(error.message.split("Refused: ").at(-1)) });
        else fail(error);
      }
    });
  };
}

/** Calls a Python function with plain data, and gives plain data. */
export function call(work, ...values) {
  const given = values.map((value) => python.toPy(value));
  try {
    const result = work(...given);
    const plain = result?.toJs?.({ dict_converter: Object.fromEntries, create_pyproxies: false }) ?? result;
    result?.destroy?.();
    return plain;
  } finally {
    given.forEach((value) => value?.destroy?.());
  }
}

/** The last line of a traceback says what went wrong. The browser's console gets the rest. */
export function fail(error) {
  console.error(error);
  postMessage({ failure: error.sentence ?? String(error.message ?? error).trim().split("\n").at(-1) });
}

const inside = (module) => python.pyimport(`${INSIDE}.${module}`);

async function startFrom(snapshot) {
  python = await loadPyodide({ indexURL: PYODIDE, _loadSnapshot: snapshot });
}

async function startAfresh(role) {
  const fetching = Promise.all(BUNDLES[role].map((name) => fetch(APP + name).then((response) => response.arrayBuffer())));
  [python] = await Promise.all([loadPyodide({ indexURL: PYODIDE, _makeSnapshot: true }), fetching]);
  for (const bundle of await fetching) {
    python.FS.writeFile("/tmp/bundle.zip", new Uint8Array(bundle));
    python.runPython(`import shutil; shutil.unpack_archive("/tmp/bundle.zip", "${HOME}")`);
  }
  python.runPython(`
import sys
sys.path.append("${HOME}")
from ${INSIDE} import waking
waking.warm_up("${role}", "${HOME}")`);
}

/** Pyodide tells of neither progress nor failure in fetching its files. The promise rejects if one fails. */
function watchLoading() {
  const plainFetch = fetch;
  let loaded = 0;
  return new Promise((_, reject) => {
    const refuse = (...sentence) => {
      reject(Object.assign(new Error(JSON.stringify(sentence)), { sentence }));
      return new Promise(() => {});
    };
    globalThis.fetch = async (address) => {
      const file = String(address).split("/").at(-1);
      const parts = [];
      try {
        const response = await plainFetch(String(address).startsWith(PYODIDE) ? `${address}?$PYODIDE` : address);
        if (!response.ok) return refuse("failure.missing", { file, status: response.status });
        const reader = response.body.getReader();
        for (let part; (part = (await reader.read()).value); ) {
          parts.push(part);
          loaded += part.length;
          postMessage({ progress: Math.min(loaded / ABOUT_BYTES, 1) });
        }
      } catch {
        return refuse("failure.unfetched", { file });
      }
      return new Response(new Blob(parts));
    };
    // Unlike the real one, this does not mind what type the server gives the file.
    WebAssembly.instantiateStreaming = async (response, imports) =>
      WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch((error) =>
        refuse("failure.damaged", { file: "pyodide.asm.wasm", error: error.name }),
      );
  });
}
