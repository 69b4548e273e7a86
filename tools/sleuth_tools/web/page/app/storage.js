// What the page keeps. docs/web.md lists the keys, each of which starts with the version of its format.
// A browser may refuse storage, or run out of it. Then things last until the page closes.

const PREFIX = "pocket-sleuth.";
const LARGE = "large";
const unstored = new Map();

export function load(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** An empty object, if there is no JSON under this key. */
export function loadRecord(key) {
  try {
    return JSON.parse(load(key)) ?? {};
  } catch {
    return {};
  }
}

/** False if it will not survive a reload. Storing "" removes the key. */
export function store(key, text) {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

export function keysUnder(start) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Those that were refused are all there are.
  }
  return [...keys].filter((key) => key.startsWith(start) && load(key));
}

export function whenAnotherTabStores(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

// Pictures and packs are too large for localStorage.
export async function loadLarge(key) {
  return unstored.get(`${LARGE} ${key}`) ?? inDatabase("2.large", LARGE, "readonly", (it) => it.get(key)).catch(() => undefined);
}

/** False if it will not survive a reload. Storing nothing removes the key. */
export async function storeLarge(key, value) {
  unstored.set(`${LARGE} ${key}`, value);
  const storing = inDatabase("2.large", LARGE, "readwrite", (it) => (value ? it.put(value, key) : it.delete(key)));
  const kept = await storing.then(() => true, () => false);
  if (kept && unstored.get(`${LARGE} ${key}`) === value) unstored.delete(`${LARGE} ${key}`);
  return kept;
}

/** Each is { name, bytes }. */
export const firstReleasePictures = () => inDatabase("1.pictures", "pictures", "readonly", (it) => it.getAll());

/** Whether the browser promises not to clear this site's data by itself. */
export const askToLast = async () => Boolean(await navigator.storage?.persist?.().catch(() => false));
export const willLast = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

function inDatabase(name, table, mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(PREFIX + name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(table, mode);
      const request = work(transaction.objectStore(table));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
