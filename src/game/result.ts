import { cardsHome, isOver, isWon } from '../rules/index.ts';
import { HELP_KINDS, type HelpKind, type PlayEvent } from './events.ts';
import { cursorOf, type Ending, type Game, movesTo, type NodeId, phaseIn } from './game.ts';

// How each attempt turned out, and how two results of the same deal compare.

/** `assisted`: the coach played the deal, or the player saw a line that wins it. */
export const HELP_LEVELS = ['none', 'hinted', 'assisted'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export const helpLevel = (kind: HelpKind): Help => (kind === 'hint' ? 'hinted' : 'assisted');

export const mostHelp = (levels: readonly Help[]): Help =>
  HELP_LEVELS.findLast((level) => levels.includes(level)) ?? 'none';

/** An ending, or where an unfinished attempt stands. Its clock and help are as they were when it was reached. */
export interface GameResult extends Omit<Ending, 'event'> {
  readonly node: NodeId;
  readonly at: number;
  readonly isOver: boolean;
  readonly isWon: boolean;
  readonly home: number;
  readonly moves: number;
  readonly shuffles: number;
  /** Milliseconds of play, or 0 when unknown. */
  readonly clock: number;
  readonly help: Help;
  readonly day?: number;
}

function resultAt(game: Game, { event, attempt, isStraight }: Ending, hasEnded = true): GameResult {
  const node = game.trail[event];
  const { position } = game.nodes[node];
  const { at, clock, day } = game.events[event] as PlayEvent;
  const kinds = HELP_KINDS.filter((kind) => (game.help[kind] ?? event) < event);
  return {
    node,
    attempt,
    at,
    isOver: hasEnded,
    isStraight,
    isWon: isWon(position),
    home: cardsHome(position),
    moves: movesTo(game.nodes[node]),
    shuffles: position.shufflesUsed,
    clock,
    help: mostHelp(kinds.map(helpLevel)),
    ...(day && { day }),
  };
}

function standing(game: Game): GameResult {
  const event = game.events.findLastIndex(({ type }) => type !== 'helped');
  return resultAt(game, { event, attempt: game.attempt, isStraight: !game.tookBack }, false);
}

/** Any ending beats an unfinished attempt, whose cards can still be taken back. */
export const isBetter = (a: GameResult, b: GameResult): boolean =>
  a.isOver === b.isOver ? (compareResults(a, b)?.isFirstBetter ?? false) : a.isOver;

/** Of equal results, the first stands. */
export const bestOf = (results: readonly GameResult[]): GameResult =>
  results.reduce((a, b) => (isBetter(b, a) ? b : a));

/**
 * The endings that beat all before them, leaving help aside, or else where the game stands. Help in another game can
 * mark any of them, and the best is then still among these.
 */
export function improvements(game: Game): GameResult[] {
  const found: GameResult[] = [];
  for (const ending of game.endings) {
    const [result, last] = [resultAt(game, ending), found.at(-1)];
    if (!last || isBetter({ ...result, help: last.help }, last)) found.push(result);
  }
  return found.length > 0 ? found : [standing(game)];
}

/** What is told of a game that is not on the table. */
export const bestResult = (game: Game): GameResult => bestOf(improvements(game));

/** What is told of the game on the table: its attempt, or while that has no ending, the last one that has. */
export function attemptResult(game: Game): GameResult {
  const told = game.endings.findLast(({ attempt }) => attempt <= game.attempt);
  if (!told) return standing(game);
  const attempt = game.endings.some((one) => one.attempt === game.attempt) ? game.attempt : told.attempt;
  return bestOf(game.endings.filter((one) => one.attempt === attempt).map((one) => resultAt(game, one)));
}

const isWin = (game: Game, { event }: Ending) => isWon(game.nodes[game.trail[event]].position);

export const hasWon = (game: Game): boolean => game.endings.some((ending) => isWin(game, ending));

/** The attempt on the table has not been won, and can be played on. */
export const isInPlay = (game: Game): boolean =>
  !isOver(phaseIn(game)) && !game.endings.some((one) => one.attempt === game.attempt && isWin(game, one));

/** What tells two results apart, most weighty first. More is better. Times are left out, as no rule can check them. */
const MEASURES = {
  win: (result) => Number(result.isWon),
  home: (result) => result.home,
  unassisted: (result) => Number(result.help !== 'assisted'),
  shuffles: (result) => -result.shuffles,
  moves: (result) => (result.isWon ? -result.moves : 0),
} satisfies Record<string, (result: GameResult) => number>;

export type Measure = keyof typeof MEASURES;

/** Which of two results is better, and by which measure. Nothing for a draw. */
export function compareResults(a: GameResult, b: GameResult): { isFirstBetter: boolean; by: Measure } | undefined {
  const by = (Object.keys(MEASURES) as Measure[]).find((measure) => MEASURES[measure](a) !== MEASURES[measure](b));
  return by && { isFirstBetter: MEASURES[by](a) > MEASURES[by](b), by };
}

/** The time that a won board shows: the result's if it is this very win, so that undoing and redoing it adds none. */
export function winningClock(game: Game): number {
  const result = attemptResult(game);
  return (result.node === cursorOf(game) ? result : standing(game)).clock;
}
