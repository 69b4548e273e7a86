// The RP2040: rp2040js plus flash-cache timing, resets and dormant mode.
import { Cache } from './cache.js';
import { RP2040, bootRom } from './install.js';
import { Sprinter } from './sprint.js';

const FLASH_BASE = 0x10000000;
const MOST_CYCLES = 1 << 28;
const SPRINTS = !process.env.SLEUTH_SLOW_EMULATOR; // to check that sprinting changes nothing
const SLOW_HZ = 50e6;
const RESETS = 0x4000c;
const RESETS_I2C0 = 1 << 3;
const XOSC = 0x40024;
const XOSC_DORMANT = 0x08;
const WATCHDOG = 0x40058;

export class Chip extends RP2040 {
  dormant = false;
  resetRequested = false;
  restedNanos = 0;
  detuned = 0; // times that the clock changed under a note
  #slow = { nanos: 0, restedNanos: 0 };
  #counted = { nanos: 0, restedNanos: 0 };
  #cache = new Cache();
  #sprinter;
  #stallCycles = 0;

  // `previous` is the chip as it was before a reset; RAM and the watchdog's notes survive one.
  constructor(flashBytes, previous) {
    super();
    const ignore = () => {};
    this.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    this.loadBootrom(bootRom);
    this.flash = flashBytes;
    this.flashView = new DataView(flashBytes.buffer);
    this.core.PC = FLASH_BASE;
    this.#sprinter = new Sprinter(this, this.#cache);

    // CircuitPython enters safe mode if BOOTSEL reads low while it starts.
    Object.defineProperty(this.qspi[1], 'inputValue', { value: true });

    const watchdog = this.peripherals[WATCHDOG];
    watchdog.onWatchdogTrigger = () => {
      watchdog.alarm.enable = false; // or it fires again without time passing
      this.resetRequested = true;
    };
    if (previous) {
      this.sram.set(previous.sram);
      watchdog.scratchData.set(previous.peripherals[WATCHDOG].scratchData);
      watchdog.reason = previous.peripherals[WATCHDOG].reason;
    }

    this.addClockListener((_, oldHertz) => {
      this.#count(oldHertz);
      if (this.pwm.channels.some((channel) => channel.csr & 1 && channel.cc)) this.detuned++;
    });
    this.#afterWrite(RESETS, (offset, value) => {
      if (offset === 0 && value & RESETS_I2C0) this.i2c[0].enable = 0;
    });
    this.#afterWrite(XOSC, (offset) => {
      if (offset === XOSC_DORMANT) this.dormant = this.peripherals[XOSC].isDormant;
    });
  }

  // How the time since the last reset was spent.
  spent() {
    this.#count(this.clkSys);
    const slow = this.#slow;
    const slowWork = slow.nanos - slow.restedNanos;
    return {
      work_ms: (this.clock.nanos - this.restedNanos - slowWork) / 1e6,
      rest_ms: (this.restedNanos - slow.restedNanos) / 1e6,
      slow_work_ms: slowWork / 1e6,
      slow_rest_ms: slow.restedNanos / 1e6,
      detuned: this.detuned,
    };
  }

  // Runs until the chip's clock reads `nanos`, or until it resets or goes dormant.
  runUntil(nanos) {
    const { clock, core } = this;
    while (clock.nanos < nanos && !this.dormant && !this.resetRequested) {
      if (core.waiting && !(core.pendingInterrupts & core.enabledInterrupts)) {
        const toAlarm = clock.nextAlarm ? clock.nanosToNextAlarm : Infinity;
        const rest = Math.max(1, Math.min(toAlarm, nanos - clock.nanos));
        this.restedNanos += rest;
        clock.tick(rest);
      } else {
        core.waiting = false;
        if (SPRINTS && !core.interruptsUpdated && this.#sprint(nanos)) continue;
        const cycles = core.executeInstruction() + this.#stallCycles;
        this.#stallCycles = 0;
        clock.tick((cycles * 1e9) / this.clkSys);
      }
    }
  }

  // A pin interrupt restarts the crystal.
  wakeIfSignalled() {
    if (this.dormant && this.gpio.some((pin) => pin.irqValue)) {
      this.peripherals[XOSC].writeUint32(XOSC_DORMANT, Buffer.from('wake').readUInt32BE());
    }
  }

  flushCache() {
    this.#cache.flush();
  }

  readUint8(address) {
    if (address >>> 24 === 0x10) this.#stallCycles += this.#cache.fetch(address);
    return super.readUint8(address);
  }

  readUint16(address) {
    if (address >>> 24 === 0x10) this.#stallCycles += this.#cache.fetch(address);
    return super.readUint16(address);
  }

  readUint32(address) {
    if (address >>> 24 === 0x10) this.#stallCycles += this.#cache.fetch(address);
    return super.readUint32(address);
  }

  // Runs up to the next alarm at most. True if it got there, and false if rp2040js must take the next step.
  #sprint(nanos) {
    const { clock, clkSys } = this;
    const end = clock.nextAlarm ? Math.min(nanos, clock.nextAlarm.nanos) : nanos;
    const budget = Math.min(Math.ceil(((end - clock.nanos) * clkSys) / 1e9), MOST_CYCLES) | 0;
    if (budget <= 0) return false;
    const cycles = this.#sprinter.run(budget);
    this.#stallCycles = this.#sprinter.owed;
    clock.tick((cycles * 1e9) / clkSys);
    return cycles >= budget;
  }

  // The clock has run at this speed since the last count.
  #count(hertz) {
    const now = { nanos: this.clock.nanos, restedNanos: this.restedNanos };
    if (hertz < SLOW_HZ) for (const key in now) this.#slow[key] += now[key] - this.#counted[key];
    this.#counted = now;
  }

  #afterWrite(block, listener) {
    const peripheral = this.peripherals[block];
    const write = peripheral.writeUint32.bind(peripheral);
    peripheral.writeUint32 = (offset, value) => {
      write(offset, value);
      listener(offset, value);
    };
  }
}
