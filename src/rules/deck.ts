import { ALL_CARDS, type Card } from './cards.ts';

// Every stored and shared game is rebuilt from these numbers: what this file computes may never change.

/** The sfc32 generator, seeded for one round of one deal. It gives unsigned 32-bit numbers. */
export function generator(deal: number, round: number): () => number {
  let [a, b, c, d] = [deal | 0, round | 0, 0x9e3779b9 | 0, 1];
  const next = () => {
    const output = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  for (let discarded = 0; discarded < 15; discarded++) next();
  return next;
}

export function deck(deal: number, round: number): Card[] {
  const next = generator(deal, round);
  const cards = ALL_CARDS.slice();
  for (let i = cards.length - 1; i > 0; i--) {
    const j = next() % (i + 1);
    const card = cards[i];
    cards[i] = cards[j];
    cards[j] = card;
  }
  return cards;
}
