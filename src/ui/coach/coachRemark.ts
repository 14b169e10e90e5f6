import { t } from '@lingui/core/macro';
import type { SnapshotFrom } from 'xstate';
import { type CoachActor, nextSearch } from '../../../machines/coach.ts';
import { UNSEARCHED } from '../../../machines/knownAnswers.ts';
import { type Answer, finishingLine, isWon, legalMoves } from '../../rules/index.ts';
import { sentences } from '../../text/format.ts';
import { explanationText } from '../../text/reasons.ts';
import { placed, type Remark } from '../board/useRemarks.ts';
import { aimOf } from './aims.ts';
import { aimText, wayText } from './aimText.ts';
import { drawing } from './drawing.tsx';
import { decisionText, mostTempting, outlookText, safetyText, shuffleText } from './hintText.ts';

export interface CoachRemark extends Remark {
  readonly saysShuffle?: boolean;
  /** More is about to be added, so a screen reader should not start on it. */
  readonly isDraft?: boolean;
}

type Snapshot = SnapshotFrom<CoachActor>;

/** A hint has up to three steps: what to aim for, the moves that get there, and why a tempting move should wait. */
function hintOf({ value, context }: Snapshot, answer: Answer, turned: boolean, more: () => void): CoachRemark {
  const { position, options } = context;
  const [next] = answer.line;
  if (!next) {
    return {
      text: isWon(position)
        ? t`You have won: there is nothing left to hint.`
        : t`No move is left. Undo to look for another way.`,
    };
  }
  const isSearching = !answer.settled && nextSearch(context) !== null;
  if (next === 'shuffle') {
    return { text: shuffleText(answer, legalMoves(position).length > 0, isSearching), saysShuffle: true };
  }
  const aim = aimOf(position, answer.line);
  const way = aim?.way ?? [];
  const outlook = outlookText(position, answer, isSearching);
  const tempting = mostTempting(position, options, 'costly');
  const wrong = tempting?.step;
  // Finish keeps its place on the line.
  const offer = (label: string) => (finishingLine(position) ? {} : { actions: [{ label, run: more }] });

  if (value.task === 'showingAim') {
    const isPlain = answer.settled && answer.chance > 0 && way.length > 1;
    const words = (isTurned: boolean) =>
      sentences(aimText(aim), decisionText(position, answer, options, isTurned), !isPlain && outlook);
    return {
      ...placed(turned, words),
      ...drawing(position, { goal: way.at(-1), wrong }, turned),
      ...offer(t`How?`),
      isDraft: context.optionsDepth === UNSEARCHED,
    };
  }
  const reason = tempting?.reason;
  if (value.task === 'showingWhy' && wrong && reason) {
    return {
      ...placed(turned, (isTurned) => explanationText({ position, step: wrong, reason }, isTurned)),
      ...drawing(position, { way: reason.first, isPlayable: false, wrong }, turned),
      ...offer(t`Back`),
    };
  }
  const words = (isTurned: boolean) =>
    sentences(wayText(aim, next, isTurned), safetyText(next, options, isTurned), outlook);
  return {
    ...placed(turned, words),
    ...drawing(position, { way: way.length > 0 ? way : [next], wrong }, turned),
    ...(wrong && offer(t`Why wait?`)),
  };
}

/** What the coach has to say about the task it was given. */
export function coachRemarkOf(snapshot: Snapshot, turned: boolean, coach: CoachActor): CoachRemark {
  const { task, answer } = snapshot.context;
  const actions = [{ label: t`Stop`, run: () => coach.send({ type: 'STOP' }) }];
  if (task !== 'hint') return { text: task === 'finish' ? t`Finishing…` : t`The coach is playing for you.`, actions };
  return answer
    ? { ...hintOf(snapshot, answer, turned, () => coach.send({ type: 'HINT' })), tone: 'hint' }
    : { text: t`The coach is thinking…`, tone: 'quiet', actions };
}
