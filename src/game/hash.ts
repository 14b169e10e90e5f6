import { type Setup, setupText } from '../rules/index.ts';

/** A 53-bit hash that can be chained through `seed`. It tells games apart; it is no defence against forgery. */
export function hash(text: string, seed = 0): number {
  let low = (seed >>> 0) ^ 0x811c9dc5;
  let high = Math.floor(seed / 2 ** 32) ^ 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
    low ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export const setupKey = (setup: Setup): number => hash(setupText(setup));
