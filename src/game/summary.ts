import * as v from 'valibot';
import { type Card, GAP, isWon, type Position, PRESET_NAMES, phaseOf, rulesName } from '../rules/index.ts';
import { dealtOf, ORIGINS } from './events.ts';
import { abandonedNodes, finalNode, type Game, isTouched, lastEvent, movesTo, positionOf } from './game.ts';

// All that lists and statistics need of a game, so that they never read events.

/** Raise this when a field or its meaning changes: stored summaries of a lower version are rebuilt from their events. */
export const SUMMARY_VERSION = 2;

const OUTCOMES = ['won', 'lost', 'unfinished', 'untouched'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const whole = v.pipe(v.number(), v.safeInteger());

const SummarySchema = v.object({
  v: v.literal(SUMMARY_VERSION),
  id: v.string(),
  deal: whole,
  rules: v.picklist([...PRESET_NAMES, 'custom']),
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

export function summarize(game: Game): Summary {
  const { id, deal, origin, win, assistedAt } = game;
  const dealt = dealtOf(game);
  const end = win ?? game.events.findLast(({ type }) => type !== 'helped') ?? dealt;
  const endNode = game.nodes[finalNode(game)];
  const { position, fingerprint } = endNode;
  return {
    v: SUMMARY_VERSION,
    id,
    deal,
    rules: rulesName(game.rules),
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
