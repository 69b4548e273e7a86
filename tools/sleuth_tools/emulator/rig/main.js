// The command line: builds the board, then answers each line of JSON on stdin with another.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Board } from './board.js';
import { Commands } from './commands.js';
import { bootOutText } from './first-boot.js';
import { NVM_START, buildImage } from './image.js';

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { nvm: { type: 'string' }, flash: { type: 'string' }, battery: { type: 'string' } },
  });
  const [firmware, driveDir] = positionals;
  const battery = values.battery && Number(values.battery);
  return { firmware, driveDir, nvmFile: values.nvm, flashFile: values.flash, battery };
}

function buildBoard(options) {
  const { firmware, driveDir, nvmFile, flashFile } = options;
  if (flashFile) return new Board(readFileSync(flashFile), options);
  const uf2 = readFileSync(firmware);
  const image = buildImage(uf2, driveDir, { 'boot_out.txt': bootOutText(uf2, driveDir) });
  image.set(readFileSync(nvmFile), NVM_START);
  return new Board(image, options);
}

async function main() {
  const options = readOptions();
  const board = buildBoard(options);
  const commands = new Commands(board);

  const reply = (value) => console.log(JSON.stringify(value));

  for await (const line of createInterface({ input: process.stdin })) {
    try {
      reply(commands.execute(JSON.parse(line)));
    } catch (error) {
      reply({ error: error.message });
    }
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exit(2);
});
