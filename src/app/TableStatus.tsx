import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import type { TablePhase } from '../../machines/game.ts';
import { Race } from '../features/challenges/Race.tsx';
import { useRivals } from '../features/challenges/useRivals.ts';
import { useDailyCue } from '../features/daily/useDailyCue.ts';
import { OverBoard } from '../features/result/OverBoard.tsx';
import { Result } from '../features/result/Result.tsx';
import { resultActions } from '../features/result/resultActions.ts';
import { useResultStage } from '../features/result/useResultStage.ts';
import { type Game, isTouched } from '../game/index.ts';
import type { Action } from '../play/notices.ts';
import { challengeText, challengeTitle } from '../text/results.ts';
import { Confetti } from '../ui/kit/Confetti.tsx';
import { type Status, StatusLine } from '../ui/kit/StatusLine.tsx';
import { useServices } from '../ui/services.ts';

interface Props {
  readonly game: Game;
  readonly phase: TablePhase;
  readonly status: Status;
  /** Someone has something to say, which nothing here may push aside. */
  readonly isRemark: boolean;
  readonly onShare: () => void;
  readonly announce: (text: string) => void;
}

/** The table's status line, with what the player's other games add to it, and the end of a game. */
export function TableStatus({ game, phase, status, isRemark, onShare, announce }: Props) {
  const services = useServices();
  const rivals = useRivals(game);
  const dailyCue = useDailyCue(game);
  const ending = useResultStage(game, phase);
  const [rival] = rivals;
  const challenge = rival ? challengeText(rival.name, rival.result, game.rules) : '';
  const isAtStart = !isTouched(game) && phase !== 'dealing';
  useEffect(() => {
    if (challenge && isAtStart) announce(challenge);
  }, [challenge, isAtStart, announce]);

  function endActions(): Action[] {
    if (ending.stage === 'celebrating') return [{ label: t`Skip`, run: ending.open }];
    if (ending.stage !== 'closed') return [];
    const { share, sameDeal, review } = resultActions(game, services, onShare);
    return [{ label: t`Result`, run: ending.open }, phase === 'won' ? share : sameDeal, review];
  }

  function line() {
    if (isRemark) return status;
    if (ending.stage !== 'none') return { ...status, actions: status.actions ?? endActions() };
    if (phase !== 'playing') return status;
    const isIdle = status.tone === 'quiet';
    if (challenge && isAtStart && status.tone !== 'good') {
      return {
        ...status,
        tone: undefined,
        text: isIdle ? challenge : `${challengeTitle(rival.name)} · ${status.text}`,
      };
    }
    return isIdle && dailyCue && !rival ? { ...status, actions: [dailyCue], isPlain: true } : status;
  }

  return (
    <>
      {rival && <Race game={game} rival={rival} />}
      <OverBoard>
        {ending.stage === 'celebrating' && <Confetti />}
        {ending.stage === 'open' && <Result game={game} rival={rival} onShare={onShare} onClose={ending.close} />}
      </OverBoard>
      <StatusLine {...line()} />
    </>
  );
}
