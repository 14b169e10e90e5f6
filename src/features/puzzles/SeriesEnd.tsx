import { t } from '@lingui/core/macro';
import { sentences } from '../../text/format.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { href, redirect } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import { lessonText } from './lessonText.ts';
import { noneDueText } from './Mistakes.tsx';
import { LESSON_NAMES, type LessonName, solvedIn } from './model/lessons.ts';
import type { Progress } from './model/puzzles.ts';
import { lessonHref, type Series } from './series.ts';

function lessonEndText(lesson: LessonName, { attempts }: Progress): string {
  const isDone = solvedIn(lesson, attempts).every(Boolean);
  return sentences(isDone ? t`Lesson done.` : t`The puzzles that you skipped will wait.`, lessonText(lesson).habit);
}

interface Props {
  readonly series: Series;
  readonly progress: Progress;
  /** Starts a lesson again from its example. */
  readonly onAgain: () => void;
}

/** After the last puzzle of a lesson, or the last mistake that is due. */
export function SeriesEnd({ series, progress, onAgain }: Props) {
  const lesson = series.source === 'lesson' ? series.lesson : undefined;
  const next = lesson && LESSON_NAMES[LESSON_NAMES.indexOf(lesson) + 1];
  return (
    <Page title={lesson ? lessonText(lesson).title : t`My mistakes`}>
      <Placeholder text={lesson ? lessonEndText(lesson, progress) : noneDueText(progress.mistakes)}>
        {/* It takes this screen's place, so that Back still leads up to Learn. */}
        <Button
          label={next ? t`Next lesson` : t`Solve puzzles`}
          isPrimary
          onClick={() => redirect(next ? lessonHref(next) : href('puzzles'))}
        />
        {lesson && <Button label={t`Play again`} onClick={onAgain} />}
      </Placeholder>
    </Page>
  );
}
