import { cardName, parseCard, rankOf, TWO } from './cards.ts';
import type { MoveRequest, Step } from './moves.ts';
import { rowOf } from './shape.ts';

/** `8S`, `8S+`, `2H/3` or `shuffle`. */
export function formatStep(step: Step): string {
  if (step === 'shuffle') return step;
  if (step.side === 'before') return `${cardName(step.card)}+`;
  return rankOf(step.card) === TWO ? `${cardName(step.card)}/${rowOf(step.to) + 1}` : cardName(step.card);
}

/** Reads a move as `formatStep` writes it. A 2 may lack its row. */
export function parseMove(word: string): MoveRequest | undefined {
  if (word.endsWith('+')) {
    const card = parseCard(word.slice(0, -1));
    return card === undefined ? undefined : { card, isBefore: true };
  }
  const slash = word.indexOf('/');
  const card = parseCard(slash < 0 ? word : word.slice(0, slash));
  if (card === undefined) return undefined;
  if (slash < 0) return { card };
  const row = ['1', '2', '3', '4'].indexOf(word.slice(slash + 1));
  return row >= 0 && rankOf(card) === TWO ? { card, row } : undefined;
}
