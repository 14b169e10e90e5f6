import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../game/index.ts';
import type { Best } from '../../library/bests.ts';
import { medalFor } from '../../library/daily.ts';
import { dayOfDeal } from '../../rules/index.ts';
import { longDate } from '../../text/dates.ts';
import { duration, number, sentences } from '../../text/format.ts';
import { helpText, wonText } from '../../text/results.ts';
import { useSettings } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { useGameActions } from '../../ui/library/useGameActions.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { Medal, medalName } from './marks.tsx';
import { useMinutesToNextDeal } from './useToday.ts';

function Won({ best: { game, isFirstTry }, onPlay }: { best: Best; onPlay: () => void }) {
  const [shared, setShared] = useState<Game | null>(null);
  const { share } = useGameActions(setShared);
  const left = useMinutesToNextDeal();
  const [hours, minutes] = [number(Math.floor(left / 60)), number(left % 60)];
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
      <Button label={t`Share`} isPrimary onClick={() => share(game.id)} />
      <div className="actions">
        <LinkButton label={t`Review`} href={href('review', game.id)} />
        <Button label={t`Play it again`} onClick={onPlay} />
      </div>
      <p>
        {left < 60 ? t`The next deal comes in ${minutes} min.` : t`The next deal comes in ${hours} h ${minutes} min.`}
      </p>
      {shared && <ShareDialog game={shared} result={result} onClose={() => setShared(null)} />}
    </>
  );
}

interface Props {
  readonly today: number;
  readonly best: Best | undefined;
  readonly onPlay: () => void;
}

export function Today({ today, best, onPlay }: Props) {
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
          <p>{t`Everyone gets the same cards each day, under the rules of Gaps. Missed a day? Win it later and it still counts.`}</p>
          <Button label={label} isPrimary onClick={onPlay} />
        </>
      )}
    </section>
  );
}
