import { type CSSProperties, type ReactNode, useRef } from 'react';
import { ACE, cardOf, type Suit } from '../../rules/index.ts';
import { useSettings } from '../services.ts';
import { CardIndex } from './CardView.tsx';
import { ACE_LANE, useCellSize } from './useCellSize.ts';

/** `stuck` frames the cards that a shuffle would keep. The others are animated. */
export type Scene = 'dealing' | 'shuffling' | 'stuck' | 'celebrating';

const DRAWN_AIDS = ['showWanted', 'markMovable', 'warnDeadGaps', 'markRuns'] as const;
/** A card this large has room for its pips under the rank. */
const FULL_FACE = { width: 68, height: 100 };

interface Props {
  readonly turned: boolean;
  readonly rowSuits: readonly Suit[] | null;
  readonly scene: Scene | undefined;
  readonly children: (hasFullFaces: boolean) => ReactNode;
}

/** Fits the board, and its Aces if it has them, into the room that the screen leaves. */
export function Felt({ turned, rowSuits, scene, children }: Props) {
  const settings = useSettings();
  const stage = useRef<HTMLDivElement>(null);
  const cell = useCellSize(stage, turned, rowSuits !== null);
  const hasFullFaces = cell !== null && cell.width >= FULL_FACE.width && cell.height >= FULL_FACE.height && !turned;
  return (
    <div className="felt" data-way={turned ? 'down' : 'across'}>
      <div className="stage" ref={stage}>
        {cell && (
          <div
            className={hasFullFaces ? 'board full' : 'board'}
            style={
              { '--width': `${cell.width}px`, '--height': `${cell.height}px`, '--lane': ACE_LANE } as CSSProperties
            }
            data-scene={scene}
            data-aids={DRAWN_AIDS.filter((aid) => settings[aid]).join(' ')}
          >
            {rowSuits && (
              <div className="aces" aria-hidden="true">
                {rowSuits.map((suit) => (
                  <CardIndex key={suit} card={cardOf(suit, ACE)} />
                ))}
              </div>
            )}
            {children(hasFullFaces)}
          </div>
        )}
      </div>
    </div>
  );
}
