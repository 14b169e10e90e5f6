import './confetti.css';
import type { CSSProperties } from 'react';
import { SuitSign } from './Suit.tsx';

// Steps that share no factor with 100 scatter the pieces evenly, with no need for chance.
const PIECES = Array.from({ length: 36 }, (_, piece) => ({
  piece,
  style: {
    left: `${(piece * 37) % 100}%`,
    '--delay': `${((piece * 53) % 100) * 12}ms`,
    '--spin': `${((piece * 71) % 100) * 7 - 350}deg`,
  },
}));

export function Confetti() {
  return (
    <div className="confetti" aria-hidden="true">
      {PIECES.map(({ piece, style }) => (
        <span key={piece} style={style as CSSProperties}>
          <SuitSign suit={piece % 4} />
        </span>
      ))}
    </div>
  );
}
