import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { CoachActor } from '../../../machines/coach.ts';
import { isWon, shufflesLeft } from '../../rules/index.ts';
import { table, coach as text } from '../../text/table.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import type { Remark } from '../board/useVoice.ts';
import { useServices } from '../services.ts';

export interface CoachRemark extends Remark {
  readonly saysShuffle?: boolean;
}

function remarkOf({ value, context }: SnapshotFrom<CoachActor>, stop: () => void): CoachRemark | undefined {
  const { task, answer, position } = context;
  const actions = [{ label: table.stop, run: stop }];
  if (task === 'nothing') return undefined;
  if (task !== 'hint') return { text: task === 'finish' ? text.finishing : text.autoplay, actions };
  if (!answer) return { text: text.thinking, tone: 'quiet', actions };
  const [step] = answer.line;
  if (!step) return { text: isWon(position) ? text.nothingAfterWin : text.nothingAfterLoss, tone: 'hint' };
  if (step === 'shuffle') return { text: text.shuffle(answer), tone: 'hint', saysShuffle: true };
  if (value === 'showingGap') return { text: text.gap(step.to), tone: 'hint', marks: marksOf('hint', [step.to]) };
  const marks = marksOf('hint', cellsOf(position, step));
  return { text: text.card(step, answer, shufflesLeft(position) > 0), tone: 'hint', marks };
}

const whenAsked = (snapshot: SnapshotFrom<CoachActor>) => (snapshot.context.task === 'nothing' ? undefined : snapshot);

/** What the coach has to say, if it was asked. Each new remark is announced. */
export function useCoachRemark(announce: (text: string) => void): CoachRemark | undefined {
  const { coach } = useServices().table;
  const asked = useSelector(coach, whenAsked);
  const remark = asked && remarkOf(asked, () => coach.send({ type: 'STOP' }));
  const words = remark?.text;
  useEffect(() => {
    if (words) announce(words);
  }, [words, announce]);
  return remark;
}
