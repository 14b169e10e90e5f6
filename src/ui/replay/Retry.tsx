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
import { review as text } from '../../text/replay.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import { PlayableBoard } from '../board/PlayableBoard.tsx';
import { type Remark, useVoice } from '../board/useVoice.ts';
import { Announcer } from '../common/Announcer.tsx';
import { StatusLine } from '../common/StatusLine.tsx';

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

/** Lets the player look for a better move than the one played, and only then shows the better line. */
export function Retry({ start, played, mistake: { accepted, better }, onDone }: Props) {
  const [stage, setStage] = useState<Stage>({ kind: 'asking' });
  const position = useMemo(
    () =>
      after(start, stage.kind === 'found' ? [stage.step] : better.slice(0, stage.kind === 'showing' ? stage.count : 0)),
    [start, better, stage],
  );
  const voice = useVoice(position);
  const done = { label: text.done, run: onDone };
  const show = (count: number) => () => {
    voice.say(null);
    setStage({ kind: 'showing', count });
  };

  function attempt(step: Step) {
    if (stage.kind === 'showing' && better[stage.count] && sameStep(step, better[stage.count])) show(stage.count + 1)();
    if (stage.kind !== 'asking') return;
    const isGood = accepted.some((good) => sameStep(good, step));
    voice.say(isGood ? null : { text: text.wrong(step), tone: 'warning' });
    if (isGood) setStage({ kind: 'found', step });
  }

  function remarkOf(): Remark {
    const showLine = { label: text.showLine, run: show(0) };
    if (stage.kind === 'found') return { text: text.right(stage.step), tone: 'good', actions: [done, showLine] };
    if (stage.kind === 'asking') {
      const shuffle = { label: text.shuffle, run: () => attempt('shuffle') };
      return { text: text.ask(played), tone: 'hint', actions: [showLine, shuffleRefusal(start) ? done : shuffle] };
    }
    const step = better[stage.count];
    if (!step) return { text: text.lineEnd(isWon(position)), tone: 'good', actions: [done] };
    const marks = marksOf('hint', step === 'shuffle' ? [] : cellsOf(position, step));
    const actions = [{ label: text.next, run: show(stage.count + 1) }, done];
    return { text: text.lineStep(step, stage.count, better.length), tone: 'hint', marks, actions };
  }

  const remark = remarkOf();
  const { announce } = voice;
  useEffect(() => announce(remark.text), [announce, remark.text]);
  return (
    <>
      <PlayableBoard position={position} marks={remark.marks} voice={voice} onMove={attempt} />
      <StatusLine {...remark} {...voice.remark} />
      <Announcer {...voice.announcement} />
    </>
  );
}
