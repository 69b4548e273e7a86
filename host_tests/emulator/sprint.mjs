// Holds sprint.js to plain rp2040js. From one random state, each runs the same few random instructions, and they
// must end with the same registers, flags, RAM and count of cycles. Usage: sprint.mjs RIG SEED TRIALS
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';

const [rig, firstSeed, trials] = process.argv.slice(2);
const load = (name) => import(`${pathToFileURL(rig)}/${name}.js`);
const [{ Chip }, { Cache }, { Sprinter }, { RP2040 }] = await Promise.all(['chip', 'cache', 'sprint', 'install'].map(load));

const FLASH = 0x10000000, RAM = 0x20000000, WINDOW = 4096, STEPS = 6;
const EDGES = [0, 1, 2, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0x80000001, 0xffffffff];

let seed = Number(firstSeed);
function random() {
  seed ^= seed << 13, seed ^= seed >>> 17, seed ^= seed << 5;
  return seed >>> 0;
}
const pick = (choices) => choices[random() % choices.length];
const near = (base) => base + 1024 + (random() % 1024 & pick([~3, ~3, ~3, ~0]));
const value = () => pick([random, () => pick(EDGES), () => random() % 64 & ~3, () => near(RAM), () => near(pick([FLASH, 0]))])();
// One opcode in three is from the crowded groups, which an even choice would seldom reach.
const opcode = () => pick([random(), random(), random(), random(), 0x4000 | (random() & 0x7ff), 0xb000 | (random() & 0xfff)]) & 0xffff;

const flash = new Uint8Array(2 << 20);
const [plain, quick] = [new Chip(flash), new Chip(flash)];
const [plainCache, quickCache] = [new Cache(), new Cache()];
const sprinter = new Sprinter(quick, quickCache);

// A Chip keeps its own cache private, so this one's reads are costed here, as chip.js costs them.
let stalled = 0;
for (const read of ['readUint8', 'readUint16', 'readUint32']) {
  const bare = RP2040.prototype[read];
  plain[read] = (address) => {
    if (address >>> 24 === 0x10) stalled += plainCache.fetch(address);
    return bare.call(plain, address);
  };
}

function deal() {
  const start = pick([FLASH, FLASH, RAM]) + 2048 + 2 * (random() % 64);
  const registers = Array.from({ length: 16 }, value);
  (registers[13] = near(RAM) & ~3), (registers[15] = start);
  const flags = { ...pick([{ N: false, Z: false }, { N: true, Z: false }, { N: false, Z: true }]), C: random() % 2 > 0, V: random() % 2 > 0 };
  const code = new Uint8Array(Uint16Array.from({ length: STEPS + 1 }, opcode).buffer);
  for (const { core, sram } of [plain, quick]) {
    core.registers.set(registers);
    Object.assign(core, flags);
    (start < RAM ? flash : sram).set(code, start & 0xffffff);
  }
  return code;
}

// Where the next instruction is one that rp2040js gets wrong, and sprint.js does as ARM's manual says.
function rp2040jsErrs(chip) {
  const op = RP2040.prototype.readUint16.call(chip, chip.core.PC & ~1);
  return op === 0x47f0; // BLX LR: it overwrites LR before reading it
}

const state = ({ core }, cycles) => {
  const registers = [...core.registers];
  registers[15] &= ~1; // rp2040js keeps the Thumb bit of a jump
  return { registers, flags: [core.N, core.Z, core.C, core.V], cycles };
};

for (const memory of [flash, plain.sram]) for (let at = 0; at < WINDOW; at++) memory[at] = random();
quick.sram.set(plain.sram);

const sprinted = new Array(32).fill(0); // by an opcode's top five bits
for (let trial = 0; trial < trials; trial++) {
  const code = deal();
  const before = state(plain, 0);
  // Most budgets end the run after an instruction or two. A large one runs on until something rare.
  const cycles = sprinter.run(pick([1, 1, 4, 130, 400]));
  let spent = 0;
  while (spent < cycles && !rp2040jsErrs(plain)) {
    stalled = 0;
    spent += plain.core.executeInstruction() + stalled;
  }
  plainCache.tags.set(quickCache.tags); // the sprinter has also fetched the instruction that it stopped short of
  if (spent < cycles) {
    plain.sram.set(quick.sram);
    continue;
  }
  if (cycles) sprinted[code[1] >> 3]++;
  const story = `trial ${trial}: ${Buffer.from(code).swap16().toString('hex')} from ${JSON.stringify(before)}`;
  const [ours, theirs] = [state(quick, cycles), state(plain, spent)].map((it) => JSON.stringify(it));
  assert.equal(ours, theirs, `${story}\nsprint.js ${ours}\nrp2040js  ${theirs}`);
  assert(!Buffer.compare(quick.sram.subarray(0, WINDOW), plain.sram.subarray(0, WINDOW)), `RAM differs in ${story}`);
}
assert(!Buffer.compare(quick.sram, plain.sram), 'RAM differs');
console.log(JSON.stringify(sprinted));
