import '../shell/pages.css';
import './statistics.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { type Statistics, statisticsOf, TREND_WINDOW } from '../../library/statistics.ts';
import { duration, number, percent } from '../../text/format.ts';
import { rulesTitles } from '../../text/rules.ts';
import { Choices } from '../kit/fields.tsx';
import { Tiles } from '../kit/Tiles.tsx';
import { StorageWait, useListing } from '../library/storageStates.tsx';
import { BackToGame, Page } from '../shell/Page.tsx';
import { useQuery } from '../shell/routes.ts';
import { TrendChart, WinsByShuffles } from './charts.tsx';
import { SkillFigures } from './SkillFigures.tsx';

function Figures({ of, children }: { of: Statistics; children: ReactNode }) {
  if (of.games === 0) {
    return (
      <BackToGame text={t`Nothing to count yet. A game counts once you win it, lose it, or make a move in another.`} />
    );
  }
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
          [t`Best time`, of.bestTime === null ? '–' : duration(of.bestTime)],
          [t`Fewest moves`, of.fewestMoves === null ? '–' : number(of.fewestMoves)],
          [t`Assisted wins`, number(of.assistedWins)],
        ]}
      />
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
      <p className="note">{t`Each game counts once, by its first win. An unfinished game counts as not won once you make a move in another. Untouched deals, practice and shared games are left out. Only wins without hints or assistance set records.`}</p>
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
