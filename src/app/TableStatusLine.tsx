import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { Race } from '../features/challenges/Race.tsx';
import { useRivals } from '../features/challenges/useRivals.ts';
import { useDailyCue } from '../features/daily/useDailyCue.ts';
import { OverBoard } from '../features/result/OverBoard.tsx';
import { Result } from '../features/result/Result.tsx';
import { resultActions } from '../features/result/resultActions.ts';
import { useResultStage } from '../features/result/useResultStage.ts';
import type { Reviews } from '../features/review/model/reviews.ts';
import { type StatusSlotProps, tableDialog } from '../features/table/slots.ts';
import { decide, isTouched } from '../game/index.ts';
import { challengeText, challengeTitle } from '../text/results.ts';
import { useTable } from '../ui/context.ts';
import type { Action } from '../ui/kit/buttons.tsx';
import { Confetti } from '../ui/kit/Confetti.tsx';
import { StatusLine } from '../ui/kit/StatusLine.tsx';

type Props = StatusSlotProps & { readonly reviews: Reviews };

/** The table's status line, with what the player's other games add to it, and the end of a game. */
export function TableStatusLine({ game, phase, status, isRemark, onShare, announce, reviews }: Props) {
  const table = useTable();
  const rivals = useRivals(game);
  const dailyCue = useDailyCue(game);
  const result = useResultStage(game, phase);
  const [rival] = rivals;
  const challenge = rival ? challengeText(rival.name, rival.result, game.rules) : '';
  const isAtStart = !isTouched(game) && phase !== 'dealing';
  useEffect(() => {
    if (challenge && isAtStart) announce(challenge);
  }, [challenge, isAtStart, announce]);

  function endActions(): Action[] {
    if (result.stage === 'celebrating') return [{ label: t`Skip`, run: result.open }];
    if (result.stage !== 'closed') return [];
    const { share, review } = resultActions(game, table, onShare);
    const more = isTouched(game) ? [phase === 'won' ? share : review] : [];
    return [{ label: t`Result`, run: result.open }, ...more];
  }

  function line() {
    if (isRemark) return status;
    if (result.stage !== 'none') return { ...status, actions: status.actions ?? endActions() };
    if (phase === 'stuck' && dailyCue && !rival && !status.actions)
      return { ...status, actions: [dailyCue], isPlain: true };
    if (phase !== 'playing') return status;
    const isIdle = status.tone === 'quiet';
    if (challenge && isAtStart && status.tone !== 'good') {
      return {
        ...status,
        tone: undefined,
        text: isIdle ? challenge : `${challengeTitle(rival.name)} · ${status.text}`,
      };
    }
    if (isIdle && decide(game, { type: 'resign' }).ok)
      return { ...status, actions: [{ label: t`Give up`, run: () => tableDialog.set('resign') }], isPlain: true };
    return isIdle && dailyCue && !rival ? { ...status, actions: [dailyCue], isPlain: true } : status;
  }

  return (
    <>
      {rival && <Race game={game} rival={rival} />}
      <OverBoard>
        {result.stage === 'celebrating' && <Confetti />}
        {result.stage === 'open' && (
          <Result game={game} rival={rival} reviews={reviews} onShare={onShare} onClose={result.close} />
        )}
      </OverBoard>
      <StatusLine {...line()} />
    </>
  );
}
