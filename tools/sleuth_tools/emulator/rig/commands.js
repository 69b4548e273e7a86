// What pico.py may ask for. Each command returns its reply.
import { writeFileSync } from 'node:fs';
import { BUTTONS } from './board.js';
import { Recorder } from './recorder.js';

const STEP_MS = 1;
const FLASH_STEP_MS = 0.1; // a page is programmed in 0.4 ms
const NEED_POWER = ['run', 'until', 'cut'];
const RESTED_MS = 1; // drawing, the bus and flash all keep the processor busy, so this much rest means done

const describe = ({ kind, address, start, end }) => ({ kind, address, start_ms: start, end_ms: end });

export class Commands {
  #powered = true;
  #board;
  #recorder;

  constructor(board) {
    this.#board = board;
    this.#recorder = new Recorder(board);
  }

  execute({ command, ...details }) {
    if (!this.#powered && NEED_POWER.includes(command)) throw new Error('the power has been cut');
    switch (command) {
      case 'button':
        if (!Object.hasOwn(BUTTONS, details.button)) throw new Error(`no such button: "${details.button}"`);
        this.#board.setButton(details.button, details.pressed);
        return {};
      case 'run':
        this.#board.run(details.ms);
        return {};
      case 'until':
        return { reached: this.#until(details) };
      case 'plug':
        this.#board.plugIn();
        return {};
      case 'spent':
        return this.#board.spent();
      case 'report':
        return this.#recorder.report();
      case 'picture':
        return { pixels: Buffer.from(this.#board.oled.picture()).toString('hex') };
      case 'cut':
        return { interrupted: this.#cut(details) };
      case 'work':
        return { work: this.#board.flash.history.map(describe) };
      case 'flash':
        this.#board.flash.update();
        writeFileSync(details.file, this.#board.flash.bytes);
        return {};
      case 'torn':
        writeFileSync(details.file, this.#board.flash.torn(details.index, details.progress));
        return {};
      default:
        throw new Error(`no such command: "${command}"`);
    }
  }

  // Runs until this frame is on show, a serial line has begun with these words, and the program then rests.
  #until({ frame, line, cap_ms: capMs }) {
    const board = this.#board;
    const recorder = this.#recorder;
    let restedBefore = board.restedMs;
    const done = () => {
      const there = (!frame || recorder.frame === frame) && (!line || recorder.heard(line));
      if (!there) restedBefore = board.restedMs;
      return there && board.restedMs - restedBefore >= RESTED_MS;
    };
    return this.#runUntil(done, capMs, STEP_MS);
  }

  // Cuts the power: half-way through the nth flash operation of this kind from now, or else at once.
  #cut({ during, nth, cap_ms: capMs }) {
    const board = this.#board;
    const { history, operation } = board.flash;
    const first = history.length - (operation ? 1 : 0);
    const chosen = () => history.slice(first).filter(({ kind }) => kind === during)[nth - 1];
    if (during && this.#runUntil(chosen, capMs, FLASH_STEP_MS)) {
      const { start, end } = chosen();
      board.run((start + end) / 2 - board.now);
    }
    this.#powered = false;
    return board.flash.cutPower();
  }

  // Returns false if the cap came first.
  #runUntil(condition, capMs, stepMs) {
    const cap = this.#board.now + capMs;
    while (!condition() && this.#board.now < cap) this.#board.run(stepMs);
    return condition();
  }
}
