import { t } from '@lingui/core/macro';
import { medalFor } from '../../library/daily.ts';
import { Actions } from '../../ui/kit/buttons.tsx';
import { Week } from './Calendar.tsx';
import { Medal, medalName, medalNeed } from './marks.tsx';
import { NextDeal } from './Today.tsx';
import { useDaily } from './useDaily.ts';

/** What the result of a daily deal adds: the best medal at that deal, and the week. */
export function DailyEnding({ deal }: { deal: number }) {
  const daily = useDaily();
  const best = daily.days.get(deal);
  const medal = best?.game.best.isWon && medalFor(best.game.best);
  const open = daily.playToday ?? daily.makeUp;
  return (
    <>
      {medal && (
        <p className="day-medal row wrapping">
          <Medal medal={medal} /> <b>{medalName(medal)}</b>{' '}
          <small className="note">
            {[medalNeed(medal), !best.isFirstTry && t`Not the first try`].filter(Boolean).join(' · ')}
          </small>
        </p>
      )}
      <Week {...daily} />
      {open ? <Actions actions={[open]} isPlain /> : <NextDeal />}
    </>
  );
}
