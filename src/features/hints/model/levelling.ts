import {
  type Answer,
  type Card,
  cardsHome,
  cellAt,
  endOf,
  levelMatters,
  type Option,
  type Position,
  ROWS,
  runLength,
  runLengths,
  suitOf,
} from '../../../rules/index.ts';

/** What a way gives up for the sake of the shortest run, beside a costly move that would place more cards. */
interface Levelling {
  readonly fewer: number;
  /** The last card of that run after the costly move, if it has begun, and after the better way. */
  readonly from: Card | undefined;
  readonly to: Card;
}

const shortest = (end: Position): number => Math.min(...runLengths(end));

function runsOf(end: Position): { last: Card; length: number }[] {
  return ROWS.flatMap((row) => {
    const length = runLength(end, row);
    return length > 0 ? { last: end.cells[cellAt(row, length - 1)], length } : [];
  });
}

function against(end: Position, rival: Position): Levelling | [] {
  const fewer = cardsHome(rival) - cardsHome(end);
  if (fewer <= 0 || shortest(end) <= shortest(rival)) return [];
  const theirs = (card: Card) => runsOf(rival).find(({ last }) => suitOf(last) === suitOf(card));
  const lifted = runsOf(end).find(({ last }) => (theirs(last)?.length ?? 0) === shortest(rival));
  return lifted ? { fewer, from: theirs(lifted.last)?.last, to: lifted.last } : [];
}

/** There is none unless level runs are the reason for the way, under rules where they are known to win more. */
export function levellingOf(position: Position, best: Answer, options: readonly Option[]): Levelling | undefined {
  if (!levelMatters(position.rules) || best.line.at(-1) !== 'shuffle') return undefined;
  const end = endOf(position, best.line);
  return options
    .filter(({ standing }) => standing === 'costly')
    .flatMap(({ answer }) => against(end, endOf(position, answer.line)))
    .at(0);
}
