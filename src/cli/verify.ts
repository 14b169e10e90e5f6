import { currentNode, type Game, movesTo, phaseIn } from '../game/index.ts';
import { formatBoard, formatRules } from '../rules/index.ts';
import { number } from '../text/format.ts';
import { type FileOptions, printEachGame } from './gameFiles.ts';

function outcomeOf(game: Game) {
  const node = currentNode(game);
  const { position } = node;
  return {
    deal: game.deal,
    rules: game.rules,
    phase: phaseIn(game),
    moves: movesTo(node),
    shufflesUsed: position.shufflesUsed,
    board: formatBoard(position),
  };
}

const counted = (count: number, thing: string) => `${number(count)} ${thing}${count === 1 ? '' : 's'}`;

function outcomeText({ deal, rules, phase, moves, shufflesUsed, board }: ReturnType<typeof outcomeOf>): string {
  const summary = `${phase}: ${counted(moves, 'move')}, ${counted(shufflesUsed, 'shuffle')}`;
  return [`deal=${deal} ${formatRules(rules)}`, ...board, summary].join('\n');
}

/** `gaps verify`: each game's final board and phase. */
export const runVerify = (options: FileOptions): Promise<void> => printEachGame(options, outcomeOf, outcomeText);
