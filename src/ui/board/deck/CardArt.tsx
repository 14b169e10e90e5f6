import './deck.css';
import { type ComponentType, createContext, use } from 'react';
import { type Card, rankOf, suitOf } from '../../../rules/index.ts';
import { SUIT_SIZE, suitPath } from '../../kit/Suit.tsx';

type Spot = readonly [x: number, y: number];

const [LEFT, MIDDLE, RIGHT] = [25, 50, 75];
const pairs = (...ys: number[]) =>
  ys.flatMap((y): Spot[] => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const singles = (...ys: number[]) => ys.map((y): Spot => [MIDDLE, y]);

const PIPS: Record<number, readonly Spot[]> = {
  2: singles(24, 68),
  3: singles(16, 46, 76),
  4: pairs(22, 70),
  5: [...pairs(18, 74), ...singles(46)],
  6: pairs(16, 46, 76),
  7: [...pairs(16, 46, 76), ...singles(31)],
  8: [...pairs(16, 46, 76), ...singles(31, 61)],
  9: [...pairs(13, 35, 57, 79), ...singles(46)],
  10: [...pairs(13, 35, 57, 79), ...singles(24, 68)],
};

/** The pips are spread over a card that is taller than their layout. */
const STRETCH = 1.16;
const pipSize = (rank: number) => (rank <= 2 ? 32 : rank <= 5 ? 26 : rank <= 8 ? 23 : 20);

/** The simple deck's figure. `src/app` provides it after the first board, and until then a court card has its index. */
export const FigureContext = createContext<ComponentType<{ card: Card }> | undefined>(undefined);

/**
 * The pips or the figure of a large card. Pips are one path: each transformed shape adds to the cost of a move. The
 * classic deck's styles put a picture in place of the simple figure.
 */
export function CardArt({ card }: { card: Card }) {
  const Figure = use(FigureContext);
  const pips = PIPS[rankOf(card)];
  const scale = pips ? SUIT_SIZE / pipSize(rankOf(card)) : 1;
  const pipAt = ([x, y]: Spot) => suitPath(suitOf(card), x * scale, y * STRETCH * scale);
  return (
    <svg
      className={pips ? 'art' : 'art court'}
      viewBox={`0 0 ${100 * scale} ${92 * (pips ? STRETCH : 1) * scale}`}
      aria-hidden="true"
    >
      {pips ? <path d={pips.map(pipAt).join('')} /> : Figure && <Figure card={card} />}
    </svg>
  );
}
