import { useCallback, useEffect, useEffectEvent, useMemo } from 'react';
import type { ListedGame } from '../../library/counting.ts';
import type { RulesName } from '../../rules/index.ts';
import { useObserved } from '../../ui/context.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { useReviewQueue } from '../review/useReviewQueue.ts';
import { skillOf } from './model/skill.ts';

/** A review takes seconds, so only this many of the latest games are reviewed without being asked for. */
const REVIEWED_UNASKED = 3;

/** What the reviews say of the games under some rules, and of all of them. */
export function useSkill(games: readonly ListedGame[], rules: RulesName | 'all', reviews: Reviews) {
  const { value: isRead = false } = useLoaded(useCallback(() => reviews.load().then(() => true), [reviews]));
  const { scores } = useObserved(reviews);
  const overall = useMemo(() => skillOf(games, 'all', scores), [games, scores]);
  const skill = useMemo(
    () => (rules === 'all' ? overall : skillOf(games, rules, scores)),
    [games, rules, scores, overall],
  );
  const enqueue = useReviewQueue(reviews);
  const catchUp = useEffectEvent(() => {
    const latest = skillOf(games, rules, new Map()).unreviewed.slice(0, REVIEWED_UNASKED);
    enqueue(latest.filter((game) => skill.unreviewed.includes(game)).map(({ id }) => id));
  });
  useEffect(() => void (isRead && catchUp()), [isRead]);
  return { skill, overall, isRead };
}
