import './meter.css';
import { t } from '@lingui/core/macro';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { evaluationOf } from '../../rules/index.ts';
import { evaluationText, hasEndlessShuffles } from '../../text/chances.ts';
import type { CoachActor } from './model/coachMachine.ts';

/** The chance to win from here. A proof is a solid bar, and an estimate a hatched one. */
export function Meter({ coach }: { coach: CoachActor }) {
  const context = useSelector(coach, (snapshot) => snapshot.context);
  useEffect(() => {
    coach.send({ type: 'METER', on: true });
    return () => coach.send({ type: 'METER', on: false });
  }, [coach]);
  const evaluation = context.answer && evaluationOf(context.answer);
  const waiting = context.isDown ? t`not available` : t`working…`;
  const isEndless = hasEndlessShuffles(context.position);
  const share = isEndless && !evaluation?.proven ? 0 : (evaluation?.chance ?? 0);
  return (
    <p className="meter row" data-proven={evaluation?.proven ?? false}>
      <span>{isEndless ? t`This round` : t`Chance to win`}</span>
      <span className="meter-track" aria-hidden="true">
        {/* While it works the bar fades where it was, and does not jump to nothing and back. */}
        <span
          data-waiting={!evaluation}
          ref={(bar) => void (evaluation && bar?.style.setProperty('width', `${share * 100}%`))}
        />
      </span>
      <b>{evaluation ? evaluationText(context.position, evaluation, context.isSearching) : waiting}</b>
    </p>
  );
}
