import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Puzzles } from '../../play/puzzles.ts';
import { Actions } from '../kit/buttons.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { useServices } from '../services.ts';
import { BackToGame, Page, Placeholder } from '../shell/Page.tsx';
import { notLoadedText } from '../shell/parts.ts';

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
