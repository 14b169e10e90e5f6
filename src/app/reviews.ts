import { createReviews, type Reviews } from '../features/review/model/reviews.ts';
import type { Services } from '../play/services.ts';
import { openReviewStore } from '../store/reviewStore.ts';
import { puzzlesOf } from './puzzles.ts';

let reviews: Reviews | undefined;

export function reviewsOf(services: Services): Reviews {
  reviews ??= createReviews(services.solver, openReviewStore(), services.library, (found) =>
    puzzlesOf(services).logs.add(found),
  );
  return reviews;
}
