import './meter.css';
import { useSelector } from '@xstate/react';
import { shufflesLeft } from '../../rules/index.ts';
import { coach as text } from '../../text/table.ts';
import { useServices } from '../services.ts';

/** The chance to win from here. A proof is a solid bar, and an estimate a hatched one. */
export function Meter() {
  const { answer, position, broken } = useSelector(useServices().table.coach, ({ context }) => context);
  const proven = answer?.verdict === 'win' || (answer?.verdict === 'no-win' && shufflesLeft(position) === 0);
  const waiting = broken ? text.meterFailed : text.meterWaiting;
  return (
    <p className="meter" data-proven={proven}>
      <span>{text.meter}</span>
      <span className="meter-track" aria-hidden="true">
        {/* While it works the bar fades where it was, and does not jump to nothing and back. */}
        <span
          data-waiting={!answer}
          ref={(bar) => void (answer && bar?.style.setProperty('width', `${answer.chance * 100}%`))}
        />
      </span>
      <b>{answer ? text.meterValue({ chance: answer.chance, proven }) : waiting}</b>
    </p>
  );
}
