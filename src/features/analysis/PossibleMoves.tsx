import { t } from '@lingui/core/macro';
import {
  formatStep,
  isWrong,
  legalSteps,
  movesIn,
  type Option,
  type Position,
  type Step,
  sameStep,
} from '../../rules/index.ts';
import { cardInSigns, spoken } from '../../text/cards.ts';
import { stepName } from '../../text/steps.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { faultText, shortVerdict } from './verdictText.ts';

interface Props {
  readonly position: Position;
  readonly options: readonly Option[];
  readonly chosen: Step | undefined;
  readonly turned: boolean;
  readonly onChoose: (step: Step) => void;
}

/** Every possible step with what it is worth. The order never changes, so nothing moves under a finger. */
export function PossibleMoves({ position, options, chosen, turned, onChoose }: Props) {
  const steps = legalSteps(position);
  // The gap is named only where it tells two moves apart, so that more of them fit on a phone.
  const nameOf = (step: Step) =>
    step !== 'shuffle' && movesIn(steps).filter(({ card }) => card === step.card).length === 1
      ? cardInSigns(step.card)
      : stepName(step, turned);
  return (
    <ul className="possible-moves plain-list" aria-label={t`Possible moves`}>
      {steps.map((step) => {
        const option = options.find((one) => sameStep(one.step, step));
        const [move, verdict] = [nameOf(step), option ? shortVerdict(position, option.answer) : '…'];
        const fault = option && faultText(position, option, turned);
        return (
          <li key={formatStep(step)}>
            <button
              type="button"
              data-standing={option && (isWrong(option) ? 'wrong' : option.answer.chance > 0 ? 'right' : 'even')}
              aria-label={spoken(fault ? t`${move}: ${verdict}. ${fault}` : t`${move}: ${verdict}`)}
              aria-pressed={chosen !== undefined && sameStep(chosen, step)}
              onClick={() => onChoose(step)}
            >
              <WithCards text={move} />
              <b className="verdict">{verdict}</b>
              {fault && (
                <small>
                  <WithCards text={fault} />
                </small>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
