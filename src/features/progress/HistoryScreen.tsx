import './history.css';
import { plural, t } from '@lingui/core/macro';
import { useCallback, useMemo, useState } from 'react';
import { bestResult, type Game, type Outcome } from '../../game/index.ts';
import type { RulesName } from '../../rules/index.ts';
import { rulesTitles } from '../../text/rules.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import { outcomeNames } from '../../ui/library/GameFacts.tsx';
import { StorageWait, Unopenable, useListing } from '../../ui/library/storageStates.tsx';
import { useGameActions } from '../../ui/library/useGameActions.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { useFilter } from '../../ui/navigation/location.ts';
import { Page } from '../../ui/page/Page.tsx';
import { BackToGame, Placeholder } from '../../ui/page/Placeholder.tsx';
import { playChallenge } from '../challenges/arriving.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { GameList } from './GameList.tsx';
import { type Row, rowsOf } from './rows.tsx';

export default function HistoryScreen() {
  const { listing, error, retry } = useListing();
  const all = t({ message: 'All', context: 'filter' });
  const [results, ruleNames] = [
    { all, ...outcomeNames() },
    { all, ...rulesTitles() },
  ];
  const [result, setResult] = useFilter<Outcome>('result', results);
  const [rules, setRules] = useFilter<RulesName>('rules', ruleNames);
  const [shared, setShared] = useState<Game | null>(null);
  const [table, library] = [useTable(), useLibrary()];
  const answer = useCallback((challenge: Game) => playChallenge({ table, library }, challenge), [table, library]);
  const actions = useGameActions(setShared, answer);
  const rows = useMemo(() => {
    const isWanted = ({ summary }: Row) =>
      !summary || ([summary.outcome, 'all'].includes(result) && [summary.rules, 'all'].includes(rules));
    return listing && rowsOf(listing).filter(isWanted);
  }, [listing, result, rules]);
  const games = rows?.filter(({ game }) => game).length;

  function clearFilters() {
    setResult('all');
    setRules('all');
  }

  function content() {
    if (!listing || !rows) return <StorageWait error={error} retry={retry} />;
    if (rows.length > 0) return <GameList rows={rows} actions={actions} />;
    return listing.games.length > 0 ? (
      <Placeholder text={t`No game matches these filters.`}>
        <Button label={t`Show all games`} onClick={clearFilters} />
      </Placeholder>
    ) : (
      <BackToGame text={t`No games yet. Every game you play or keep will be here.`} />
    );
  }

  return (
    <Page>
      <div className="filters">
        <Select
          label={t`Result`}
          options={Object.entries(results) as [typeof result, string][]}
          value={result}
          onChange={setResult}
        />
        <Select
          label={t`Rules`}
          options={Object.entries(ruleNames) as [typeof rules, string][]}
          value={rules}
          onChange={setRules}
        />
        <p className="note">
          <span role="status">{games !== undefined && plural(games, { one: '# game', other: '# games' })}</span>
          <a href={href('import')}>{t`Import and backup`}</a>
        </p>
      </div>
      {listing?.unopenable.map(({ id, status }) => (
        <Unopenable key={id} id={id} status={status} more={[{ label: t`Delete`, run: () => actions.remove(id) }]} />
      ))}
      {content()}
      {shared && <ShareDialog game={shared} result={bestResult(shared)} onClose={() => setShared(null)} />}
    </Page>
  );
}
