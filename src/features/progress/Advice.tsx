import { t } from '@lingui/core/macro';
import type { Habit } from '../../library/reviewStore.ts';
import { sentences } from '../../text/format.ts';
import { LinkButton } from '../../ui/kit/buttons.tsx';

import { lessonText } from '../puzzles/lessonText.ts';
import type { LessonName } from '../puzzles/model/lessons.ts';
import { lessonHref, MISTAKES_HREF } from '../puzzles/series.ts';

const fromLesson = (name: LessonName) => ({ text: lessonText(name).habit, practice: lessonHref(name) });

const adviceFor = (habit: Habit): { cause?: string; text: string; practice: string } =>
  ({
    'needed-here': fromLesson('leave'),
    'leader-first': fromLesson('leader'),
    'other-two': fromLesson('two'),
    level: fromLesson('level'),
    plan: { ...fromLesson('plan'), cause: t`Your costliest mistakes showed only several moves later.` },
    'shuffle-now': { text: t`Once your runs are at their best, shuffle and leave them be.`, practice: MISTAKES_HREF },
    'play-on': {
      text: t`Before you shuffle, look for cards that can still join their runs.`,
      practice: MISTAKES_HREF,
    },
  })[habit];

/** What to do about the thing that has cost the player most of late. */
export function Advice({ habit }: { habit: Habit }) {
  const { cause = '', text, practice } = adviceFor(habit);
  return (
    <section className="advice panel row wrapping">
      <div>
        <h2>{t`One thing to try`}</h2>
        <p>{sentences(cause, text)}</p>
      </div>
      <LinkButton label={t`Practise this`} href={practice} />
    </section>
  );
}
