// Short sounds, made on the spot from tones and filtered noise.

import { settings } from "./settings.js";

let audio = null;

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => settings.sound && (audio ??= new AudioContext()).resume());
}

const SOUNDS = {
  move: () => noise(0, 0.06, 500, 0.25),
  arrive: () => tone(0, 0.08, 300, 520),
  leave: () => tone(0, 0.1, 520, 260),
  dice: () => [0, 0.07, 0.16, 0.22, 0.33].forEach((at) => noise(at, 0.035, 1800 + Math.random() * 1500, 0.5)),
  attack: () => noise(0, 0.14, 1200, 0.3),
  cast: () => [660, 880, 1320].forEach((pitch, step) => tone(step * 0.06, 0.12, pitch, pitch * 1.1)),
  blast: () => noise(0, 0.45, 160, 1.2),
  damage: () => tone(0, 0.14, 190, 70, 0.3),
  heal: () => tone(0, 0.22, 440, 780),
  save: () => tone(0, 0.2, 1180, 1180),
  eat: () => [0.15, 0.33, 0.5].forEach((at, bite) => noise(at, 0.11, 1500 - bite * 400, 0.8)),
  caution: () => [0, 0.2].forEach((at) => tone(at, 0.15, 330, 330, 0.25)),
  turn: () => [587, 880].forEach((pitch, step) => tone(step * 0.11, 0.2, pitch, pitch)),
  end: () => [523, 659, 784, 1047].forEach((pitch, step) => tone(step * 0.12, 0.3, pitch, pitch)),
};

export function sound(name) {
  if (settings.sound && audio?.state === "running" && !document.hidden) SOUNDS[name]?.();
}

function tone(delay, seconds, fromHertz, toHertz, volume = 0.12) {
  const start = audio.currentTime + delay;
  const source = new OscillatorNode(audio, { type: "triangle" });
  source.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, start + seconds);
  fade(source, source, start, seconds, volume);
}

function noise(delay, seconds, hertz, volume) {
  const samples = Float32Array.from({ length: audio.sampleRate * seconds }, () => Math.random() * 2 - 1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: audio.sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  fade(source, source.connect(filter), audio.currentTime + delay, seconds, volume);
}

function fade(source, output, start, seconds, volume) {
  const level = new GainNode(audio);
  level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
