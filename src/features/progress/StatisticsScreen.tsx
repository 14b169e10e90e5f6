import '../../ui/page/pages.css';
import './statistics.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { type Records, type Statistics, statisticsOf, TREND_WINDOW } from '../../library/statistics.ts';
import { duration, number, percent } from '../../text/format.ts';
import { rulesTitle, rulesTitles } from '../../text/rules.ts';
import { Choices } from '../../ui/kit/fields.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { useQuery } from '../../ui/navigation/query.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { TrendChart, WinsByShuffles } from './charts.tsx';
import { SkillFigures } from './SkillFigures.tsx';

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
      <BackToGame text={t`Nothing to count yet. A game counts once you win it, lose it, or make a move in another.`} />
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
      <div className="charts">
        <WinsByShuffles wins={of.winsByShuffles} />
        <TrendChart
          title={t`Win rate over time`}
          trend={of.trend}
          format={percent}
          note={t`Each point is the win rate of up to ${TREND_WINDOW} games before it.`}
        />
      </div>
      {children}
      <p className="note">{t`Each game counts once, by its first win. An unfinished game counts as not won once you make a move in another. Untouched deals, practice and shared games are left out. Only wins without hints or assistance set records, each under its own rules.`}</p>
    </>
  );
}

export default function StatisticsScreen() {
  const options = { all: t`All rules`, ...rulesTitles() };
  const { listing, error, retry } = useListing();
  const [rules, setRules] = useQuery('rules', options, 'all');
  const figures = useMemo(() => listing && statisticsOf(listing.games, rules), [listing, rules]);
  return (
    <Page title={t`Statistics`}>
      <Choices legend={t`Rules`} hideLegend options={options} value={rules} onChange={setRules} />
      {listing && figures ? (
        <Figures of={figures}>
          <SkillFigures games={listing.games} rules={rules} />
        </Figures>
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
    </Page>
  );
}
