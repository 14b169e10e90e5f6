import { t } from '@lingui/core/macro';
import { type RefObject, useEffect, useRef } from 'react';
import {
  ACE,
  type Card,
  type Cell,
  cellAt,
  GAP,
  type Position,
  parseCard,
  rankOf,
  rowCells,
  rowOf,
  TWO,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { refusalText } from '../../text/refusals.ts';
import { placeOf } from '../../text/steps.ts';
import { useSettings } from '../context.ts';
import { hasCommandKey, latinKey, useKeys } from '../kit/useKeys.ts';
import type { BoardHandle } from './Board.tsx';
import { foundText, moveListText, rowText } from './labels.ts';
import type { MoveInput } from './useMoveInput.ts';
import { placed, type Remarks } from './useRemarks.ts';

interface Options {
  readonly position: Position;
  readonly turned: boolean;
  readonly board: RefObject<BoardHandle | null>;
  readonly input: MoveInput;
  readonly remarks: Remarks;
  onLetter(letter: string): boolean;
}

/** What has been typed towards a card. While that is open, the rest of its name means nothing else. */
interface Typed {
  readonly isFinding?: boolean;
  readonly rank?: string;
  /** The 2 that was just named, which `/3` may follow as in a log. */
  readonly two?: Card;
  readonly wasPlayed?: boolean;
  readonly hasSlash?: boolean;
}

const rankTyped = (key: string) => (/^[10T]$/.test(key) ? '10' : /^[2-9AJQK]$/.test(key) ? key : undefined);

function playedElsewhereText(two: Card, cell: Cell, turned: boolean): string {
  const [card, { row, column }] = [cardInSigns(two), placeOf(cell, turned)];
  return turned ? t`${card} went to column ${column}, its only gap.` : t`${card} went to row ${row}, its only gap.`;
}

/** The keys that play and read the board, wherever the focus is. */
export function useBoardKeys({ position, turned, board, input, remarks, onLetter }: Options): void {
  const { moves, choice, activate, cancel } = input;
  const { letterKeys } = useSettings();
  const typed = useRef<Typed>({});
  const focus = (cell: Cell) => board.current?.focus(cell);
  const focused = () => board.current?.focused ?? 0;
  const say = (words: (turned: boolean) => string) => remarks.say(placed(turned, words));

  useEffect(() => {
    const forget = () => Object.assign(typed, { current: {} });
    addEventListener('pointerdown', forget);
    return () => removeEventListener('pointerdown', forget);
  }, []);

  /** The gap that an open choice offers a 2 in the row of this number. */
  function gapOffered(digit: string): Cell | undefined {
    const gap = cellAt(Number(digit) - 1, 0);
    return position.cells[gap] === GAP && choice?.options.has(gap) ? gap : undefined;
  }

  function cycle(by: 1 | -1) {
    const movable = moves.map(({ card }) => position.cells.indexOf(card));
    const cells = (choice ? [...choice.options.keys()] : movable).sort((a, b) => (a - b) * by);
    if (cells.length === 0) remarks.say({ text: moveListText([]) });
    else focus(cells.find((cell) => (cell - focused()) * by > 0) ?? cells[0]);
  }

  /** A digit may start a card as well as name a row, so on its own it only points at the row. */
  function takeRank(rank: string, key: string, isFinding?: boolean) {
    typed.current = { rank, isFinding };
    const gap = isFinding ? undefined : gapOffered(key);
    if (gap === undefined) return remarks.say({ text: t`${rank}… now c, d, h or s.`, tone: 'quiet' });
    focus(gap);
    remarks.say({ text: t`Press Enter for this gap, or c, d, h or s for a card.`, tone: 'hint' });
  }

  function takeCard(card: Card, isFinding?: boolean) {
    const cell = position.cells.indexOf(card);
    const code = rankOf(card) === ACE ? 'ace' : 'left-out';
    if (cell < 0) return remarks.say({ text: refusalText({ code, card }), tone: 'warning' });
    if (isFinding) say((isTurned) => foundText(card, cell, isTurned));
    // Naming the 2 of an open choice again must not close the choice before its row.
    const outcome = !isFinding && (choice?.from === cell ? choice : activate(cell));
    if (!isFinding && rankOf(card) === TWO) typed.current = { two: card, wasPlayed: outcome === true };
    focus(typeof outcome === 'object' ? [...outcome.options.keys()][0] : cell);
  }

  function takeRow(digit: string, card: Card | undefined, wasPlayed?: boolean) {
    const [gap, row] = [gapOffered(digit), Number(digit) - 1];
    if (gap !== undefined) activate(gap);
    if (gap !== undefined || card === undefined || position.cells[cellAt(row, 0)] === card) return;
    // A 2 with only one gap is played as soon as it is named, before any row could follow.
    const words = (isTurned: boolean) =>
      wasPlayed
        ? playedElsewhereText(card, position.cells.indexOf(card), isTurned)
        : refusalText({ code: 'wrong-row', card, row }, isTurned);
    remarks.say({ ...placed(turned, words), tone: 'warning' });
  }

  function readRow() {
    const row = rowOf(focused());
    say((isTurned) => rowText(row, rowCells(position, row), isTurned));
  }

  function startFinding() {
    typed.current = { isFinding: true };
    remarks.say({ text: t`Type the card to find, such as 8s.` });
  }

  const commands: Record<string, (() => void) | undefined> = {
    N: () => cycle(1),
    P: () => cycle(-1),
    R: readRow,
    M: () => say((isTurned) => moveListText(moves, isTurned)),
    F: startFinding,
  };

  function onCharacter(key: string): boolean {
    const open = typed.current;
    const { rank, isFinding, two, wasPlayed, hasSlash } = open;
    typed.current = {};
    const card = rank === undefined ? undefined : parseCard(rank + key);
    const nextRank = rankTyped(key);
    if (card !== undefined) takeCard(card, isFinding);
    else if (key === '/') typed.current = { two, wasPlayed, hasSlash: true };
    else if (hasSlash && /\d/.test(key)) takeRow(key, two, wasPlayed);
    else if (nextRank) takeRank(nextRank, key, isFinding);
    else if (isFinding && 'CDHS'.includes(key)) startFinding();
    else if (commands[key]) commands[key]();
    // A slip of the finger leaves the card open, so that its suit cannot go on to mean Hint or Shuffle.
    else if ((rank !== undefined || hasSlash) && key !== 'U') typed.current = open;
    else return onLetter(key);
    return true;
  }

  useKeys((event) => {
    const key = latinKey(event);
    const isTakenBack = key === 'Escape' || (key === 'Backspace' && typed.current.rank !== undefined);
    const wasOpen = choice !== null || typed.current.rank !== undefined || typed.current.isFinding;
    if (isTakenBack || key === 'Enter') typed.current = {};
    if (isTakenBack) cancel();
    // One press takes back one thing, so the screen does not hear of it too.
    if (isTakenBack && wasOpen) return true;
    if (hasCommandKey(event)) return false;
    // On the board the arrows have been dealt with. Anywhere else they lead to it.
    if (key.startsWith('Arrow') && !(event.target as Element).matches?.('input')) {
      focus(focused());
      return true;
    }
    // A suit's letter held a moment too long must not go on to mean Hint or Shuffle.
    const isUnmeant = event.repeat && !'NPU'.includes(key);
    return letterKeys && key.length === 1 && key !== ' ' && !isUnmeant && onCharacter(key);
  });
}
