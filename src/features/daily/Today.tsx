import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../game/index.ts';
import type { Best } from '../../library/bests.ts';
import { medalFor } from '../../library/daily.ts';
import { dayOfDeal } from '../../rules/index.ts';
import { duration, number, sentences } from '../../text/format.ts';
import { helpText, wonText } from '../../text/results.ts';
import { useSettings } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { useGameActions } from '../../ui/library/useGameActions.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { Week } from './Calendar.tsx';
import { longDate } from './dates.ts';
import { Medal, medalName } from './marks.tsx';
import { useDaily } from './useDaily.ts';
import { useMinutesToNextDeal } from './useToday.ts';

export function NextDeal() {
  const left = useMinutesToNextDeal();
  const [hours, minutes] = [number(Math.floor(left / 60)), number(left % 60)];
  return (
    <p className="note">
      {left < 60
        ? t`The next daily deal comes in ${minutes} min.`
        : t`The next daily deal comes in ${hours} h ${minutes} min.`}
    </p>
  );
}

function Won({ best: { game, isFirstTry }, onPlay }: { best: Best; onPlay: () => void }) {
  const [shared, setShared] = useState<Game | null>(null);
  const { share } = useGameActions(setShared);

  const result = game.best;
  const medal = medalFor(result);
  const facts = [medalName(medal), useSettings().clock && duration(result.clock), !isFirstTry && t`Not the first try`];
  return (
    <>
      <div className="day-result row">
        <Medal medal={medal} />
        <div>
          <p>
            <b>{sentences(wonText(result), helpText(result.help))}</b>
          </p>
          <p className="note">{facts.filter(Boolean).join(' · ')}</p>
        </div>
      </div>
      <div className="actions">
        <Button label={t`Share`} isPrimary onClick={() => share(game.id)} />
        <LinkButton label={t`Review`} href={href('review', game.id)} />
        <Button label={t`Play again`} onClick={onPlay} />
      </div>

      {shared && <ShareDialog game={shared} result={result} onClose={() => setShared(null)} />}
    </>
  );
}

export function Today() {
  const daily = useDaily();
  const { today, days, streak, bestStreak, makeUp } = daily;
  const best = days.get(today);
  const onPlay = () => daily.onPlay(today);
  const label = best?.games.some((game) => game.isInPlay)
    ? t`Go on with today’s deal`
    : best
      ? t`Try today’s deal again`
      : t`Play today’s deal`;
  return (
    <section className="panel today">
      <h2>{longDate(dayOfDeal(today) as Date)}</h2>
      {best?.game.best.isWon ? (
        <Won best={best} onPlay={onPlay} />
      ) : (
        <>
          <p>{t`A new deal every day, the same for everyone. Win it to earn a medal.`}</p>
          <Button label={label} isPrimary onClick={onPlay} />
        </>
      )}
      <Week {...daily} />
      {bestStreak > 0 && (
        <p>
          {[t`Day streak: ${streak}`, bestStreak > streak && t`Longest streak: ${bestStreak}`]
            .filter(Boolean)
            .join(' · ')}
        </p>
      )}
      {makeUp && <p className="note">{t`Win a missed day later, and it still counts for your streak.`}</p>}
      {makeUp && <Button label={makeUp.label} onClick={makeUp.run} />}
      {best?.game.best.isOver && <NextDeal />}
    </section>
  );
}
