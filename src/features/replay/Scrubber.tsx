import '../../ui/kit/charts.css';
import './scrubber.css';
import { t } from '@lingui/core/macro';
import { type CSSProperties, memo } from 'react';
import type { Timeline } from '../../game/timeline.ts';
import type { Review } from '../../rules/index.ts';
import { spoken } from '../../text/cards.ts';
import { percent } from '../../text/format.ts';
import { ChanceGraph } from './ChanceGraph.tsx';

const across = ({ frames }: Timeline, index: number) => (index / Math.max(1, frames.length - 1)) * 100;

const ShuffleMarks = memo(function ShuffleMarks({ timeline }: { timeline: Timeline }) {
  const places = new Set(timeline.shuffles.map((index) => across(timeline, index).toFixed(1)));
  return <path className="shuffle-marks" d={Array.from(places, (x) => `M${x} 0v100`).join('')} />;
});

interface Props {
  readonly timeline: Timeline;
  readonly index: number;
  readonly caption: string;
  readonly review: Review | null;
  /** The track is the graph of the chance to win. */
  readonly isGraph: boolean;
  readonly onSeek: (index: number) => void;
}

export function Scrubber({ timeline, index, caption, review, isGraph, onSeek }: Props) {
  return (
    <div
      className={isGraph ? 'scrubber graph one-way' : 'scrubber one-way'}
      style={{ '--done': `${across(timeline, index)}%` } as CSSProperties}
    >
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t`The chance to win, step by step`}
        aria-hidden={!isGraph}
      >
        <ShuffleMarks timeline={timeline} />
        {isGraph && <path className="chart-grid" d="M0 50h100" />}
        {review && <ChanceGraph review={review} />}
      </svg>
      {isGraph && <small aria-hidden="true">{t`Chance to win`}</small>}
      {isGraph && (
        <div className="graph-scale" aria-hidden="true">
          {[1, 0.5, 0].map((chance) => (
            <span key={chance}>{percent(chance)}</span>
          ))}
        </div>
      )}
      <input
        type="range"
        min={0}
        max={timeline.frames.length - 1}
        value={index}
        aria-label={t`Step`}
        aria-valuetext={spoken(caption)}
        onChange={({ target }) => onSeek(target.valueAsNumber)}
      />
    </div>
  );
}
