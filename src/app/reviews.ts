import { createReviews, type Reviews } from '../play/reviews.ts';
import type { Services } from '../play/services.ts';
import { openReviewStore } from '../store/reviews.ts';

let reviews: Reviews | undefined;

export function reviewsOf({ solver, library }: Services): Reviews {
  reviews ??= createReviews(solver, openReviewStore(), library);
  return reviews;
}
