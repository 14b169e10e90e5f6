import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import type { CountedGame } from '../../library/counting.ts';
import { type Records, SHUFFLE_BARS, type Statistics, statisticsOf, TREND_WINDOW } from '../../library/statistics.ts';
import { duration, number, percent } from '../../text/format.ts';
import { rulesTitle } from '../../text/rules.ts';
import { Bars, TrendChart } from '../../ui/kit/charts.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';

const barName = (shuffles: number) =>
  shuffles === SHUFFLE_BARS - 1
    ? plural(shuffles, { other: '# or more' })
    : plural(shuffles, { one: '# shuffle', other: '# shuffles' });

function WinsByShuffles({ wins }: { wins: Statistics['winsByShuffles'] }) {
  const bars = wins
    .map((count, shuffles) => ({ count, name: barName(shuffles) }))
    .filter(({ count }, shuffles) => shuffles < SHUFFLE_BARS - 1 || count > 0);
  return (
    <section className="panel">
      <h2>{t`Wins by shuffles used`}</h2>
      <Bars bars={bars} />
    </section>
  );
}

function RecordTable({ records }: { records: readonly Records[] }) {
  return (
    <section className="panel">
      <table className="records">
        <thead>
          <tr>
            <th scope="col">{t`Records`}</th>
            <th scope="col">{t`Best time`}</th>
            <th scope="col">{t`Fewest moves`}</th>
          </tr>
        </thead>
        <tbody>
          {records.map(({ rules, bestTime, fewestMoves }) => (
            <tr key={rules}>
              <th scope="row">{rulesTitle(rules)}</th>
              <td>{duration(bestTime)}</td>
              <td>{number(fewestMoves)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The statistics of these games in full. */
export function GameFigures({ games, children }: { games: readonly CountedGame[]; children: ReactNode }) {
  const of = useMemo(() => statisticsOf(games), [games]);
  if (of.games === 0) {
    return <p>{t`Nothing to count yet. A game counts once you win it, lose it, or give it up for a new game.`}</p>;
  }
  const [only] = of.records;
  return (
    <>
      <Tiles
        figures={[
          [t`Games`, number(of.games)],
          [t`Wins`, number(of.wins)],
          [t`Win rate`, percent(of.wins / of.games)],
          [t`Wins in a row`, number(of.streak)],
          [t`Most wins in a row`, number(of.bestStreak)],
          [t`Wins without undo or hints`, number(of.cleanWins)],
          ...(of.records.length > 1
            ? []
            : ([
                [t`Best time`, only ? duration(only.bestTime) : '–'],
                [t`Fewest moves`, only ? number(only.fewestMoves) : '–'],
              ] as const)),
          ...(of.assistedWins > 0 ? [[t`Wins with the solution`, number(of.assistedWins)] as const] : []),
        ]}
      />
      {of.records.length > 1 && <RecordTable records={of.records} />}
      <div className="columns">
        {of.wins > 0 && <WinsByShuffles wins={of.winsByShuffles} />}
        {of.games > 1 && (
          <TrendChart
            title={t`Win rate over time`}
            trend={of.trend}
            format={percent}
            note={t`Each point is the win rate of up to ${TREND_WINDOW} games before it.`}
          />
        )}
      </div>
      {children}
      <p className="note">{t`Each game counts once, by its first win. An unfinished game counts as not won once you give it up for a new game. Untouched deals, practice and shared games are left out. Only wins without hints or the solution set records, and each kind of game has its own.`}</p>
    </>
  );
}
