import { useEffect, useState } from 'react';
import type { Reviews } from './model/reviews.ts';

/** Gives a screen a way to have games reviewed in the background, for as long as it shows. */
export function useReviewQueue(reviews: Reviews): (ids: readonly string[]) => void {
  const [screen] = useState({ isShown: false, asked: [] as readonly string[] });
  useEffect(() => {
    screen.isShown = true;
    return () => {
      screen.isShown = false;
      reviews.stop(screen.asked);
    };
  }, [reviews, screen]);
  return (ids) => {
    screen.asked = ids;
    if (screen.isShown) reviews.enqueue(ids);
  };
}
