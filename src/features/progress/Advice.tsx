import { t } from '@lingui/core/macro';
import type { ReasonCode } from '../../rules/index.ts';
import { LinkButton } from '../../ui/kit/buttons.tsx';
import { lessonText } from '../puzzles/lessonText.ts';
import type { LessonName } from '../puzzles/model/lessons.ts';
import { lessonHref } from '../puzzles/series.ts';

const LESSON_FOR: Record<ReasonCode, LessonName | undefined> = {
  'needed-here': 'leave',
  'leader-first': 'leader',
  'other-two': 'two',
  'play-on': 'level',
  'shuffle-now': undefined,
};

function adviceFor(mistake: ReasonCode): string {
  if (mistake === 'shuffle-now') return t`Once your runs are at their best, shuffle and leave them be.`;
  if (mistake === 'play-on') return t`Before you shuffle, look for cards that can still join their runs.`;
  return lessonText(LESSON_FOR[mistake] as LessonName).habit;
}

/** What to do about the player's commonest kind of mistake. */
export function Advice({ mistake }: { mistake: ReasonCode }) {
  const lesson = LESSON_FOR[mistake];
  return (
    <section className="advice panel row wrapping">
      <div>
        <h2>{t`One thing to try`}</h2>
        <p>{adviceFor(mistake)}</p>
      </div>
      {lesson && <LinkButton label={t`Practise this`} href={lessonHref(lesson)} />}
    </section>
  );
}
