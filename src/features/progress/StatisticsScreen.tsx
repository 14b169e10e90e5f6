import './statistics.css';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { type Records, SHUFFLE_BARS, type Statistics, statisticsOf, TREND_WINDOW } from '../../library/statistics.ts';
import type { RulesName } from '../../rules/index.ts';
import { duration, number, percent } from '../../text/format.ts';
import { rulesTitle, rulesTitles } from '../../text/rules.ts';
import { Bars, TrendChart } from '../../ui/kit/charts.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { useFilter } from '../../ui/navigation/location.ts';
import { Page } from '../../ui/page/Page.tsx';
import { BackToGame } from '../../ui/page/Placeholder.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { SkillFigures } from './SkillFigures.tsx';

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

function Figures({ of, children }: { of: Statistics; children: ReactNode }) {
  if (of.games === 0) {
    return (
      <BackToGame
        text={t`Nothing to count yet. A game counts once you win it, lose it, or give it up for a new game.`}
      />
    );
  }
  const [only] = of.records;
  return (
    <>
      <Tiles
        figures={[
          [t`Games`, number(of.games)],
          [t`Wins`, number(of.wins)],
          [t`Win rate`, percent(of.wins / of.games)],
          [t`Current streak`, number(of.streak)],
          [t`Best streak`, number(of.bestStreak)],
          [t`Wins without undo or hints`, number(of.cleanWins)],
          ...(of.records.length > 1
            ? []
            : ([
                [t`Best time`, only ? duration(only.bestTime) : '–'],
                [t`Fewest moves`, only ? number(only.fewestMoves) : '–'],
              ] as const)),
          [t`Assisted wins`, number(of.assistedWins)],
        ]}
      />
      {of.records.length > 1 && <RecordTable records={of.records} />}
      <div className="columns">
        <WinsByShuffles wins={of.winsByShuffles} />
        <TrendChart
          title={t`Win rate over time`}
          trend={of.trend}
          format={percent}
          note={t`Each point is the win rate of up to ${TREND_WINDOW} games before it.`}
        />
      </div>
      {children}
      <p className="note">{t`Each game counts once, by its first win. An unfinished game counts as not won once you give it up for a new game. Untouched deals, practice and shared games are left out. Only wins without hints or assistance set records, each under its own rules.`}</p>
    </>
  );
}

export default function StatisticsScreen({ reviews }: { reviews: Reviews }) {
  const options = { all: t`All rules`, ...rulesTitles() };
  const { listing, error, retry } = useListing();
  const [rules, setRules] = useFilter<RulesName>('rules', options);
  const figures = useMemo(() => listing && statisticsOf(listing.games, rules), [listing, rules]);
  return (
    <Page>
      <Choices legend={t`Rules`} hideLegend options={options} value={rules} onChange={setRules} />
      {listing && figures ? (
        <Figures of={figures}>
          <SkillFigures games={listing.games} rules={rules} reviews={reviews} />
        </Figures>
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
    </Page>
  );
}
