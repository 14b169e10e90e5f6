import { t } from '@lingui/core/macro';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { CoachActor } from '../../../machines/coach.ts';
import { type Answer, isWon, type Move, shufflesLeft } from '../../rules/index.ts';
import { chanceText } from '../../text/format.ts';
import { placeOf, stepName } from '../board/labels.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import type { Remark } from '../board/useRemarks.ts';
import { useServices } from '../services.ts';

interface CoachRemark extends Remark {
  readonly saysShuffle?: boolean;
}

function reasonText(step: Move, answer: Answer, canShuffle: boolean): string {
  const [move, chance] = [stepName(step), chanceText({ chance: answer.chance, proven: false })];
  if (answer.verdict === 'win') return t`${move} starts a line that wins without a shuffle.`;
  if (canShuffle) return t`${move} builds the best runs found for the shuffle (about ${chance} to win).`;
  return answer.verdict === 'no-win'
    ? t`${move} goes furthest, but no line wins from here.`
    : t`${move} is the best try; no win was found.`;
}

function hintOf({ value, context: { position } }: SnapshotFrom<CoachActor>, answer: Answer): CoachRemark {
  const [step] = answer.line;
  if (!step) {
    return {
      text: isWon(position)
        ? t`You have won: there is nothing left to hint.`
        : t`No move is left. Undo to look for another way.`,
    };
  }
  if (step === 'shuffle') {
    const chance = chanceText({ chance: answer.chance, proven: false });
    return { text: t`Shuffle now: no move does better (about ${chance} to win).`, saysShuffle: true };
  }
  if (value === 'showingGap') {
    const { row, column } = placeOf(step.to);
    return {
      text: t`Look at the gap in row ${row}, column ${column}. Hint again for the card.`,
      marks: marksOf('hint', [step.to]),
    };
  }
  return {
    text: reasonText(step, answer, shufflesLeft(position) > 0),
    marks: marksOf('hint', cellsOf(position, step)),
  };
}

function remarkOf(snapshot: SnapshotFrom<CoachActor>, stop: () => void): CoachRemark {
  const { task, answer } = snapshot.context;
  const actions = [{ label: t`Stop`, run: stop }];
  if (task !== 'hint') return { text: task === 'finish' ? t`Finishing…` : t`The coach is playing for you.`, actions };
  return answer
    ? { ...hintOf(snapshot, answer), tone: 'hint' }
    : { text: t`The coach is thinking…`, tone: 'quiet', actions };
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
