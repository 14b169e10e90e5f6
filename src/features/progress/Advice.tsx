import { t } from '@lingui/core/macro';
import type { Habit } from '../../library/reviewStore.ts';
import { LinkButton } from '../../ui/kit/buttons.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { lessonText } from '../puzzles/lessonText.ts';
import type { LessonName } from '../puzzles/model/lessons.ts';
import { lessonHref, MISTAKES_HREF } from '../puzzles/series.ts';

const fromLesson = (name: LessonName) => ({ text: lessonText(name).habit, practice: lessonHref(name) });

const adviceFor = (habit: Habit) =>
  ({
    'needed-here': fromLesson('leave'),
    'leader-first': fromLesson('leader'),
    'other-two': fromLesson('two'),
    level: {
      text: t`Before a shuffle, make your shortest run as long as you can. Then place all the cards you can without finishing a run.`,
      practice: href('puzzles', 'lesson-level'),
    },
    plan: {
      text: t`Before you move, follow each gap a few moves ahead.`,
      practice: href('puzzles', 'lesson-plan'),
    },
    'shuffle-now': { text: t`Once your runs are at their best, shuffle and leave them be.`, practice: MISTAKES_HREF },
    'play-on': {
      text: t`Before you shuffle, look for cards that can still join their runs.`,
      practice: lessonHref('shuffle'),
    },
  })[habit];

/** What to do about the thing that has cost the player most of late. */
export function Advice({ habit }: { habit: Habit }) {
  const { text, practice } = adviceFor(habit);
  return (
    <section className="advice panel row wrapping">
      <div>
        <h2>{t`One thing to try`}</h2>
        <p>{text}</p>
      </div>
      <LinkButton label={t`Practise this`} href={practice} />
    </section>
  );
}
