export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const sameBytes = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);
export const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
export const startsWith = (bytes, letters) => [...letters].every((letter, at) => bytes[at] === letter.charCodeAt(0));
