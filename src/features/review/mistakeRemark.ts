import { t } from '@lingui/core/macro';
import type { SnapshotFrom } from 'xstate';
import {
  cardsHome,
  endOf,
  isWon,
  isWrong,
  levelMatters,
  type Mistake,
  movesIn,
  type Option,
  type Position,
  runLengths,
  type Step,
  shufflesLeft,
} from '../../rules/index.ts';
import { chanceText } from '../../text/chances.ts';
import { number, sentences } from '../../text/format.ts';
import { explanationText, reasonText } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { placed, type Remark } from '../../ui/board/useRemarks.ts';
import { type mistakeMachine, subjectOption, triedOption } from './model/mistakeMachine.ts';

type Snapshot = SnapshotFrom<typeof mistakeMachine>;

function questionText({ step }: Mistake, turned: boolean): string {
  const move = stepName(step, turned);
  return step === 'shuffle' ? t`Find something better than a shuffle.` : t`Find a better move than ${move}.`;
}

function rightText({ step, standing }: Option, { from }: Mistake, turned: boolean): string {
  const move = stepName(step, turned);
  if (standing === 'close') return t`${move} is nearly as good as the best.`;
  if (from.proven) return t`Yes, ${move} keeps the win.`;
  return from.settled
    ? t`Yes, nothing does better than ${move}.`
    : t`Yes, ${move} is as good as the best that was found.`;
}

function wrongText(position: Position, option: Option, isSearching: boolean, turned: boolean): string {
  const { step, standing, reason } = option;
  const doubt = isSearching ? t`Probably not. The coach is still looking.` : t`Probably not.`;
  const why = reason ? reasonText({ position, step, reason }, turned) : '';
  return sentences(standing === 'unsure' ? doubt : t`Not that one.`, why);
}

/** Whether it is by its shortest run that an ending beats one with at least as many cards. */
const winsByLevel = (end: Position, other: Position): boolean =>
  levelMatters(end.rules) &&
  cardsHome(end) <= cardsHome(other) &&
  Math.min(...runLengths(end)) > Math.min(...runLengths(other));

function endText(end: Position, reached: Position, { from }: Mistake): string {
  const chance = chanceText(from);
  if (isWon(end)) return t`The better way wins.`;
  if (winsByLevel(end, reached))
    return t`No more cards in place, but the shortest run is longer: about ${chance} to win.`;
  return cardsHome(end) < cardsHome(reached)
    ? t`Fewer cards in place, but a better shuffle: about ${chance} to win.`
    : t`Now a shuffle, with about ${chance} to win.`;
}

function lineText({ context: { line, count, subject } }: Snapshot, isWaiting: boolean, turned: boolean): string {
  const [move, step, steps] = [stepName(line[count], turned), number(count + 1), number(line.length)];
  const wrong = stepName(subject.step, turned);
  return isWaiting && line[count] === subject.reason.first.at(-1)
    ? t`Now ${move}: the move that ${wrong} would have ruled out.`
    : t`The better way, move ${step} of ${steps}: ${move}.`;
}

/** It stays on show while the moves are played out. The bars under it have the chance that they leave. */
function costText(start: Position, { step, answer }: Option, better: readonly Step[], turned: boolean): string {
  const move = stepName(step, turned);
  if (shufflesLeft(start) > 0 && winsByLevel(endOf(start, movesIn(better)), endOf(start, movesIn(answer.line)))) {
    return t`After ${move} the shortest run stays shorter, and level runs win more often.`;
  }
  if (answer.verdict === 'win' || shufflesLeft(start) > 0) return t`This is the best way found after ${move}.`;
  return answer.settled
    ? t`After ${move}, every way gets stuck, as this one does.`
    : t`No way to win was found after ${move}.`;
}

function costRemark({ context }: Snapshot, position: Position, turned: boolean): Remark {
  const { start, line, count } = context;
  return {
    ...placed(turned, (isTurned) => costText(start, subjectOption(context), context.subject.reason.better, isTurned)),
    ...drawing(position, { way: line.slice(count, count + 1) }, turned),
    tone: 'warning',
  };
}

function showingRemark(snapshot: Snapshot, position: Position, reached: Position, turned: boolean): Remark {
  const { start, mistake, subject, line, count } = snapshot.context;
  const ahead: Step[] = line.slice(count);
  const way = subject.reason.first.filter((step) => ahead.includes(step));
  const marks = drawing(position, way.length > 0 ? { way, wrong: subject.step } : { way: ahead.slice(0, 1) }, turned);
  if (count === 0) {
    const isMistake = subject.reason === mistake.reason;
    const words = (isTurned: boolean) =>
      sentences(
        isMistake && !mistake.sure && t`The coach is not sure of this one.`,
        explanationText({ ...subject, position: start }, isTurned),
      );
    return { ...placed(turned, words), ...marks, tone: 'hint' };
  }
  if (!ahead[0] || ahead[0] === 'shuffle') return { text: endText(position, reached, mistake), tone: 'good' };
  return { ...placed(turned, (isTurned) => lineText(snapshot, way.length > 0, isTurned)), ...marks, tone: 'hint' };
}

/** What is said and drawn at each stage of looking into a mistake. `reached` is where its round ended. */
export function mistakeRemark(snapshot: Snapshot, position: Position, reached: Position, turned: boolean): Remark {
  const { start, mistake, isSearching } = snapshot.context;
  const tried = triedOption(snapshot.context);
  if (snapshot.context.showsCost) return costRemark(snapshot, position, turned);
  if (snapshot.matches('showing')) return showingRemark(snapshot, position, reached, turned);
  if (!tried) return { ...placed(turned, (isTurned) => questionText(mistake, isTurned)), tone: 'hint' };
  if (snapshot.matches('answered')) {
    return { ...placed(turned, (isTurned) => rightText(tried, mistake, isTurned)), tone: 'good' };
  }
  if (!isWrong(tried)) return { text: t`That does no harm. The decision is still ahead.`, tone: 'hint' };
  // The move that it rules out is drawn, and the way there is left to be found.
  const ruledOut = tried.step === 'shuffle' ? undefined : tried.reason?.first.at(-1);
  return {
    ...placed(turned, (isTurned) => wrongText(start, tried, isSearching, isTurned)),
    ...drawing(start, { goal: ruledOut === 'shuffle' ? undefined : ruledOut, wrong: tried.step }, turned),
    tone: 'warning',
  };
}
