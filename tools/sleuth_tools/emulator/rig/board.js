// The handheld: the parts wired to the chip, and the passing of time. All times are emulated ms.
import { EventEmitter } from 'node:events';
import { Chip } from './chip.js';
import { Flash } from './flash.js';
import { attachI2cDevice } from './i2c.js';
import { GPIOPinState } from './install.js';
import { Oled } from './oled.js';
import { attachSerial } from './serial.js';

export const BUTTONS = { up: 10, down: 11, left: 12, right: 13, a: 14, b: 15 };
const OLED_ADDRESS = 0x3c;
const VBUS_SENSE = 24;
const VSYS_CHANNEL = 3;
const USB_VSYS_VOLTS = 4.7; // 5 V less the Pico's own diode
const BOUNCE_MS = [0, 0.3, 0.8, 1.6, 2.5]; // the contact flips at each of these

// Events: 'change' (OLED), 'byte' and 'transfer' (I2C), 'flash', 'line' (serial), 'reset'.
export class Board extends EventEmitter {
  flash = new Flash(() => this.now);
  #options;
  #chip;
  #chipEpoch = 0; // the board's time when the chip's clock read zero
  #grounded = new Set();
  #contacts = []; // coming contact flips, soonest first: { at, pin, closed }

  // `options` is { battery: volts or undefined }.
  constructor(flashImage, options) {
    super();
    this.#options = options;
    this.flash.bytes.set(flashImage);
    this.flash.onOperation = (operation) => this.emit('flash', operation);
    this.oled = new Oled();
    this.oled.onChange = () => this.emit('change');
    this.#startChip();
  }

  get now() {
    return this.#chipEpoch + this.#chip.clock.nanos / 1e6;
  }

  get dormant() {
    return this.#chip.dormant;
  }

  // How long the processor has spent waiting for an interrupt, since it was last reset.
  get restedMs() {
    return this.#chip.restedNanos / 1e6;
  }

  spent() {
    return this.#chip.spent();
  }

  // The supply becomes USB. A computer is heard from only after the next reset.
  plugIn() {
    this.#options = {};
    this.#chip.gpio[VBUS_SENSE].setInputValue(true);
  }

  // Starts a button moving; takes no time.
  setButton(name, pressed) {
    const pin = BUTTONS[name];
    this.#contacts = this.#contacts.filter((contact) => contact.pin !== pin);
    BOUNCE_MS.forEach((delay, i) => {
      this.#contacts.push({ at: this.now + delay, pin, closed: i % 2 ? !pressed : pressed });
    });
    this.#contacts.sort((a, b) => a.at - b.at);
  }

  run(ms) {
    const end = this.now + ms;
    while (this.#contacts[0]?.at <= end) {
      const { at, pin, closed } = this.#contacts.shift();
      this.#runUntil(at);
      if (closed) this.#grounded.add(pin);
      else this.#grounded.delete(pin);
      this.#updateInput(pin);
    }
    this.#runUntil(end);
  }

  #runUntil(end) {
    while (end - this.now > 1e-6) {
      this.#chip.wakeIfSignalled();
      if (this.#chip.dormant) this.#chipEpoch += end - this.now;
      else this.#chip.runUntil((end - this.#chipEpoch) * 1e6);
      if (this.#chip.resetRequested) {
        this.#chipEpoch = this.now;
        this.#startChip();
        this.emit('reset');
      }
    }
  }

  #startChip() {
    const { battery } = this.#options;
    const chip = (this.#chip = new Chip(this.flash.bytes, this.#chip));
    this.flash.attach(chip);

    for (const pin of Object.values(BUTTONS)) {
      chip.gpio[pin].addListener(() => this.#updateInput(pin));
    }

    attachI2cDevice(chip, {
      address: OLED_ADDRESS,
      start: () => this.oled.startTransfer(),
      write: (byte) => {
        this.oled.write(byte);
        this.emit('byte');
      },
      stop: () => this.emit('transfer'),
    });

    const onUsb = battery === undefined;
    chip.gpio[VBUS_SENSE].setInputValue(onUsb);
    chip.adc.channelValues[VSYS_CHANNEL] = Math.round(((battery ?? USB_VSYS_VOLTS) / 3 / 3.3) * 4095);
    if (onUsb) attachSerial(chip, (line) => this.emit('line', line));
  }

  // A pin with no resistor of its own is high only while the chip pulls or drives it up.
  #updateInput(number) {
    const pin = this.#chip.gpio[number];
    const raised = pin.value === GPIOPinState.InputPullUp || pin.value === GPIOPinState.High;
    const level = raised && !this.#grounded.has(number);
    if (level !== pin.rawInputValue) pin.setInputValue(level);
  }
}
