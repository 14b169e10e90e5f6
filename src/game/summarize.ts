import { GAP, isDaily, isWon, rulesName, type Setup } from '../rules/index.ts';
import { dealtOf, HELP_KINDS } from './events.ts';
import { type Game, isTouched, positionOf } from './game.ts';
import { hash, setupKey } from './hash.ts';
import { bestOf, type GameResult, helpLevel, improvements, isInPlay } from './result.ts';
import { FROM_BOARD, GAP_CODE, type Outcome, SUMMARY_VERSION, type Summary } from './summary.ts';

function outcomeOf(game: Game, best: GameResult): Outcome {
  if (best.isWon) return 'won';
  if (!isTouched(game)) return 'untouched';
  return best.isOver ? 'lost' : 'unfinished';
}

export const layoutOf = ({ rules, board }: Setup): string =>
  board ? `${FROM_BOARD} ${hash(String(board))}` : [rules.top, rules.opening].join(' ').trim();

/** A game from a board is filed as practice. So is play from a replay, whose steps up to there take no time. */
export function isOwnAttempt({ origin, board, events: [dealt, first] }: Game): boolean {
  const isFromReplay = first?.type !== 'helped' && first?.at === dealt.at;
  return origin === 'own' || (origin === 'practice' && board !== undefined && !isFromReplay);
}

function helpTimes({ help, events }: Game): Summary['helpedAt'] {
  const latestFirst = HELP_KINDS.filter((kind) => help[kind]).sort((a, b) => Number(help[b]) - Number(help[a]));
  return Object.fromEntries(latestFirst.map((kind) => [helpLevel(kind), events[Number(help[kind])].at]));
}

export function summarize(game: Game): Summary {
  const { id, deal } = game;
  const origin = game.board && game.origin === 'own' ? 'practice' : game.origin;
  const layout = layoutOf(game);
  const dealt = dealtOf(game);
  const played = game.events.findLast(({ type }) => type !== 'helped') ?? dealt;
  const results = improvements(game);
  const best = bestOf(results);
  const { position, fingerprint } = game.nodes[best.node];
  return {
    v: SUMMARY_VERSION,
    id,
    deal,
    rules: rulesName(game.rules),
    ...(layout && { layout }),
    setup: setupKey(game),
    isDaily: isDaily(game),
    origin,
    isAttempt: isOwnAttempt(game),
    ...(dealt.sender && { sender: dealt.sender }),
    outcome: outcomeOf(game, best),
    playedAt: origin === 'shared' ? dealt.at : Math.max(dealt.at, played.at),
    dealtAt: dealt.at,
    results,
    helpedAt: helpTimes(game),
    isInPlay: isTouched(game) && isInPlay(game),
    canPlayOn: !isWon(positionOf(game)),
    fingerprint,
    board: String.fromCharCode(...position.cells.map((card) => card - GAP + GAP_CODE)),
  };
}
