import { t } from '@lingui/core/macro';
import { type RefObject, useRef } from 'react';
import { type Card, type Cell, cellAt, type Position, parseCard, rowOf } from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { hasCommandKey, useKeys } from '../kit/useKeys.ts';
import { useSettings } from '../services.ts';
import type { BoardHandle } from './Board.tsx';
import { moveListText, placeOf, rowText } from './labels.ts';
import type { MoveInput } from './useMoveInput.ts';
import type { Remarks } from './useRemarks.ts';

interface Options {
  readonly position: Position;
  readonly board: RefObject<BoardHandle | null>;
  readonly input: MoveInput;
  readonly remarks: Remarks;
  onLetter?(letter: string): boolean;
}

/** What has been typed towards a card. `isRow` follows the slash of `2H/3`. */
interface Typed {
  readonly rank?: string;
  readonly isFinding?: boolean;
  readonly isRow?: boolean;
}

const rankTyped = (key: string) => (/^[10T]$/.test(key) ? '10' : /^[2-9JQK]$/.test(key) ? key : undefined);

const suitPrompt = (rank: string) => t`${rank}… now c, d, h or s.`;

function foundText(found: Card, cell: Cell): string {
  const [card, { row, column }] = [cardInSigns(found), placeOf(cell)];
  return t`${card} is in row ${row}, column ${column}.`;
}

/** The letters that play and read the board, wherever the focus is. */
export function useBoardKeys({ position, board, input, remarks, onLetter }: Options): void {
  const { moves, choice, activate, cancel } = input;
  const { letterKeys } = useSettings();
  const typed = useRef<Typed>({});
  const focus = (cell: Cell) => board.current?.focus(cell);

  function cycle(by: 1 | -1) {
    const focused = board.current?.focused ?? 0;
    const movable = moves.map(({ card }) => position.cells.indexOf(card));
    const cells = (choice ? [...choice.options.keys()] : movable).sort((a, b) => (a - b) * by);
    if (cells.length === 0) remarks.say({ text: moveListText([]) });
    else focus(cells.find((cell) => (cell - focused) * by > 0) ?? cells[0]);
  }

  function takeCard(card: Card, isFinding?: boolean) {
    const cell = position.cells.indexOf(card);
    if (isFinding) remarks.say({ text: foundText(card, cell) });
    const outcome = !isFinding && activate(cell);
    focus(typeof outcome === 'object' ? [...outcome.options.keys()][0] : cell);
  }

  function readRow() {
    const row = rowOf(board.current?.focused ?? 0);
    remarks.say({ text: rowText(row, position.cells.slice(cellAt(row, 0), cellAt(row + 1, 0))) });
  }

  function startFinding() {
    typed.current = { isFinding: true };
    remarks.say({ text: t`Type the card to find, such as 8s.` });
  }

  const commands: Record<string, (() => void) | undefined> = {
    N: () => cycle(1),
    P: () => cycle(-1),
    R: readRow,
    M: () => remarks.say({ text: moveListText(moves) }),
    F: startFinding,
  };

  function onCharacter(key: string): boolean {
    // What was typed goes with its prompt.
    const { rank, isFinding } = remarks.current ? typed.current : ({} as Typed);
    const { isRow } = typed.current;
    typed.current = { isRow: key === '/' };
    const card = rank && parseCard(rank + key);
    const rowOption = /^[1-4]$/.test(key) && choice?.options.has(cellAt(Number(key) - 1, 0));
    if (typeof card === 'number') takeCard(card, isFinding);
    else if (rowOption) activate(cellAt(Number(key) - 1, 0));
    else if (key === '/' || (isRow && /\d/.test(key))) return true;
    else if (rankTyped(key)) {
      typed.current = { rank: rankTyped(key), isFinding };
      remarks.say({ text: suitPrompt(rankTyped(key) as string), tone: 'quiet' });
    } else if (commands[key]) commands[key]();
    else return onLetter?.(key) ?? false;
    return true;
  }

  useKeys((event) => {
    if (event.key === 'Escape') {
      typed.current = {};
      cancel();
      return false;
    }
    const isCharacter = event.key.length === 1 && event.key !== ' ' && !hasCommandKey(event);
    const key = event.key.toUpperCase();
    // A suit's letter held a moment too long must not go on to mean Hint or Shuffle.
    const isUnmeant = event.repeat && !'NPU'.includes(key);
    return letterKeys && isCharacter && !isUnmeant && onCharacter(key);
  });
}
