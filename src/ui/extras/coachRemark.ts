import { t } from '@lingui/core/macro';
import type { SnapshotFrom } from 'xstate';
import type { CoachActor } from '../../../machines/coach.ts';
import { type Answer, type Cell, isWon, type Move, shufflesLeft } from '../../rules/index.ts';
import { chanceText } from '../../text/format.ts';
import { placeOf, stepName } from '../board/labels.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import { placed, type Remark } from '../board/useRemarks.ts';

export interface CoachRemark extends Remark {
  readonly saysShuffle?: boolean;
}

function reasonText(step: Move, answer: Answer, canShuffle: boolean, turned: boolean): string {
  const [move, chance] = [stepName(step, turned), chanceText({ chance: answer.chance, proven: false })];
  if (answer.verdict === 'win') return t`${move} starts a line that wins without a shuffle.`;
  if (canShuffle) return t`${move} builds the best runs found for the shuffle (about ${chance} to win).`;
  return answer.verdict === 'no-win'
    ? t`${move} goes furthest, but no line wins from here.`
    : t`${move} is the best try; no win was found.`;
}

function gapText(gap: Cell, turned: boolean): string {
  const { row, column } = placeOf(gap, turned);
  return turned
    ? t`Look at the gap in column ${column}, row ${row}. Hint again for the card.`
    : t`Look at the gap in row ${row}, column ${column}. Hint again for the card.`;
}

function hintOf(
  { value, context: { position } }: SnapshotFrom<CoachActor>,
  answer: Answer,
  turned: boolean,
): CoachRemark {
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
  if (value === 'showingGap')
    return { ...placed(turned, (isTurned) => gapText(step.to, isTurned)), marks: marksOf('hint', [step.to]) };
  const reason = placed(turned, (isTurned) => reasonText(step, answer, shufflesLeft(position) > 0, isTurned));
  return { ...reason, marks: marksOf('hint', cellsOf(position, step)) };
}

/** What the coach has to say about the task it was given. */
export function coachRemarkOf(snapshot: SnapshotFrom<CoachActor>, turned: boolean, stop: () => void): CoachRemark {
  const { task, answer } = snapshot.context;
  const actions = [{ label: t`Stop`, run: stop }];
  if (task !== 'hint') return { text: task === 'finish' ? t`Finishing…` : t`The coach is playing for you.`, actions };
  return answer
    ? { ...hintOf(snapshot, answer, turned), tone: 'hint' }
    : { text: t`The coach is thinking…`, tone: 'quiet', actions };
}
