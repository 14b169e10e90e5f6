import './deck.css';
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

/** What tells the three court figures apart: a feathered cap, a tiara and long hair, a crown and a beard. */
const COURTS: Record<number, { hair: string; hat: string }> = {
  11: {
    hair: 'M35 33h30v15q0 5-4 5V37H39v16q-4 0-4-5z',
    hat: 'M31 34q0-15 19-15t19 15zM55 21q3-13 19-13-1 12-15 16z',
  },
  12: {
    hair: 'M35 30h30q6 15 5 33-7-2-9-9V42q-7-2-11-8-4 6-11 8v12q-2 7-9 9-1-18 5-33z',
    hat: 'M36 31l-2-12 9 5 7-12 7 12 9-5-2 12zM50 6a3 3 0 1 0 .1 0z',
  },
  13: {
    hair: 'M35 30h30v18q0 13-15 19-15-6-15-19zm4 4v13q5 4 11 2 6 2 11-2V34z',
    hat: 'M34 32l-4-21 11 9 9-13 9 13 11-9-4 21z',
  },
};

function Court({ card }: { card: Card }) {
  const { hair, hat } = COURTS[rankOf(card)];
  return (
    <>
      <rect className="court-ground" x="9" y="2" width="82" height="88" rx="7" />
      <path d="M17 90q1-24 24-29h18q23 5 24 29z" />
      <ellipse className="court-face" cx="50" cy="43" rx="13" ry="16" />
      <path d={hair} fillRule="evenodd" />
      <path d="M45 41.5a1.5 1.5 0 1 0 .1 0zM55 41.5a1.5 1.5 0 1 0 .1 0z" />
      <path className="court-hat" d={hat} />
      <path className="court-suit" d={suitPath(suitOf(card), 50, 78)} />
    </>
  );
}

/**
 * The pips or the figure of a large card. Pips are one path: each transformed shape adds to the cost of a move. The
 * classic deck's styles put a picture in place of the simple figure.
 */
export function CardArt({ card }: { card: Card }) {
  const pips = PIPS[rankOf(card)];
  const scale = pips ? SUIT_SIZE / pipSize(rankOf(card)) : 1;
  const pipAt = ([x, y]: Spot) => suitPath(suitOf(card), x * scale, y * STRETCH * scale);
  return (
    <svg
      className={pips ? 'art' : 'art court'}
      viewBox={`0 0 ${100 * scale} ${92 * (pips ? STRETCH : 1) * scale}`}
      aria-hidden="true"
    >
      {pips ? <path d={pips.map(pipAt).join('')} /> : <Court card={card} />}
    </svg>
  );
}
