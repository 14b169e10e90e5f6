import { plural, t } from '@lingui/core/macro';
import type { ListedGame } from '../../library/counting.ts';
import type { ReasonCode } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { useObserved } from '../../ui/context.ts';
import { type Action, Actions } from '../../ui/kit/buttons.tsx';
import { Bars, TrendChart } from '../../ui/kit/charts.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { useReviewQueue } from '../review/useReviewQueue.ts';
import { ACCURACY_WINDOW, type Skill } from './model/skill.ts';

const kindNames = (): Record<ReasonCode, string> => ({
  'needed-here': t`Moved a card that was needed`,
  'leader-first': t`Followed a card too soon`,
  'other-two': t`Chose the wrong 2`,
  'shuffle-now': t`Moved instead of shuffling`,
  'play-on': t`Shuffled too early`,
});

function Mistakes({ mistakes }: Pick<Skill, 'mistakes'>) {
  const names = kindNames();
  return (
    <section className="panel">
      <h2>{t`Your mistakes by kind`}</h2>
      {mistakes.length > 0 ? (
        <Bars wide bars={mistakes.map(({ code, count }) => ({ name: names[code], count }))} />
      ) : (
        <p className="note">{t`No mistake of a known kind has been found.`}</p>
      )}
    </section>
  );
}

const idsOf = (games: readonly ListedGame[]) => games.map(({ id }) => id);

/** Accuracy and kinds of mistake, from the reviews that have been made. */
export function SkillFigures({ skill, reviews }: { skill: Skill; reviews: Reviews }) {
  const { queue, failed } = useObserved(reviews);
  const enqueue = useReviewQueue(reviews);
  const { reviewed, unreviewed, trend, mistakes } = skill;
  const [done, total, left] = [number(reviewed.length), reviewed.length + unreviewed.length, queue.length];
  if (total === 0) return null;
  const redo = () => reviews.forget(reviewed).then(() => enqueue(idsOf(reviewed).reverse()));
  let action: Action = { label: t`Review them again`, run: redo };
  if (left > 0) action = { label: t`Stop`, run: () => reviews.stop() };
  else if (unreviewed.length > 0) action = { label: t`Review the rest`, run: () => enqueue(idsOf(unreviewed)) };
  const count = plural(total, { one: `${done} of # game reviewed.`, other: `${done} of # games reviewed.` });
  const work = failed ? t`The coach could not run.` : left > 0 ? plural(left, { other: 'Reviewing, # to go…' }) : '';
  return (
    <>
      {reviewed.length > 0 && (
        <div className="columns">
          {trend.length > 1 && (
            <TrendChart
              title={t`Accuracy over time`}
              trend={trend}
              format={(rate) => number(Math.round(rate * 100))}
              note={t`Each point is the mean accuracy of up to ${ACCURACY_WINDOW} games before it.`}
            />
          )}
          <Mistakes mistakes={mistakes} />
        </div>
      )}
      <div className="reviewed row wrapping">
        <p className="note">{`${count} ${work}`}</p>
        <Actions actions={[action]} isPlain />
      </div>
    </>
  );
}
