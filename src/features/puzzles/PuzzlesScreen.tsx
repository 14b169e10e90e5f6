import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { go, href, type Route } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { frameOf } from './heading.ts';
import { placeIn } from './model/lessons.ts';
import type { Puzzles } from './model/puzzles.ts';
import { PuzzleTable } from './PuzzleTable.tsx';
import { SeriesEnd } from './SeriesEnd.tsx';
import { readTrack, requestAt, type Track } from './series.ts';
import { useProgress } from './useProgress.ts';
import { PuzzlesWait, WithPuzzles } from './WithPuzzles.tsx';

/** Poses one puzzle of a track after another. Each stays on show until the next is ready. */
function Series({ track, puzzles }: { track: Track; puzzles: Puzzles }) {
  const progress = useProgress(puzzles);
  const [wanted, setWanted] = useState(() =>
    track.source === 'lesson' ? placeIn(track.lesson, progress.attempts) : 0,
  );
  const begin = useCallback(
    async (signal: AbortSignal) => {
      const request = requestAt(track, wanted);
      return { place: wanted, id: request && (await puzzles.begin(request, signal))?.id };
    },
    [track, wanted, puzzles],
  );
  const { value: posed, error, retry } = useLoaded(begin);
  if (!posed) return <PuzzlesWait failure={error ? t`The coach could not run.` : undefined} retry={retry} />;
  const attempt = progress.attempts.findLast(({ id }) => id === posed.id);
  if (!attempt) return <SeriesEnd track={track} progress={progress} />;
  return (
    <PuzzleTable
      key={attempt.id}
      attempt={attempt}
      puzzles={puzzles}
      frame={frameOf(attempt, track, posed.place, progress)}
      onNext={() => (track.source === 'link' ? go(href('puzzles')) : setWanted(posed.place + 1))}
    />
  );
}

export default function PuzzlesScreen({ subject }: Route) {
  const [track] = useState(() => readTrack(subject));
  if (track.ok) return <WithPuzzles>{(puzzles) => <Series track={track.value} puzzles={puzzles} />}</WithPuzzles>;
  return (
    <Page title={t`Puzzles`}>
      <BackToGame text={badLinkText(readErrorText(track.error))}>
        <a className="button" href={href('puzzles')}>
          {t`Solve puzzles`}
        </a>
      </BackToGame>
    </Page>
  );
}
