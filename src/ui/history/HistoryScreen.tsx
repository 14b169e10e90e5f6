import '../common/pages.css';
import { lazy, Suspense, useMemo, useState } from 'react';
import { finalNode, type Game } from '../../game/index.ts';
import { outcomes, rulesNames, screens } from '../../text/common.ts';
import { history as text } from '../../text/records.ts';
import { BackToGame, Page, Placeholder } from '../common/Page.tsx';
import { Select } from '../common/Select.tsx';
import { StorageWait } from '../common/StorageWait.tsx';
import { useListing } from '../common/useListing.ts';
import { useQuery } from '../common/useQuery.ts';
import { href } from '../routes.ts';
import { useObserved } from '../services.ts';
import { deletions, type Row, rowsOf } from './deletions.ts';
import { GameList } from './GameList.tsx';
import { Unopenable } from './Unopenable.tsx';
import { useGameActions } from './useGameActions.ts';

const ShareDialog = lazy(async () => ({ default: (await import('../exchange/ShareDialog.tsx')).ShareDialog }));

const RESULTS = { all: text.all, ...outcomes };
const RULES = { all: text.all, ...rulesNames };

export default function HistoryScreen() {
  const { listing, isPartial = false, error, retry } = useListing({ partWillDo: true });
  const [result, setResult] = useQuery('result', RESULTS, 'all');
  const [rules, setRules] = useQuery('rules', RULES, 'all');
  const [shared, setShared] = useState<Game | null>(null);
  const actions = useGameActions(setShared);
  const deleted = useObserved(deletions);
  const games = useMemo(() => {
    const isWanted = ({ summary }: Row) =>
      !summary || ([summary.outcome, 'all'].includes(result) && [summary.rules, 'all'].includes(rules));
    return listing && rowsOf(listing.games, deleted).filter(isWanted);
  }, [listing, deleted, result, rules]);

  function clearFilters() {
    setResult('all');
    setRules('all');
  }

  function content() {
    if (!listing || !games || (isPartial && games.length === 0)) return <StorageWait error={error} retry={retry} />;
    if (games.length > 0) return <GameList games={games} isPartial={isPartial} actions={actions} />;
    return listing.games.length > 0 ? (
      <Placeholder text={text.noMatch}>
        <button type="button" className="button" onClick={clearFilters}>
          {text.clearFilters}
        </button>
      </Placeholder>
    ) : (
      <BackToGame text={text.empty} />
    );
  }

  return (
    <Page title={screens.history}>
      <div className="filters">
        <Select
          label={text.result}
          options={Object.entries(RESULTS) as [typeof result, string][]}
          value={result}
          onChange={setResult}
        />
        <Select
          label={text.rules}
          options={Object.entries(RULES) as [typeof rules, string][]}
          value={rules}
          onChange={setRules}
        />
        <p className="note">
          <span role="status">
            {games && !isPartial && text.count(games.filter(({ deletion }) => !deletion).length)}
          </span>
          <a href={href('import')}>{screens.import}</a>
        </p>
      </div>
      {listing?.unopenable.map(({ id, status }) => (
        <Unopenable
          key={id}
          id={id}
          status={status}
          more={[{ label: text.remove, run: () => actions.remove({ id }) }]}
        />
      ))}
      {content()}
      <Suspense>
        {shared && <ShareDialog game={shared} end={finalNode(shared)} onClose={() => setShared(null)} />}
      </Suspense>
    </Page>
  );
}
