import { t } from '@lingui/core/macro';
import { PUZZLE_LEVELS } from '../../rules/index.ts';
import { useSettings } from '../../ui/context.ts';
import { LinkButton } from '../../ui/kit/buttons.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { type Item, LinkList } from '../../ui/page/LinkList.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { Loading } from '../../ui/page/Placeholder.tsx';
import { lessonText } from '../puzzles/lessonText.ts';
import { Mistakes } from '../puzzles/Mistakes.tsx';
import type { Attempt } from '../puzzles/model/attempt.ts';
import { LESSON_NAMES, solvedIn } from '../puzzles/model/lessons.ts';
import type { Puzzles } from '../puzzles/model/puzzles.ts';
import { lessonHref, levelHref } from '../puzzles/series.ts';
import { useProgress } from '../puzzles/useProgress.ts';
import type { Reviews } from '../review/model/reviews.ts';

const lessons = (attempts: readonly Attempt[]): Item[] =>
  LESSON_NAMES.map((name) => {
    const solved = solvedIn(name, attempts);
    const [done, all] = [solved.filter(Boolean).length, solved.length];
    const note = done > 0 ? t`${done} of ${all} solved` : undefined;
    return { target: lessonHref(name), label: lessonText(name).title, note, isDone: done === all };
  });

function levels(): Item[] {
  const notes = {
    1: t`One trap to see`,
    2: t`The obvious way fails`,
    3: t`Several moves to plan`,
    4: t`A narrow way, with many traps`,
  };
  return PUZZLE_LEVELS.map((level) => ({ target: levelHref(level), label: t`Level ${level}`, note: notes[level] }));
}

export function LearnScreen({ puzzles, reviews }: { puzzles: Puzzles; reviews: Reviews }) {
  const progress = useProgress(puzzles);
  const { lessonDone } = useSettings();
  if (!progress)
    return (
      <Page>
        <Loading />
      </Page>
    );
  return (
    <Page>
      <div className="learn columns">
        <div className="stack">
          <section className="panel">
            <LinkList
              items={[
                {
                  label: t`How to play`,
                  note: t`A short game, explained as you go`,
                  target: href('lesson'),
                  isDone: lessonDone,
                },
                { label: t`Rules and help`, target: href('help') },
              ]}
            />
          </section>
          <section className="panel">
            <h2>{t`Lessons`}</h2>
            <LinkList items={lessons(progress.attempts)} />
          </section>
        </div>
        <div className="stack">
          <section className="panel">
            <h2>{t`Puzzles`}</h2>
            <p>{t`Find the win near the end of a game. They get harder as you get better.`}</p>
            <LinkButton label={t`Solve puzzles`} isPrimary href={href('puzzles')} />
            <details>
              <summary>{t`Practise without a rating`}</summary>
              <LinkList items={levels()} />
            </details>
          </section>
          <Mistakes puzzles={puzzles} reviews={reviews} />
          <section className="panel">
            <LinkList
              items={[
                { label: t`Analysis board`, note: t`Lay out any cards, and ask the coach`, target: href('analysis') },
              ]}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}
