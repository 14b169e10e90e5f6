import { t } from '@lingui/core/macro';
import type { Progress } from '../../play/puzzles.ts';
import { LESSON_NAMES, type LessonName, solvedIn } from '../../puzzles/index.ts';
import { sentences } from '../../text/format.ts';
import { Page, Placeholder } from '../shell/Page.tsx';
import { href } from '../shell/routes.ts';
import { lessonText } from './lessonText.ts';
import { noneDueText } from './Mistakes.tsx';
import { lessonHref, type Track } from './tracks.ts';

function lessonEndText(lesson: LessonName, { attempts }: Progress): string {
  const isDone = solvedIn(lesson, attempts).every(Boolean);
  return sentences(isDone ? t`Lesson done.` : t`The puzzles that you skipped will wait.`, lessonText(lesson).habit);
}

/** After the last puzzle of a lesson, or the last mistake that is due. */
export function TrackEnd({ track, progress }: { track: Track; progress: Progress }) {
  const lesson = track.source === 'lesson' ? track.lesson : undefined;
  const next = lesson && LESSON_NAMES[LESSON_NAMES.indexOf(lesson) + 1];
  return (
    <Page title={lesson ? lessonText(lesson).title : t`My mistakes`}>
      <Placeholder text={lesson ? lessonEndText(lesson, progress) : noneDueText(progress.mistakes)}>
        <a className="button primary" href={next ? lessonHref(next) : href('puzzles')}>
          {next ? t`Next lesson` : t`Solve puzzles`}
        </a>
        <a className="button" href={href('training')}>
          {t`Training`}
        </a>
      </Placeholder>
    </Page>
  );
}
