import { t } from '@lingui/core/macro';
import { type RefObject, useEffect, useRef } from 'react';
import { ACE, type Card, type Cell, cellAt, GAP, type Position, rankOf, rowCells, rowOf } from '../../rules/index.ts';
import { cardInSigns, shownRank } from '../../text/cards.ts';
import { refusalText } from '../../text/refusals.ts';
import { placeOf } from '../../text/steps.ts';
import { useSettings } from '../context.ts';
import { hasCommandKey, latinKey, useKeys } from '../kit/useKeys.ts';
import { cardIndices } from '../language.ts';
import type { BoardHandle } from './Board.tsx';
import { foundText, moveListText, rowText } from './labels.ts';
import { rankKey, readKey, type Typed } from './typing.ts';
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

function playedElsewhereText(two: Card, cell: Cell, turned: boolean): string {
  const [card, { row, column }] = [cardInSigns(two), placeOf(cell, turned)];
  return turned ? t`${card} went to column ${column}, its only gap.` : t`${card} went to row ${row}, its only gap.`;
}

/** The keys that play and read the board, wherever the focus is. */
export function useBoardKeys({ position, turned, board, input, remarks, onLetter }: Options): void {
  const { moves, choice, activate, cancel } = input;
  const { letterKeys } = useSettings();
  const typed = useRef<Typed>({});
  const typedAt = useRef<Element | null>(null);
  const wasPlayed = useRef(false);
  const focus = (cell: Cell) => board.current?.focus(cell);
  const focused = () => board.current?.focused ?? 0;
  const say = (words: (turned: boolean) => string) => remarks.say(placed(turned, words));

  useEffect(() => {
    const forget = () => Object.assign(typed, { current: {} });
    addEventListener('pointerdown', forget);
    return () => removeEventListener('pointerdown', forget);
  }, []);

  const held = choice ? position.cells[choice.from] : GAP;
  const choosing = held === GAP ? undefined : held;
  const isOffered = (row: number) => choosing !== undefined && choice?.options.has(cellAt(row, 0));

  function cycle(by: 1 | -1) {
    const movable = moves.map(({ card }) => position.cells.indexOf(card));
    const cells = (choice ? [...choice.options.keys()] : movable).sort((a, b) => (a - b) * by);
    if (cells.length === 0) remarks.say({ text: moveListText([]) });
    else focus(cells.find((cell) => (cell - focused()) * by > 0) ?? cells[0]);
  }

  /** A digit may start a card as well as name a row, so on its own it only points at the row. */
  function takeRank(rank: string, row: number | undefined) {
    if (row === undefined || !isOffered(row))
      return remarks.say({ text: t`${rank}… now c, d, h or s.`, tone: 'quiet' });
    focus(cellAt(row, 0));
    remarks.say({ text: t`Press Enter for this gap, or c, d, h or s for a card.`, tone: 'hint' });
  }

  function takeCard(card: Card, isFinding: boolean) {
    const cell = position.cells.indexOf(card);
    const code = rankOf(card) === ACE ? 'ace' : 'left-out';
    if (cell < 0) return remarks.say({ text: refusalText({ code, card }), tone: 'warning' });
    if (isFinding) say((isTurned) => foundText(card, cell, isTurned));
    // Naming the 2 of an open choice again must not close the choice before its row.
    const outcome = !isFinding && (choice?.from === cell ? choice : activate(cell));
    wasPlayed.current = outcome === true;
    focus(typeof outcome === 'object' ? [...outcome.options.keys()][0] : cell);
  }

  function takeRow(card: Card, row: number) {
    if (isOffered(row)) return activate(cellAt(row, 0));
    const hasLanded = wasPlayed.current && !choice;
    if (hasLanded && position.cells[cellAt(row, 0)] === card) return;
    // A 2 with only one gap is played as soon as it is named, before any row could follow.
    const words = (isTurned: boolean) =>
      hasLanded
        ? playedElsewhereText(card, position.cells.indexOf(card), isTurned)
        : refusalText({ code: 'wrong-row', card, row }, isTurned);
    remarks.say({ ...placed(turned, words), tone: 'warning' });
  }

  function takeGapBefore() {
    const move = [...(choice?.options.values() ?? [])].find(({ side }) => side === 'before');
    if (move && choosing !== undefined) activate(move.to);
  }

  function readRow() {
    const row = rowOf(focused());
    say((isTurned) => rowText(row, rowCells(position, row), isTurned));
  }

  const commands: Record<string, (() => void) | undefined> = {
    N: () => cycle(1),
    P: () => cycle(-1),
    R: readRow,
    // Some packs have R or H for the king, so these two commands have a second key.
    W: readRow,
    I: () => onLetter('H'),
    '+': takeGapBefore,
    M: () => say((isTurned) => moveListText(moves, isTurned)),
  };

  function type(key: string, letter: string): boolean {
    const indices = cardIndices.get();
    const [meaning, next] = readKey(typed.current, key, rankKey(key, letter, indices), choosing);
    typed.current = next;
    switch (meaning.type) {
      case 'other':
        commands[key]?.();
        return key in commands || onLetter(key);
      case 'rank':
        takeRank(shownRank(meaning.rank, indices), meaning.row);
        break;
      case 'play':
      case 'find':
        takeCard(meaning.card, meaning.type === 'find');
        break;
      case 'row':
        // The digit was taken for a rank, and its prompt is still up.
        if (key === 'Enter') remarks.say(null);
        takeRow(meaning.card, meaning.row);
        break;
      case 'ask':
        remarks.say({ text: t`Type the card to find, such as 8s.` });
        break;
      case 'cancel':
        cancel();
    }
    typedAt.current = document.activeElement;
    return true;
  }

  useKeys((event) => {
    const key = latinKey(event);
    const { first, isFinding } = typed.current;
    const isTakenBack = key === 'Escape' || (key === 'Backspace' && first !== undefined);
    const isPress = key === 'Enter' || key === ' ';
    // Once the player has moved the focus, a press is meant for what has it.
    if (isTakenBack || hasCommandKey(event) || (isPress && event.target !== typedAt.current)) typed.current = {};
    if (isTakenBack) cancel();
    // One press takes back one thing, so the screen does not hear of it too.
    if (isTakenBack && (choice || first || isFinding)) return true;
    if (hasCommandKey(event)) return false;
    // On the board the arrows have been dealt with. Anywhere else they lead to it.
    if (key.startsWith('Arrow') && !(event.target as Element).matches?.('input')) {
      focus(focused());
      return true;
    }
    // A suit's letter held a moment too long must not go on to mean Hint or Shuffle.
    const isUnmeant = event.repeat && !'NPU '.includes(key);
    return letterKeys && (key.length === 1 || isPress) && !isUnmeant && type(key, event.key);
  });
}
