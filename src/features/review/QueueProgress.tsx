import { t } from '@lingui/core/macro';
import { useObserved } from '../../ui/context.ts';
import type { Reviews } from './model/reviews.ts';

/** One game can take a minute in the background, which a count of games alone would show as a hang. */
export function QueueProgress({ reviews }: { reviews: Reviews }) {
  return <progress aria-label={t`Reviewing each move…`} value={useObserved(reviews.progress)} />;
}
