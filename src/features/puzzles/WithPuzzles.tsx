import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Actions } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { BackToGame, Page, Placeholder } from '../../ui/page/Page.tsx';
import { notLoadedText } from '../../ui/parts.ts';
import { useServices } from '../../ui/services.ts';
import type { Puzzles } from './model/puzzles.ts';

/** Stands in for a screen whose puzzles are not there yet, or could not be had. */
export function PuzzlesWait({ failure, retry }: { failure: string | undefined; retry: () => void }) {
  if (!failure) return <Placeholder text={t`Loading…`} busy />;
  return (
    <Page title={t`Puzzles`}>
      <BackToGame text={failure}>
        <Actions actions={[{ label: t`Try again`, run: retry }]} isPlain />
      </BackToGame>
    </Page>
  );
}

export function WithPuzzles({ children }: { children: (puzzles: Puzzles) => ReactNode }) {
  const { value: puzzles, error, retry } = useLoaded(useServices().puzzles);
  return puzzles ? children(puzzles) : <PuzzlesWait failure={error ? notLoadedText() : undefined} retry={retry} />;
}
