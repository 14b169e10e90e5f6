import './mistakeBoard.css';
import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useEffect, useMemo } from 'react';
import { endOf, movesIn, type Position, type Step, shuffleRefusal } from '../../rules/index.ts';
import { refusalText } from '../../text/refusals.ts';
import { stepName } from '../../text/steps.ts';
import { PlayArea } from '../../ui/board/PlayArea.tsx';
import { type Remark, useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useEvaluator } from '../../ui/context.ts';
import { type Action, Actions, IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { useKeys } from '../../ui/kit/useKeys.ts';
import { Endings } from './Endings.tsx';
import { mistakeRemark } from './mistakeRemark.ts';
import { lineWith, mistakeMachine, subjectOption } from './model/mistakeMachine.ts';
import { noteAsking, type OpenMistake } from './openMistake.ts';

interface Props extends OpenMistake {
  /** The position before the mistake, and the one that its round ended in. */
  readonly start: Position;
  readonly reached: Position;
  /** The chance that the round left, if it has ended. */
  readonly chance: number | undefined;
  readonly onNext: (() => void) | undefined;
  readonly onClose: () => void;
}

/** One mistake on the board: its reason, what it cost, a second try, and the better line to step, watch or play. */
export function MistakeBoard({ mistake, startsAsking, start, reached, chance, onNext, onClose }: Props) {
  const evaluator = useEvaluator();
  const [snapshot, send] = useMachine(mistakeMachine, { input: { evaluator, start, mistake, startsAsking } });
  const { line, count, tried, subject, showsCost } = snapshot.context;
  const isShowing = snapshot.matches('showing');
  const isPlaying = snapshot.matches({ showing: 'playing' });
  const answer = snapshot.matches('answered') ? tried : null;
  const position = useMemo(() => endOf(start, answer ? [answer] : line.slice(0, count)), [start, answer, line, count]);
  const turned = useTurned();
  const remarks = useRemarks(position);
  const remark = mistakeRemark(snapshot, position, reached, turned);

  // A reload in the middle of a second try must not show the answer.
  useEffect(() => noteAsking(!isShowing), [isShowing]);

  /** Why a step is not taken just now, if it is not. */
  function objectionTo(step: Step): Remark | undefined {
    if (answer) return { text: t`To play on, choose “Show me”.`, isPassing: true };
    const refusal = step === 'shuffle' && shuffleRefusal(position);
    if (refusal) return { text: refusalText(refusal), tone: 'warning' };
    if (!isShowing) return undefined;
    if (showsCost) {
      const isOnWay = step !== 'shuffle' && lineWith(snapshot.context, step);
      return isOnWay ? undefined : { text: t`To play on, choose “The better way”.`, isPassing: true };
    }
    if (line[count] === 'shuffle') {
      return { text: t`The better way ends here, with a shuffle.`, isPassing: true };
    }
    if (step === 'shuffle') return { text: t`Not yet. Play the marked card.`, tone: 'warning' };
    const move = stepName(step, turned);
    const text = t`${move} leaves the better way. Play the marked card.`;
    return lineWith(snapshot.context, step) ? undefined : { text, tone: 'warning' };
  }

  function onStep(step: Step) {
    const objection = objectionTo(step);
    if (objection) remarks.say(objection);
    else act({ type: 'TRY', step })();
  }

  useKeys(({ key, target }) => {
    // Among the notices, Esc closes their list.
    const leaves = key === 'Escape' && !(target as Element).closest?.('.notices');
    if (leaves) onClose();
    return leaves;
  });

  const act = (event: Parameters<typeof send>[0]) => () => {
    remarks.say(null);
    send(event);
  };
  const ask = { label: t`Try again`, run: act({ type: 'ASK' }) };
  const next = onNext ? [{ label: t`Next mistake`, run: onNext }] : [];
  // A phone has room for two buttons beside the steps. A shuffle's cost has no moves to play out.
  function actionsNow(): Action[] {
    if (showsCost) return [{ label: t`The better way`, run: act({ type: 'EXPLAIN' }) }, ...next];
    if (isShowing) {
      const isAtEnd = count === movesIn(line).length && count > 0;
      const hasCost = subject.step !== 'shuffle' && !(isAtEnd && onNext);
      return [ask, ...(hasCost ? [{ label: t`What it cost`, run: act({ type: 'COST' }) }] : next)];
    }
    const canShuffle = snapshot.matches('asking') && !shuffleRefusal(start);
    const shuffle = canShuffle ? [{ label: t`Shuffle`, run: () => onStep('shuffle') }] : [];
    return [{ label: t`Show me`, run: act({ type: 'EXPLAIN' }) }, ...shuffle, ...next];
  }

  const [move, left] = [stepName(subject.step, turned), subjectOption(snapshot.context).answer];
  const own = showsCost
    ? { name: t`After ${move}`, end: endOf(start, left.line), chance: left.chance }
    : { name: t`You`, end: reached, chance };

  const panel = (
    <div className="mistake-panel" data-stepping={(count > 0 && !remarks.current) || undefined}>
      <StatusLine {...remark} {...remarks.current} />
      {!answer && <Endings own={own} coach={{ end: endOf(start, mistake.better), chance: mistake.from.chance }} />}
      <div className="mistake-controls row">
        {isShowing && (
          <fieldset className="transport one-way" aria-label={showsCost ? t`What it cost` : t`The better way`}>
            <IconButton icon={icons.back} label={t`Previous step`} onClick={act({ type: 'STEP', by: -1 })} />
            <IconButton
              className="primary"
              icon={isPlaying ? icons.pause : icons.play}
              label={
                isPlaying ? t`Pause` : showsCost ? t({ message: 'Play', context: 'replay' }) : t`Play the better way`
              }
              onClick={act({ type: 'TOGGLE' })}
            />
            <IconButton icon={icons.next} label={t`Next step`} onClick={act({ type: 'STEP', by: 1 })} />
          </fieldset>
        )}
        <Actions actions={actionsNow()} isPlain />
      </div>
    </div>
  );

  return (
    <PlayArea
      position={position}
      remarks={remarks}
      remark={isPlaying ? { ...remark, speech: '' } : remark}
      commands={{ shuffle: () => onStep('shuffle'), undo: act(isShowing ? { type: 'STEP', by: -1 } : { type: 'ASK' }) }}
      onMove={onStep}
      status={panel}
    />
  );
}
