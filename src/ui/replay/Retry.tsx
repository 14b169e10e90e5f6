import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import {
  isWon,
  type Judgement,
  type Position,
  playMove,
  type Step,
  sameStep,
  shuffleRefusal,
} from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { stepName } from '../board/labels.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import { PlayableBoard } from '../board/PlayableBoard.tsx';
import { type Remark, useRemarks } from '../board/useRemarks.ts';
import { useTurned } from '../board/view.ts';
import { Announcer } from '../kit/Announcer.tsx';
import { StatusLine } from '../kit/StatusLine.tsx';

type Stage = { kind: 'asking' } | { kind: 'found'; step: Step } | { kind: 'showing'; count: number };

interface Props {
  readonly start: Position;
  readonly played: Step;
  readonly mistake: Judgement;
  readonly onDone: () => void;
}

/** A shuffle is never played here: its cards are not the player's to see. */
const after = (start: Position, steps: readonly Step[]) =>
  steps.reduce((position, step) => (step === 'shuffle' ? position : playMove(position, step)), start);

const wrongText = (move: string) => t`${move} is not the best. Try another.`;
const rightText = (move: string) => t`Yes, ${move} is as good as any.`;
const lineStepText = (move: string, step: string, steps: string) => t`Better line, ${step} of ${steps}: ${move}.`;

function questionText(played: Step, turned: boolean): string {
  const move = stepName(played, turned);
  return played === 'shuffle' ? t`You shuffled. Find a better way.` : t`You played ${move}. Find a better way.`;
}

/** Lets the player look for a better move than the one played, and only then shows the better line. */
export function Retry({ start, played, mistake: { accepted, better }, onDone }: Props) {
  const [stage, setStage] = useState<Stage>({ kind: 'asking' });
  const position = useMemo(
    () =>
      after(start, stage.kind === 'found' ? [stage.step] : better.slice(0, stage.kind === 'showing' ? stage.count : 0)),
    [start, better, stage],
  );
  const turned = useTurned();
  const remarks = useRemarks(position);
  const done = { label: t`Done`, run: onDone };
  const show = (count: number) => () => {
    remarks.say(null);
    setStage({ kind: 'showing', count });
  };

  function attempt(step: Step) {
    if (stage.kind === 'showing' && better[stage.count] && sameStep(step, better[stage.count])) show(stage.count + 1)();
    if (stage.kind !== 'asking') return;
    const isGood = accepted.some((good) => sameStep(good, step));
    remarks.say(isGood ? null : { text: wrongText(stepName(step, turned)), tone: 'warning' });
    if (isGood) setStage({ kind: 'found', step });
  }

  function remarkOf(): Remark {
    const showLine = { label: t`Show the line`, run: show(0) };
    if (stage.kind === 'found')
      return { text: rightText(stepName(stage.step, turned)), tone: 'good', actions: [done, showLine] };
    if (stage.kind === 'asking') {
      const shuffle = { label: t`Shuffle`, run: () => attempt('shuffle') };
      return {
        text: questionText(played, turned),
        tone: 'hint',
        actions: [showLine, shuffleRefusal(start) ? done : shuffle],
      };
    }
    const step = better[stage.count];
    if (!step)
      return {
        text: isWon(position) ? t`The better line wins.` : t`The better line ends here.`,
        tone: 'good',
        actions: [done],
      };
    const marks = marksOf('hint', step === 'shuffle' ? [] : cellsOf(position, step));
    const actions = [{ label: t`Next`, run: show(stage.count + 1) }, done];
    return {
      text: lineStepText(stepName(step, turned), number(stage.count + 1), number(better.length)),
      tone: 'hint',
      marks,
      actions,
    };
  }

  const remark = remarkOf();
  const { announce } = remarks;
  useEffect(() => announce(remark.text), [announce, remark.text]);
  return (
    <>
      <PlayableBoard position={position} marks={remark.marks} remarks={remarks} onMove={attempt} />
      <StatusLine {...remark} {...remarks.current} />
      <Announcer {...remarks.announcement} />
    </>
  );
}
