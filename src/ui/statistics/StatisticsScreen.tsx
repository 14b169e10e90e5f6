import '../common/pages.css';
import './statistics.css';
import { useMemo } from 'react';
import { countedGames, type Statistics, statisticsOf } from '../../game/statistics.ts';
import { rulesNames, screens } from '../../text/common.ts';
import { duration, number, percent } from '../../text/format.ts';
import { statistics as text } from '../../text/records.ts';
import { Choices } from '../common/Choices.tsx';
import { BackToGame, Page } from '../common/Page.tsx';
import { StorageWait } from '../common/StorageWait.tsx';
import { Tiles } from '../common/Tiles.tsx';
import { useListing } from '../common/useListing.ts';
import { useQuery } from '../common/useQuery.ts';
import { useServices } from '../services.ts';
import { WinRateTrend, WinsByShuffles } from './charts.tsx';

const RULES = { all: text.all, ...rulesNames };

function Figures({ of }: { of: Statistics }) {
  if (of.games === 0) {
    return <BackToGame text={text.empty} />;
  }
  return (
    <>
      <Tiles
        figures={[
          [text.games, number(of.games)],
          [text.wins, number(of.wins)],
          [text.winRate, percent(of.wins / of.games)],
          [text.streak, number(of.streak)],
          [text.bestStreak, number(of.bestStreak)],
          [text.cleanWins, number(of.cleanWins)],
          [text.bestTime, of.bestTime === null ? text.none : duration(of.bestTime)],
          [text.fewestMoves, of.fewestMoves === null ? text.none : number(of.fewestMoves)],
          [text.assistedWins, number(of.assistedWins)],
        ]}
      />
      <div className="charts">
        <WinsByShuffles wins={of.winsByShuffles} />
        <WinRateTrend trend={of.trend} />
      </div>
      <p className="note">{text.method}</p>
    </>
  );
}

export default function StatisticsScreen() {
  const { table } = useServices();
  const { listing, error, retry } = useListing();
  const [rules, setRules] = useQuery('rules', RULES, 'all');
  const counted = useMemo(() => listing && countedGames(listing.games, table.current()), [listing, table]);
  return (
    <Page title={screens.statistics}>
      <Choices legend={text.rules} hideLegend options={RULES} value={rules} onChange={setRules} />
      {counted ? <Figures of={statisticsOf(counted, rules)} /> : <StorageWait error={error} retry={retry} />}
    </Page>
  );
}
