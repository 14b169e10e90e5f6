import './meter.css';
import { t } from '@lingui/core/macro';
import { type Evaluation, shufflesLeft } from '../../rules/index.ts';
import { chanceText } from '../../text/format.ts';
import { useActorState, useServices } from '../services.ts';

function valueText(evaluation: Evaluation): string {
  const chance = chanceText(evaluation);
  return evaluation.proven ? t`${chance}, proven` : t`about ${chance}, estimate`;
}

/** The chance to win from here. A proof is a solid bar, and an estimate a hatched one. */
export function Meter() {
  const { answer, position, broken } = useActorState(useServices().table.coach, ({ context }) => context);
  const proven = answer?.verdict === 'win' || (answer?.verdict === 'no-win' && shufflesLeft(position) === 0);
  const waiting = broken ? t`not available` : t`working…`;
  return (
    <p className="meter" data-proven={proven}>
      <span>{t`Chance to win`}</span>
      <span className="meter-track" aria-hidden="true">
        {/* While it works the bar fades where it was, and does not jump to nothing and back. */}
        <span
          data-waiting={!answer}
          ref={(bar) => void (answer && bar?.style.setProperty('width', `${answer.chance * 100}%`))}
        />
      </span>
      <b>{answer ? valueText({ chance: answer.chance, proven }) : waiting}</b>
    </p>
  );
}
