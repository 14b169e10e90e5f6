import { t } from '@lingui/core/macro';
import { useCallback } from 'react';
import { useEvaluator, useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { confirmHelp, HelpGate } from '../../ui/library/helpQuestion.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { showSolution } from './model/solution.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

function Solution({ reviews }: { reviews: Reviews }) {
  const [table, library, evaluator] = [useTable(), useLibrary(), useEvaluator()];
  const {
    value: game,
    error,
    retry,
  } = useLoaded(
    useCallback((signal) => showSolution({ table, library }, evaluator, signal), [table, library, evaluator]),
  );
  if (game) return <ReplayScreen game={game} reviews={reviews} startsPlaying />;
  const isSearching = game === undefined && !error;
  return (
    <Page>
      <Placeholder
        text={
          error
            ? t`The coach could not run. Your game is as you left it.`
            : isSearching
              ? t`Looking for a way to win this deal…`
              : t`The coach found no way to win this deal.`
        }
        busy={isSearching}
      >
        {Boolean(error) && <Button label={t`Try again`} onClick={retry} />}
      </Placeholder>
    </Page>
  );
}

/** The address names the game, so that Back cannot spoil a later one and mark it as played with the solution. */
export default function SolutionReplay({ subject: id, reviews }: { subject: string; reviews: Reviews }) {
  const [table, library] = [useTable(), useLibrary()];
  const ask = useCallback(() => confirmHelp({ table, library }, table.current(), 'solution'), [table, library]);
  if (table.current().id === id)
    return (
      <HelpGate ask={ask}>
        <Solution reviews={reviews} />
      </HelpGate>
    );
  return (
    <Page>
      <Placeholder text={t`That solution was for a game that is no longer on the table.`} />
    </Page>
  );
}
