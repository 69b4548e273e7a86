// The service worker: keeps one whole version of the site, for when there is no network.
// A version's code has addresses that no other has, so versions cannot mix, here or in any other cache.

const FILES = $FILES;
const SHELF = `pocket-sleuth ${registration.scope}`;
const KEPT = `${SHELF}$APP/`; // python.js keeps its snapshots here too
const PATIENCE_MS = 2500;

async function keepAll() {
  const cache = await caches.open(KEPT);
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes("$APP/")) throw new Error("the site is being replaced");
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await cache.put("./", page);
  await skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name !== KEPT && name.replace(/[^/]+\/$/, "") === SHELF);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

/** A page comes from the network if it can, because it says which version to run. */
async function answer(request) {
  const cache = await caches.open(KEPT);
  if (request.mode !== "navigate") return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
  const kept = await cache.match(request.url.replace(/(index\.html)?([?#].*)?$/, ""), { ignoreVary: true });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), late]);
  if (fresh?.ok || fresh?.type === "opaqueredirect") return fresh;
  return new Response(kept.body, kept); // a browser refuses one that remembers being redirected
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
