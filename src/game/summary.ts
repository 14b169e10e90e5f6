import { type Card, GAP, isWon, PRESET_NAMES, phaseOf, type RulesName, rulesName } from '../rules/index.ts';
import { ORIGINS, type Origin } from './events.ts';
import { finalNode, type Game, isTouched, lastEvent, movesTo, positionOf } from './game.ts';

/** Raise this when a field changes: stored summaries of a lower version are rebuilt from their events. */
export const SUMMARY_VERSION = 1;

export const OUTCOMES = ['won', 'lost', 'unfinished', 'untouched'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** All that lists and statistics need, so that they never read events. */
export interface Summary {
  readonly v: number;
  readonly id: string;
  readonly deal: number;
  readonly rules: RulesName;
  readonly origin: Origin;
  readonly outcome: Outcome;
  readonly playedAt: number;
  /** This and the next three are those of the first win, or else of the last move. */
  readonly endedAt: number;
  readonly moves: number;
  readonly shuffles: number;
  readonly clock: number;
  readonly cleanWin: boolean;
  readonly assisted: boolean;
  /** When the coach first played or showed a solution, even if that was after the win. */
  readonly assistedAt: number | null;
  readonly canPlayOn: boolean;
  readonly fingerprint: number;
  /** A character for each cell: see `summaryCells`. */
  readonly board: string;
}

const GAP_CODE = 48;

export const summaryCells = ({ board }: Summary): Card[] => Array.from(board, (c) => c.charCodeAt(0) - GAP_CODE + GAP);

function outcomeOf(game: Game): Outcome {
  if (game.win) return 'won';
  if (!isTouched(game)) return 'untouched';
  return phaseOf(positionOf(game)) === 'lost' ? 'lost' : 'unfinished';
}

export function summarize(game: Game): Summary {
  const { id, deal, origin, win, assistedAt } = game;
  const end = win ?? game.events.findLast(({ type }) => type !== 'helped') ?? lastEvent(game);
  const endNode = game.nodes[finalNode(game)];
  const { position, fingerprint } = endNode;
  return {
    v: SUMMARY_VERSION,
    id,
    deal,
    rules: rulesName(game.rules),
    origin,
    outcome: outcomeOf(game),
    playedAt: Math.max(game.events[0].at, lastEvent(game).at),
    endedAt: end.at,
    moves: movesTo(endNode),
    shuffles: endNode.position.shufflesUsed,
    clock: end.clock,
    cleanWin: win?.clean ?? false,
    assisted: win?.assisted ?? assistedAt !== null,
    assistedAt,
    canPlayOn: !isWon(positionOf(game)),
    fingerprint,
    board: String.fromCharCode(...position.cells.map((card) => card - GAP + GAP_CODE)),
  };
}

const NUMBER_FIELDS = ['deal', 'playedAt', 'endedAt', 'moves', 'shuffles', 'clock', 'fingerprint'] as const;

/** Whether stored data is a sound summary of this version. */
export function isSummary(data: unknown): data is Summary {
  const summary = data as Summary | null | undefined;
  return (
    summary?.v === SUMMARY_VERSION &&
    typeof summary.board === 'string' &&
    summary.board.length === 52 &&
    typeof summary.canPlayOn === 'boolean' &&
    OUTCOMES.includes(summary.outcome) &&
    ORIGINS.includes(summary.origin) &&
    (summary.rules === 'custom' || PRESET_NAMES.includes(summary.rules)) &&
    NUMBER_FIELDS.every((field) => Number.isSafeInteger(summary[field]))
  );
}
