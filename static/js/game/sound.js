// Sounds, made on the spot so that there is nothing to download.

import { load } from "../storage.js";

/** Each sound's pitches in hertz, and the seconds that each lasts. */
const SOUNDS = {
  move: { pitches: [330], length: 0.07 },
  pass: { pitches: [330, 247], length: 0.14 },
  call: { pitches: [523, 659], length: 0.16 },
  low: { pitches: [880, 880, 880], length: 0.09 },
  end: { pitches: [392, 494, 587], length: 0.22 },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound begin only on a gesture.
for (const gesture of ["click", "keydown", "change"]) {
  addEventListener(gesture, () => {
    if (!load("sound")) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio || !load("sound")) return;
  const { pitches, length } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
