import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { attemptResult, commandFor, NO_TIME, perform, playOut, positionOf, startGame } from '../../src/game/index.ts';
import {
  DEFAULT_RULES,
  formatBoard,
  legalMoves,
  MAX_DEAL,
  openingPosition,
  PRESET_NAMES,
  PRESETS,
  parseMove,
  parseRules,
  RULE_CHOICES,
  rulesFrom,
} from '../../src/rules/index.ts';
import { makeChallengeFragment } from '../../src/share/index.ts';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const vectors = JSON.parse(fixture('vectors.json').toString());
export const vectorsV2 = JSON.parse(fixture('vectors-v2.json').toString());
export const vectorsAdditions = JSON.parse(fixture('vectors-additions.json').toString());

export const ONE_SIDED_PRESETS = PRESET_NAMES.filter((preset) => !PRESETS[preset].fill);

/** Options for `fc.assert`: the same cases on every run. */
export const seeded = (numRuns = 100) => ({ seed: 2775, numRuns });

export function unwrap(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error.cause ?? result.error)}`);
  return result.value;
}

export const dealt = (deal, rules = DEFAULT_RULES, more = {}) => ({
  type: 'dealt',
  deal,
  rules,
  origin: 'own',
  ...NO_TIME,
  ...more,
});

export const newGame = (deal, rules = DEFAULT_RULES, id = 'test') => startGame(id, dealt(deal, rules));

export const commandNamed = (word) =>
  ['shuffle', 'undo', 'redo', 'restart', 'resign'].includes(word)
    ? { type: word }
    : { type: 'move', ...parseMove(word) };

/** Plays words such as `9C 2D/2 undo shuffle`, a second apart. */
export const play = (game, words) =>
  (Array.isArray(words) ? words : words.split(' ')).reduce((before, word) => {
    const { at, clock } = before.events.at(-1);
    return unwrap(perform(before, commandNamed(word), { at: at + 1000, clock: clock + 1000 }));
  }, game);

/** A game of vectors.json, split without the product's reader. */
export function vector(about) {
  const expected = [...vectors.games, ...vectorsV2.games, ...vectorsAdditions.games].find(
    (game) => game.about === about,
  );
  const [, header, ...lines] = expected.log.trim().split('\n');
  const [[, deal], ...pairs] = header.split(' ').map((word) => word.split('='));
  const words = lines.join(' ').split(' ').slice(0, -1);
  return { ...expected, deal: Number(deal), rules: unwrap(parseRules(pairs)), words };
}

export function vectorGame(about, id = 'test', more = {}) {
  const { deal, rules, words } = vector(about);
  return unwrap(playOut(id, dealt(deal, rules, more), words.map(commandNamed)));
}

export const anyDeal = fc.integer({ min: 1, max: MAX_DEAL });
export const anyRules = fc
  .record({
    shuffles: fc.constantFrom(0, 1, 2, 3, 99, 'unlimited'),
    ...Object.fromEntries(Object.entries(RULE_CHOICES).map(([word, values]) => [word, fc.constantFrom(...values)])),
  })
  .map(rulesFrom);
/** The board of another deal for one game in four. */
const anyStart = (rules, deal) =>
  deal % 4 === 1 ? { board: formatBoard(openingPosition(deal >>> 2 || 1, rules)) } : {};
export const anyRolls = fc.array(fc.nat(9999), { maxLength: 250, size: 'max' });

/** Turns a random number into a command: mostly a legal move, and sometimes anything, legal or not. */
export function commandRolled(game, roll) {
  const [kind, pick] = [roll % 100, Math.floor(roll / 100)];
  if (kind < 10) return { type: 'undo' };
  if (kind < 16) return { type: 'redo' };
  if (kind < 17) return { type: 'restart' };
  if (kind < 20) return { type: 'shuffle' };
  if (kind < 21) return { type: 'help', kind: 'hint' };
  if (kind < 22 && game.rules.fill) return { type: 'resign' };
  if (kind < 26) return { type: 'move', card: pick % 52 };
  const moves = legalMoves(positionOf(game));
  return commandFor(moves[pick % moves.length] ?? 'shuffle');
}

/** Any game, with branches, restarts, hints and times. */
export const anyGame = fc.tuple(anyDeal, anyRules, anyRolls).map(([deal, rules, rolls]) =>
  rolls.reduce(
    (game, roll, i) => {
      const next = perform(game, commandRolled(game, roll), { at: 1.7e12 + i * 900, clock: i * 800 });
      return next.ok ? next.value : game;
    },
    startGame(`game-${deal}`, dealt(deal, rules, { at: 1.7e12, ...anyStart(rules, deal) })),
  ),
);

const DAY = 86_400_000;

/** A game of vectors.json played a move a second, on the given day of 2026. `cut` drops steps from its end. */
export function timedGame(id, about, day, { cut = 0, before = [], ...more } = {}) {
  const { deal, rules, words } = vector(about);
  const start = startGame(id, dealt(deal, rules, { at: Date.UTC(2026, 0, 0, 12) + day * DAY, ...more }));
  return play(start, [...before, ...words.slice(0, words.length - cut)]);
}

/** A small history: two Gaps wins (one after an undo), a loss, a Montana win, and a game that is still open. */
export const someGames = () => [
  timedGame('first-win', 'gaps: a win', 1),
  timedGame('loss', 'gaps: a loss', 2),
  timedGame('undo-win', 'gaps: a win', 3, { before: ['9C', '2H/2', 'undo', 'undo'] }),
  timedGame('montana-win', 'montana: a win', 4),
  timedGame('open', 'blue-moon: a win', 5, { cut: 60 }),
];

/** The game after help of this kind, a second after its last event. */
export function helped(game, kind) {
  const { at, clock } = game.events.at(-1);
  return unwrap(perform(game, { type: 'help', kind }, { at: at + 1000, clock }));
}

/** The fragment that Share gives for a game as it stands. */
export const challengeOf = (game, name = '') => makeChallengeFragment(game, attemptResult(game), name);
