import { plural, t } from '@lingui/core/macro';
import { useCallback, useEffect, useEffectEvent, useMemo } from 'react';
import type { ListedGame } from '../../library/counting.ts';
import type { ReasonCode, RulesName } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { useObserved } from '../../ui/context.ts';
import { type Action, Actions } from '../../ui/kit/buttons.tsx';
import { Bars, TrendChart } from '../../ui/kit/charts.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { ACCURACY_WINDOW, type Skill, skillOf } from './model/skill.ts';

/** A review takes seconds, so only this many of the latest games are reviewed without being asked for. */
const REVIEWED_UNASKED = 3;

const kinds = (): Record<ReasonCode, [name: string, advice: string]> => ({
  'needed-here': [
    t`Moved a card that was needed`,
    t`Before you move a card, look whether the next one of its suit could come behind it where it is.`,
  ],
  'leader-first': [
    t`Followed a card too soon`,
    t`Before you put a card behind another, look whether that one is about to move.`,
  ],
  'other-two': [t`Chose the wrong 2`, t`Before you start a run, look which suit the cards beside that gap can build.`],
  'shuffle-now': [t`Moved instead of shuffling`, t`Once your runs are at their best, shuffle and leave them be.`],
  'play-on': [t`Shuffled too early`, t`Before you shuffle, look for cards that can still go home.`],
});

function Mistakes({ mistakes }: Pick<Skill, 'mistakes'>) {
  const words = kinds();
  return (
    <section className="panel">
      <h2>{t`Your mistakes by kind`}</h2>
      {mistakes.length > 0 && <Bars wide bars={mistakes.map(({ code, count }) => ({ name: words[code][0], count }))} />}
      <p className="note">{mistakes.length > 0 ? words[mistakes[0].code][1] : t`No costly move has been found.`}</p>
    </section>
  );
}

interface Props {
  readonly games: readonly ListedGame[];
  readonly rules: RulesName | 'all';
  readonly reviews: Reviews;
}

const idsOf = (games: readonly ListedGame[]) => games.map(({ id }) => id);

function Loaded({ games, rules, reviews }: Props) {
  const { scores, queue, failed } = useObserved(reviews);
  const { reviewed, unreviewed, trend, mistakes } = useMemo(
    () => skillOf(games, rules, scores),
    [games, rules, scores],
  );
  const catchUp = useEffectEvent(() => {
    const latest = skillOf(games, rules, new Map()).unreviewed.slice(0, REVIEWED_UNASKED);
    reviews.enqueue(idsOf(latest.filter((game) => unreviewed.includes(game))));
  });
  useEffect(() => catchUp(), []);

  const [done, total, left] = [number(reviewed.length), reviewed.length + unreviewed.length, queue.length];
  if (total === 0) return null;
  const redo = () => reviews.forget(reviewed).then(() => reviews.enqueue(idsOf(reviewed).reverse()));
  let action: Action = { label: t`Review them again`, run: redo };
  if (left > 0) action = { label: t`Stop`, run: reviews.stop };
  else if (unreviewed.length > 0) action = { label: t`Review the rest`, run: () => reviews.enqueue(idsOf(unreviewed)) };
  const count = plural(total, { one: `${done} of # game reviewed.`, other: `${done} of # games reviewed.` });
  const work = failed ? t`The coach could not run.` : left > 0 ? plural(left, { other: 'Reviewing, # to go…' }) : '';
  return (
    <>
      {reviewed.length > 0 && (
        <div className="columns">
          {trend.length > 0 && (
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

/** Accuracy and kinds of mistake, from the reviews that have been made. */
export function SkillFigures(props: Props) {
  const { reviews } = props;
  const { value: hasScores } = useLoaded(useCallback(() => reviews.load().then(() => true), [reviews]));
  return hasScores && <Loaded {...props} />;
}
