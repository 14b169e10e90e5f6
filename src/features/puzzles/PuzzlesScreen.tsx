import { t } from '@lingui/core/macro';
import { useCallback, useEffect, useState } from 'react';
import { Actions } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { BadLink } from '../../ui/page/BadLink.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { Loading, Placeholder } from '../../ui/page/Placeholder.tsx';
import { Example } from './Example.tsx';
import { headingOf } from './heading.ts';
import { EXAMPLE_PLACE, placeIn } from './model/lessons.ts';
import { dueOf } from './model/mistakes.ts';
import type { Progress, Puzzles } from './model/puzzles.ts';
import { PuzzleTable } from './PuzzleTable.tsx';
import { SeriesEnd } from './SeriesEnd.tsx';
import { readSeries, requestAt, type Series } from './series.ts';
import { useProgress } from './useProgress.ts';

/** Poses one puzzle of a series after another. Each stays on show until the next is ready. */
function Posing({ series, puzzles, progress }: { series: Series; puzzles: Puzzles; progress: Progress }) {
  const [wanted, setWanted] = useState(() =>
    series.source === 'lesson' ? placeIn(series.lesson, progress.attempts) : 0,
  );
  const begin = useCallback(
    async (signal: AbortSignal) => {
      const request = requestAt(series, wanted);
      return { place: wanted, id: request && (await puzzles.begin(request, signal))?.id };
    },
    [series, wanted, puzzles],
  );
  const { value: posed, error, retry } = useLoaded(begin);
  const hasFallenDue = series.source === 'mistake' && posed && !posed.id && dueOf(progress.mistakes, Date.now())[0];
  useEffect(() => void (hasFallenDue && retry()));
  if (series.source === 'lesson' && wanted === EXAMPLE_PLACE)
    return <Example lesson={series.lesson} onDone={() => setWanted(0)} />;
  if (error) {
    return (
      <Page>
        <Placeholder text={t`The coach could not run.`}>
          <Actions actions={[{ label: t`Try again`, run: retry }]} />
        </Placeholder>
      </Page>
    );
  }
  if (!posed || posed.place === EXAMPLE_PLACE) return <Loading />;
  const attempt = progress.attempts.findLast(({ id }) => id === posed.id);
  if (!attempt) return <SeriesEnd series={series} progress={progress} onAgain={() => setWanted(EXAMPLE_PLACE)} />;
  return (
    <PuzzleTable
      key={attempt.id}
      attempt={attempt}
      puzzles={puzzles}
      heading={headingOf(attempt, series, posed.place, progress)}
      onNext={() => (series.source === 'link' ? go(href('puzzles')) : setWanted(posed.place + 1))}
    />
  );
}

export default function PuzzlesScreen({ subject, puzzles }: { subject: string; puzzles: Puzzles }) {
  const [series] = useState(() => readSeries(subject));
  const progress = useProgress(puzzles);
  if (!series.ok) return <BadLink error={series.error} instead={{ label: t`Solve puzzles`, href: href('puzzles') }} />;
  if (!progress) return <Loading />;
  return <Posing series={series.value} puzzles={puzzles} progress={progress} />;
}
