import './training.css';
import { t } from '@lingui/core/macro';
import { PUZZLE_LEVELS } from '../../rules/index.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { check, next } from '../../ui/kit/icons.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Loading } from '../../ui/page/Placeholder.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { lessonText } from './lessonText.ts';
import { Mistakes } from './Mistakes.tsx';
import type { Attempt } from './model/attempt.ts';
import { LESSON_NAMES, solvedIn } from './model/lessons.ts';
import type { Puzzles } from './model/puzzles.ts';
import { lessonHref, levelHref } from './series.ts';
import { useProgress } from './useProgress.ts';

interface Choice {
  readonly href: string;
  readonly name: string;
  readonly note: string;
  readonly isDone?: boolean;
}

function Choices({ title, choices }: { title: string; choices: readonly Choice[] }) {
  return (
    <section className="panel">
      <h2>{title}</h2>
      <ul className="training-choices plain-list">
        {choices.map(({ href, name, note, isDone }) => (
          <li key={href}>
            <a className="row" href={href} data-done={isDone || undefined}>
              <span>
                {name} <small>{note}</small>
              </span>
              <Icon svg={isDone ? check : next} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

const lessons = (attempts: readonly Attempt[]): Choice[] =>
  LESSON_NAMES.map((name) => {
    const solved = solvedIn(name, attempts);
    const [done, all] = [solved.filter(Boolean).length, solved.length];
    return {
      href: lessonHref(name),
      name: lessonText(name).title,
      note: t`${done} of ${all} solved`,
      isDone: done === all,
    };
  });

function levels(): Choice[] {
  const notes = {
    1: t`One trap to see`,
    2: t`The obvious way fails`,
    3: t`Several moves to plan`,
    4: t`A narrow way, with many traps`,
  };
  return PUZZLE_LEVELS.map((level) => ({ href: levelHref(level), name: t`Level ${level}`, note: notes[level] }));
}

export default function TrainingScreen({ puzzles, reviews }: { puzzles: Puzzles; reviews: Reviews }) {
  const progress = useProgress(puzzles);
  if (!progress) return <Loading />;
  const { mistakes, attempts } = progress;
  return (
    <Page>
      <div className="training columns">
        <div className="stack">
          <Mistakes mistakes={mistakes} reviews={reviews} />
        </div>
        <div className="stack">
          <Choices title={t`Lessons in technique`} choices={lessons(attempts)} />
          <Choices title={t`Practise without a rating`} choices={levels()} />
        </div>
      </div>
    </Page>
  );
}
