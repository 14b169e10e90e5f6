import './charts.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Trend } from '../../library/statistics.ts';
import { shortDate } from '../../text/dates.ts';
import { number } from '../../text/format.ts';

export function Bars({ bars, wide }: { bars: readonly { name: string; count: number }[]; wide?: boolean }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <dl className={wide ? 'bars wide' : 'bars'}>
      {bars.map(({ name, count }) => (
        <div key={name} className="row wrapping">
          <dt>{name}</dt>
          <dd key={count} className="row">
            <span style={{ width: `${(count / most) * 80}%` }} /> {number(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ChartProps {
  readonly label: string;
  /** From the top down. */
  readonly scale: readonly string[];
  readonly from: string;
  readonly to: string;
  /** Shapes in a box of 100 by 100. */
  readonly children: ReactNode;
}

export function LineChart({ label, scale, from, to, children }: ChartProps) {
  return (
    <div className="trend one-way" role="img" aria-label={label}>
      <div className="trend-scale">
        {scale.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
        {children}
      </svg>
      <div className="trend-dates">
        <span>{from}</span>
        <span>{to}</span>
      </div>
    </div>
  );
}

interface TrendProps {
  readonly title: string;
  readonly trend: Trend;
  readonly format: (rate: number) => string;
  readonly note: string;
}

export function TrendChart({ title, trend, format, note }: TrendProps) {
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const [firstRate, lastRate] = [format(first.rate), format(last.rate)];
  const [firstDate, lastDate] = [shortDate(first.at), shortDate(last.at)];
  const rates = trend.length > 1 ? trend.map(({ rate }) => rate) : [first.rate, first.rate];
  const line = rates.map((rate, index) => `${(index / (rates.length - 1)) * 100},${(1 - rate) * 100}`).join(' ');
  return (
    <section className="panel">
      <h2>{title}</h2>
      <LineChart
        label={t`From ${firstRate} on ${firstDate} to ${lastRate} on ${lastDate}.`}
        scale={[1, 0.5, 0].map(format)}
        from={firstDate}
        to={lastDate}
      >
        <polygon className="chart-area" points={`0,100 ${line} 100,100`} />
        <polyline className="chart-line" points={line} />
      </LineChart>
      <p className="note">{note}</p>
    </section>
  );
}
