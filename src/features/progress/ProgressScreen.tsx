import './progress.css';
import { plural, t } from '@lingui/core/macro';
import { use, useEffect, useMemo, useRef, useState } from 'react';
import { countedGames } from '../../library/counting.ts';
import type { Listing } from '../../library/listing.ts';
import { sinceFreshStart } from '../../library/marks.ts';
import { gamesUnder } from '../../library/statistics.ts';
import { sentences } from '../../text/format.ts';
import { rulesTitle } from '../../text/rules.ts';
import { useTable } from '../../ui/context.ts';
import { Button, Icon, LinkButton } from '../../ui/kit/buttons.tsx';
import { device, next } from '../../ui/kit/icons.ts';
import { StorageWait, Unopenable, useListing } from '../../ui/library/storageStates.tsx';
import { attempt } from '../../ui/library/useGameActions.ts';
import { CurrentRoute, href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import type { Puzzles } from '../puzzles/model/puzzles.ts';
import type { RatedTry } from '../puzzles/model/rating.ts';
import { useProgress } from '../puzzles/useProgress.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { Advice } from './Advice.tsx';
import { FreshStart, freshStartText } from './FreshStart.tsx';
import { GameFigures } from './GameFigures.tsx';
import { GameFilter, ResultFilter, useFilters } from './GameFilter.tsx';
import { GameList } from './GameList.tsx';
import { Accuracy, DayStreak, GamesWon, PuzzleRating } from './Overview.tsx';
import { RatingFigures } from './RatingFigures.tsx';
import { filtered, rowsOf } from './rows.ts';
import { SkillFigures } from './SkillFigures.tsx';
import { useSkill } from './useSkill.ts';

interface Props {
  readonly listing: Listing;
  readonly tries: readonly RatedTry[];
  readonly arePuzzlesRead: boolean;
  readonly reviews: Reviews;
}

const BackupLink = () => (
  <a className="backup-link row" href={href('import')}>
    <Icon svg={device} /> {t`Backup and devices`}
  </a>
);

/** Whether the fuller figures are open. The browser's entry keeps that, so that Back finds the page as long as it was. */
function useFullerFigures() {
  const isAskedFor = use(CurrentRoute).name === 'statistics';
  const [isOpen, setOpen] = useState<boolean>(history.state?.showsFigures ?? isAskedFor);
  function change(showsFigures: boolean) {
    history.replaceState({ ...history.state, showsFigures }, '');
    setOpen(showsFigures);
  }
  return [isOpen, change] as const;
}

/** `#/history` and `#/statistics` lead past the overview, once that has its height, unless the page has been scrolled. */
function useArrival(isReady: boolean) {
  const element = useRef<HTMLDivElement>(null);
  const isWanted = use(CurrentRoute).name !== 'progress' && isReady;
  useEffect(() => {
    const isLow = (element.current?.getBoundingClientRect().top ?? 0) > innerHeight * 0.6;
    if (isWanted && scrollY === 0 && isLow) element.current?.scrollIntoView();
  }, [isWanted]);
  return element;
}

function Progress({ listing, tries, arePuzzlesRead, reviews }: Props) {
  const table = useTable();
  const { kind, setKind, result, setResult } = useFilters();
  const rules = kind === 'starred' ? 'all' : kind;
  const only = rules === 'all' ? undefined : rulesTitle(rules);
  const counted = useMemo(() => sinceFreshStart(countedGames(listing.games), listing.notes), [listing]);
  const games = useMemo(() => gamesUnder(counted, rules), [counted, rules]);
  const { skill, overall, hasScores } = useSkill(games, counted, reviews);
  const allRows = useMemo(() => rowsOf(listing), [listing]);
  const rows = useMemo(() => filtered(allRows, kind, result), [allRows, kind, result]);
  const count = useMemo(() => rows.filter(({ game }) => game).length, [rows]);
  const [showsFigures, setShowsFigures] = useFullerFigures();
  const arrival = useArrival(hasScores && arePuzzlesRead);

  const { notes, unopenable } = listing;
  const freshStarts = sentences(freshStartText(notes, 'statistics'), freshStartText(notes, 'rating'));
  const unopened = unopenable.map(({ id, status }) => (
    <Unopenable key={id} id={id} status={status} more={[{ label: t`Delete`, run: () => attempt(table.remove(id)) }]} />
  ));
  const noGames = (
    <Placeholder text={t`No games yet. Play one, and this page will show how you are getting on.`}>
      <LinkButton label={t({ message: 'Play', context: 'a deal' })} isPrimary href={href('table')} />
    </Placeholder>
  );
  function showAll() {
    setKind('all');
    setResult('all');
  }

  if (allRows.length === 0 && tries.length === 0 && !freshStarts) {
    return (
      <>
        {unopened}
        {noGames}
        <BackupLink />
      </>
    );
  }
  return (
    <>
      <dl className="overview">
        <DayStreak games={listing.games} />
        <GamesWon games={games} only={only} />
        <Accuracy skill={skill} only={only} />
        <PuzzleRating tries={tries} />
      </dl>
      <p className="note">
        {sentences(t`Accuracy is how close your moves came to the best ones, from 0 to 100.`, freshStarts)}
      </p>
      {overall.habit && <Advice habit={overall.habit} />}
      <div ref={arrival} className="games-heading row wrapping">
        <h2>{t`Your games`}</h2>
        <GameFilter rows={allRows} />
      </div>
      <div className="progress-links row wrapping">
        <button
          type="button"
          className="row"
          aria-expanded={showsFigures}
          onClick={() => setShowsFigures(!showsFigures)}
        >
          <Icon svg={next} /> {t`More figures`}
        </button>
        <BackupLink />
      </div>
      {showsFigures && (
        <section className="fuller-figures stack" aria-label={t`More figures`}>
          <GameFigures games={games}>{hasScores && <SkillFigures skill={skill} reviews={reviews} />}</GameFigures>
          {tries.length > 0 && <RatingFigures tries={tries} />}
          <div className="actions">
            <ResultFilter />
            <FreshStart notes={notes} hasGames={counted.length > 0} lastTurn={tries.at(-1)?.turn} />
          </div>
        </section>
      )}
      <p className="unseen" role="status">
        {plural(count, { one: '# game', other: '# games' })}
      </p>
      {unopened}
      {rows.length > 0 && <GameList rows={rows} />}
      {allRows.length === 0 && noGames}
      {allRows.length > 0 && rows.length === 0 && (
        <Placeholder text={t`No game matches these filters.`}>
          <Button label={t`Show all games`} onClick={showAll} />
        </Placeholder>
      )}
    </>
  );
}

export function ProgressScreen({ puzzles, reviews }: { puzzles: Puzzles; reviews: Reviews }) {
  // Both follow the listing. Asking together, they share one read of it.
  const { listing, error, retry } = useListing();
  const arePuzzlesRead = useProgress(puzzles) !== undefined;
  return (
    <Page>
      {listing ? (
        <Progress listing={listing} tries={puzzles.get().tries} arePuzzlesRead={arePuzzlesRead} reviews={reviews} />
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
      {error !== undefined && <BackupLink />}
    </Page>
  );
}
