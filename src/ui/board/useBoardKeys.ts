import { type RefObject, useRef } from 'react';
import { type Card, type Cell, cellAt, legalMoves, type Position, parseCard, rowOf } from '../../rules/index.ts';
import { board as text } from '../../text/board.ts';
import { hasCommandKey, useKeys } from '../common/useKeys.ts';
import { useSettings } from '../services.ts';
import type { BoardHandle } from './Board.tsx';
import type { Choice, Voice } from './PlayableBoard.tsx';

interface Needs {
  readonly position: Position;
  readonly board: RefObject<BoardHandle | null>;
  readonly choice: Choice | null;
  readonly voice: Voice;
  activate(cell: Cell): Choice | boolean;
  cancel(): void;
  onLetter?(letter: string): boolean;
}

/** What has been typed towards a card. `isRow` follows the slash of `2H/3`. */
interface Typed {
  readonly rank?: string;
  readonly isFinding?: boolean;
  readonly isRow?: boolean;
}

const rankTyped = (key: string) => (/^[10T]$/.test(key) ? '10' : /^[2-9JQK]$/.test(key) ? key : undefined);

/** The letters that play and read the board, wherever the focus is. */
export function useBoardKeys({ position, board, choice, voice, activate, cancel, onLetter }: Needs): void {
  const { letterKeys } = useSettings();
  const typed = useRef<Typed>({});
  const focus = (cell: Cell) => board.current?.focus(cell);

  function cycle(by: 1 | -1) {
    const focused = board.current?.focused ?? 0;
    const movable = legalMoves(position).map(({ card }) => position.cells.indexOf(card));
    const cells = (choice ? [...choice.options.keys()] : movable).sort((a, b) => (a - b) * by);
    if (cells.length === 0) voice.say({ text: text.moveList([]) });
    else focus(cells.find((cell) => (cell - focused) * by > 0) ?? cells[0]);
  }

  function takeCard(card: Card, isFinding?: boolean) {
    const cell = position.cells.indexOf(card);
    if (isFinding) voice.say({ text: text.found(card, cell) });
    const outcome = !isFinding && activate(cell);
    focus(typeof outcome === 'object' ? [...outcome.options.keys()][0] : cell);
  }

  function readRow() {
    const row = rowOf(board.current?.focused ?? 0);
    voice.say({ text: text.rowRead(row, position.cells.slice(cellAt(row, 0), cellAt(row + 1, 0))) });
  }

  function startFinding() {
    typed.current = { isFinding: true };
    voice.say({ text: text.findPrompt });
  }

  const commands: Record<string, (() => void) | undefined> = {
    N: () => cycle(1),
    P: () => cycle(-1),
    R: readRow,
    M: () => voice.say({ text: text.moveList(legalMoves(position)) }),
    F: startFinding,
  };

  function onCharacter(key: string): boolean {
    // What was typed goes with its prompt.
    const { rank, isFinding } = voice.remark ? typed.current : ({} as Typed);
    const { isRow } = typed.current;
    typed.current = { isRow: key === '/' };
    const card = rank && parseCard(rank + key);
    const rowOption = /^[1-4]$/.test(key) && choice?.options.has(cellAt(Number(key) - 1, 0));
    if (typeof card === 'number') takeCard(card, isFinding);
    else if (rowOption) activate(cellAt(Number(key) - 1, 0));
    else if (key === '/' || (isRow && /\d/.test(key))) return true;
    else if (rankTyped(key)) {
      typed.current = { rank: rankTyped(key), isFinding };
      voice.say({ text: text.suitPrompt(rankTyped(key) as string), tone: 'quiet' });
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
