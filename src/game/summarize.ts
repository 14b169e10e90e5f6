import { GAP, isWon, type Position, phaseOf, rulesName } from '../rules/index.ts';
import { dealtOf } from './events.ts';
import { abandonedNodes, finalNode, type Game, isTouched, lastEvent, movesTo, positionOf } from './game.ts';
import { hash } from './hash.ts';
import { FROM_BOARD, GAP_CODE, type Outcome, SUMMARY_VERSION, type Summary } from './summary.ts';

function outcomeOf(game: Game, end: Position): Outcome {
  if (game.win) return 'won';
  if (!isTouched(game)) return 'untouched';
  return phaseOf(end) === 'lost' ? 'lost' : 'unfinished';
}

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
    v: SUMMARY_VERSION,
    id,
    deal,
    rules: rulesName(game.rules),
    ...(layout && { layout }),
    origin,
    ...(dealt.sender && { sender: dealt.sender }),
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
