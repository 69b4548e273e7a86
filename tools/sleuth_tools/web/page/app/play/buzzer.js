// A square wave, as the console's piezo makes.

const VOLUME = 0.06;
const FADE_SECONDS = 0.002; // just enough not to click

let audio, wave, loudness;

/** Browsers allow sound only from within a key press or the end of a touch. */
export function allowSound() {
  if (!audio && globalThis.AudioContext) {
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    loudness = new GainNode(audio, { gain: 0 });
    wave.connect(loudness).connect(audio.destination);
    wave.start();
  }
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** 0 hertz is silence. `share` is under 1 while the console is set to quiet. */
export function sound(hertz, share = 1) {
  if (audio?.state !== "running") return;
  if (hertz) wave.frequency.setValueAtTime(hertz, audio.currentTime);
  loudness.gain.setTargetAtTime(hertz ? VOLUME * share : 0, audio.currentTime, FADE_SECONDS);
}
