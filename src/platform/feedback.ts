import { lastEvent } from '../game/index.ts';
import type { Table } from '../play/table.ts';
import type { PuzzleFact } from '../puzzles/index.ts';
import { settings } from './settings.ts';

/** Notes in hertz, played one after another, and a vibration pattern in milliseconds. */
const CUES = {
  move: { notes: [520], gap: 0, buzz: [8] },
  back: { notes: [390], gap: 0, buzz: [8] },
  refused: { notes: [196, 175], gap: 0.08, buzz: [20, 40, 20] },
  shuffle: { notes: [330, 392, 349, 440, 392, 494], gap: 0.06, buzz: [10, 40, 10, 40, 10] },
  stuck: { notes: [440, 349], gap: 0.14, buzz: [30] },
  lost: { notes: [392, 330, 262], gap: 0.18, buzz: [60] },
  won: { notes: [523, 659, 784, 1047, 1319], gap: 0.12, buzz: [30, 60, 30, 60, 90] },
};

const VOLUME = 0.06;
const NOTE_SECONDS = 0.22;

let audio: AudioContext | undefined;

function sound({ notes, gap }: (typeof CUES)[keyof typeof CUES]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

/** Sound and vibration are both off until the player asks for them. */
function giveCue(name: keyof typeof CUES): void {
  if (settings.get().sound) sound(CUES[name]);
  if (settings.get().vibration) navigator.vibrate?.(CUES[name].buzz);
}

const PUZZLE_CUES = { played: 'move', undone: 'back', missed: 'refused', solved: 'won' } as const;

export function giveAttemptFeedback({ type }: PuzzleFact): void {
  if (type !== 'hinted' && type !== 'skipped') giveCue(PUZZLE_CUES[type]);
}

export function giveGameFeedback(table: Table): void {
  table.game.on('refused', () => giveCue('refused'));
  table.game.on('played', ({ game, phase }) => {
    const { type } = lastEvent(game);
    if (type === 'helped') return;
    if (type === 'undone' || type === 'restarted') giveCue('back');
    else if (type === 'shuffled') giveCue('shuffle');
    else giveCue(phase === 'playing' ? 'move' : phase);
  });
}
