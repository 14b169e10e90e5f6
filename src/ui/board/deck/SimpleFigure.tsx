import './simpleFigure.css';
import { type Card, rankOf, suitOf } from '../../../rules/index.ts';
import { suitPath } from '../../kit/Suit.tsx';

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

export function SimpleFigure({ card }: { card: Card }) {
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
