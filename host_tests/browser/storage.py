"""Takes all that a profile has stored for the site, and puts it into another. The samples hold such dumps."""

# A database is {table, keyPath, rows}. Bytes are {"base64": ...}.
DUMP = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases = {};
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        const [only] = database.objectStoreNames;
        const table = database.transaction(only).objectStore(only);
        const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
        const rows = keys.map((key, at) => [key, values[at]]);
        databases[name] = { table: table.name, keyPath: table.keyPath, rows };
    }
    const plain = (_, it) => (it instanceof Uint8Array ? { base64: btoa(String.fromCharCode(...it)) } : it);
    return JSON.stringify({ local: { ...localStorage }, databases }, plain, 1);
}"""

RESTORE = """async (dump) => {
    const bytes = (_, it) => (it?.base64 ? Uint8Array.from(atob(it.base64), (c) => c.charCodeAt(0)) : it);
    const { local, databases } = JSON.parse(dump, bytes);
    for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
    for (const [name, { table, keyPath, rows }] of Object.entries(databases)) {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => {
            const made = opening.result.createObjectStore(table, { keyPath });
            for (const [key, value] of rows) keyPath ? made.put(value) : made.put(value, key);
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
    }
}"""
