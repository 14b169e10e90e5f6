import type { Cell } from '../../rules/index.ts';
import { placeOf, placeTowards } from './places.ts';

/** In cells. It is short, as the card is not yet lifted above its neighbours. */
const FIRST_STEP = 0.15;

/**
 * Moves a card's element ahead of React. Its first step is set directly, which the next frame shows at little cost.
 * A transition costs more to start, and shows no movement until the frame after that.
 * Returns the function that starts the rest of the glide.
 */
export function takeFirstStep({ style, dataset }: HTMLElement, from: Cell, to: Cell, turned: boolean): () => void {
  style.transitionProperty = 'none';
  style.transform = placeTowards(from, to, FIRST_STEP, turned);
  return () => {
    dataset.moved = '';
    style.transitionProperty = '';
    style.transform = placeOf(to, turned);
  };
}
