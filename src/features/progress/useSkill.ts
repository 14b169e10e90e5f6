import { useEffect, useEffectEvent, useMemo } from 'react';
import type { CountedGame } from '../../library/counting.ts';
import { useObserved } from '../../ui/context.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { useReviewQueue } from '../review/useReviewQueue.ts';
import { showsSkill, skillOf } from './model/skill.ts';

/** A review takes seconds, so only this many of the latest games are reviewed without being asked for. */
const REVIEWED_UNASKED = 3;

/** What the reviews say of some of the games that count, and of all of them. */
export function useSkill(games: readonly CountedGame[], all: readonly CountedGame[], reviews: Reviews) {
  const { scores, hasScores } = useObserved(reviews);
  const overall = useMemo(() => skillOf(all, scores), [all, scores]);
  const skill = useMemo(() => (games === all ? overall : skillOf(games, scores)), [games, all, scores, overall]);
  const enqueue = useReviewQueue(reviews);
  const catchUp = useEffectEvent(() => {
    const latest = games.filter(showsSkill).slice(-REVIEWED_UNASKED).reverse();
    enqueue(latest.filter((game) => skill.unreviewed.includes(game)).map(({ id }) => id));
  });
  useEffect(() => void reviews.load(), [reviews]);
  useEffect(() => void (hasScores && catchUp()), [hasScores]);
  return { skill, overall, hasScores };
}
