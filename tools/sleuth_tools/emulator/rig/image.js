// Lays out the flash as CircuitPython's Pico build expects it: firmware, nvm, CIRCUITPY drive.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { FLASH_SIZE } from './flash.js';

export const NVM_START = 0xff000;
const NVM_SIZE = 4096;
const DRIVE_START = NVM_START + NVM_SIZE;
const UF2_BLOCK = 512;
const UF2_MAGIC = 0x0a324655;

// `extraFiles` ({ name: bytes }) go into the drive's root, on top of the folder's own files.
export function buildImage(uf2, driveDir, extraFiles) {
  const image = new Uint8Array(FLASH_SIZE).fill(0xff);
  placeFirmware(image, uf2);
  image.set(buildDrive(driveDir, extraFiles), DRIVE_START);
  return image;
}

export function readDriveFile(image, name) {
  return withDriveFile((drive) => {
    writeFileSync(drive, image.subarray(DRIVE_START));
    return tool('mcopy', ['-i', drive, `::${name}`, '-']);
  });
}

function placeFirmware(image, uf2) {
  if (uf2.length === 0 || uf2.length % UF2_BLOCK) throw new Error('the firmware is not a UF2 file');
  for (let at = 0; at < uf2.length; at += UF2_BLOCK) {
    if (uf2.readUInt32LE(at) !== UF2_MAGIC) throw new Error('the firmware is not a UF2 file');
    const offset = uf2.readUInt32LE(at + 12) - 0x10000000;
    const size = uf2.readUInt32LE(at + 16);
    if (offset < 0 || offset + size > NVM_START) throw new Error('the UF2 is not a build for the plain Pico');
    image.set(uf2.subarray(at + 32, at + 32 + size), offset);
  }
}

function buildDrive(driveDir, extraFiles) {
  const entries = readdirSync(driveDir).map((name) => resolve(driveDir, name));
  return withDriveFile((drive) => {
    const kibibytes = String((FLASH_SIZE - DRIVE_START) / 1024);
    tool('mkfs.vfat', ['-C', '-F12', '-S512', '-s2', '-i', '0', '-n', 'CIRCUITPY', drive, kibibytes]);
    if (entries.length) tool('mcopy', ['-sQ', '-i', drive, ...entries.sort(), '::']);
    for (const [name, bytes] of Object.entries(extraFiles)) {
      tool('mcopy', ['-o', '-i', drive, '-', `::${name}`], bytes);
    }
    return readFileSync(drive);
  });
}

function withDriveFile(use) {
  const folder = mkdtempSync(join(tmpdir(), 'sleuth-emulator-'));
  try {
    return use(join(folder, 'drive.img'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function tool(name, args, input) {
  try {
    return execFileSync(name, args, { input, stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${name} failed on the 1 MiB drive: ${error.stderr ?? error.message}`.trim());
  }
}
