/** A tone, or noise through a low-pass filter, that starts at once and dies away. */
interface Voice {
  readonly wave: OscillatorType | 'noise';
  readonly hz: number;
  readonly fallsToHz?: number;
  readonly afterS?: number;
  readonly lastsS: number;
  readonly volume: number;
}

const SOUNDS = {
  turn: [660, 880].map((hz, index) => ({
    wave: 'sine',
    hz,
    afterS: index * 0.13,
    lastsS: 0.39,
    volume: 0.15,
  })),
  shot: [
    { wave: 'noise', hz: 6000, fallsToHz: 400, lastsS: 0.25, volume: 0.35 },
    { wave: 'triangle', hz: 320, fallsToHz: 60, lastsS: 0.16, volume: 0.25 },
  ],
  blow: [{ wave: 'noise', hz: 1800, fallsToHz: 250, lastsS: 0.18, volume: 0.3 }],
  hit: [
    { wave: 'sine', hz: 170, fallsToHz: 50, lastsS: 0.28, volume: 0.4 },
    { wave: 'noise', hz: 900, lastsS: 0.09, volume: 0.25 },
  ],
  dice: [0, 0.06, 0.11, 0.19, 0.23].map((afterS, index) => ({
    wave: 'noise',
    hz: 3200 + 1400 * (index % 3),
    afterS,
    lastsS: 0.04,
    volume: 0.2 - 0.03 * index,
  })),
  reveal: [392, 554].map((hz, index) => ({
    wave: 'triangle',
    hz,
    afterS: index * 0.08,
    lastsS: 0.45,
    volume: 0.12,
  })),
} as const satisfies Record<string, readonly Voice[]>;

let audio: AudioContext | undefined;

function sourceOf(
  context: AudioContext,
  { wave, hz, lastsS }: Voice,
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const tone = new OscillatorNode(context, { type: wave, frequency: hz });
    return [tone, tone];
  }
  const buffer = context.createBuffer(1, Math.ceil(lastsS * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const [noise, filter] = [
    new AudioBufferSourceNode(context, { buffer }),
    new BiquadFilterNode(context, { frequency: hz }),
  ];
  noise.connect(filter);
  return [noise, filter];
}

/** Every sound is synthesised, so there is nothing to download. */
export function playSound(name: keyof typeof SOUNDS): void {
  // A browser holds back sound until the page has been touched, and would then play it late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const voice of SOUNDS[name] as readonly Voice[]) {
    const start = audio.currentTime + (voice.afterS ?? 0);
    const end = start + voice.lastsS;
    const [[source, pitched], volume] = [sourceOf(audio, voice), new GainNode(audio, { gain: 0 })];
    pitched.frequency
      .setValueAtTime(voice.hz, start)
      .exponentialRampToValueAtTime(voice.fallsToHz ?? voice.hz, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice.volume, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
