import * as v from 'valibot';
import { type Card, GAP, isWon, type Position, PRESET_NAMES, phaseOf, rulesName, versionOf } from '../rules/index.ts';
import { dealtOf, ORIGINS } from './events.ts';
import { abandonedNodes, finalNode, type Game, isTouched, lastEvent, movesTo, positionOf } from './game.ts';
import { hash } from './hash.ts';

// All that lists and statistics need of a game, so that they never read events.

/**
 * Raise these when a field or its meaning changes: stored summaries of a lower version are rebuilt from their events.
 * A game of version 2 has the second, so that an older app does not list a game that it cannot open.
 */
export const SUMMARY_VERSIONS = [2, 3] as const;

const OUTCOMES = ['won', 'lost', 'unfinished', 'untouched'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const whole = v.pipe(v.number(), v.safeInteger());

const SummarySchema = v.object({
  v: v.picklist(SUMMARY_VERSIONS),
  id: v.string(),
  deal: whole,
  rules: v.picklist([...PRESET_NAMES, 'custom']),
  /** What makes the opening differ from the deal's usual one: its `top` and `opening`, or a board. */
  layout: v.optional(v.string()),
  origin: v.picklist(ORIGINS),
  outcome: v.picklist(OUTCOMES),
  /** The time that History files it under: when it was last played, or when a friend's game was kept. */
  playedAt: whole,
  /** The time of the first win, or else of the last move or shuffle. */
  endedAt: whole,
  /** This and the next five are those of the first win, or else of the game as it stands. */
  moves: whole,
  shuffles: whole,
  clock: whole,
  cleanWin: v.boolean(),
  hinted: v.boolean(),
  assisted: v.boolean(),
  /** When the coach first played or showed a solution, even if that was after the win. */
  assistedAt: v.nullable(whole),
  /** It was restarted from a loss. */
  wasLost: v.boolean(),
  canPlayOn: v.boolean(),
  fingerprint: whole,
  /** A character for each cell: see `summaryCells`. */
  board: v.pipe(v.string(), v.length(52)),
});

export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

/** Whether stored data is a sound summary of this version. */
export const isSummary = (data: unknown): data is Summary => v.is(SummarySchema, data);

const GAP_CODE = 48;

export const summaryCells = ({ board }: Summary): Card[] => Array.from(board, (c) => c.charCodeAt(0) - GAP_CODE + GAP);

function outcomeOf(game: Game, end: Position): Outcome {
  if (game.win) return 'won';
  if (!isTouched(game)) return 'untouched';
  return phaseOf(end) === 'lost' ? 'lost' : 'unfinished';
}

const FROM_BOARD = 'board';

export const isFromBoard = ({ layout }: Summary): boolean => layout?.startsWith(FROM_BOARD) ?? false;

export const isFullSize = (summary: Summary): boolean => summaryCells(summary).every((card) => card >= GAP);

const layoutOf = ({ rules, board }: Game) =>
  board ? `${FROM_BOARD} ${hash(String(board))}` : [rules.top, rules.opening].join(' ').trim();

export function summarize(game: Game): Summary {
  const { id, deal, win, assistedAt } = game;
  const origin = game.board && game.origin === 'own' ? 'practice' : game.origin;
  const layout = layoutOf(game);
  const dealt = dealtOf(game);
  const end = win ?? game.events.findLast(({ type }) => type !== 'helped') ?? dealt;
  const endNode = game.nodes[finalNode(game)];
  const { position, fingerprint } = endNode;
  return {
    v: SUMMARY_VERSIONS[versionOf(game) - 1],
    id,
    deal,
    rules: rulesName(game.rules),
    ...(layout && { layout }),
    origin,
    outcome: outcomeOf(game, position),
    playedAt: origin === 'shared' ? dealt.at : Math.max(dealt.at, lastEvent(game).at),
    endedAt: (win ?? game.events.findLast(({ type }) => type === 'moved' || type === 'shuffled') ?? dealt).at,
    moves: movesTo(endNode),
    shuffles: position.shufflesUsed,
    clock: end.clock,
    cleanWin: win?.clean ?? false,
    hinted: win?.hinted ?? game.help.includes('hint'),
    assisted: win?.assisted ?? assistedAt !== null,
    assistedAt,
    wasLost: game.tookBack && abandonedNodes(game).some((node) => phaseOf(game.nodes[node].position) === 'lost'),
    canPlayOn: !isWon(positionOf(game)),
    fingerprint,
    board: String.fromCharCode(...position.cells.map((card) => card - GAP + GAP_CODE)),
  };
}
