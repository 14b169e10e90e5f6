import { t } from '@lingui/core/macro';
import type { SnapshotFrom } from 'xstate';
import { decide, undoTarget } from '../../game/index.ts';
import type { Table } from '../../play/table.ts';
import {
  type Answer,
  evaluationOf,
  finishingLine,
  isOver,
  isWon,
  legalMoves,
  type Position,
  phaseOf,
} from '../../rules/index.ts';
import { outlookText } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { givingUpText } from '../../text/reasons.ts';
import { moveToRowText, stepName } from '../../text/steps.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { placed, type Remark } from '../../ui/board/useRemarks.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { aimText, noAimText, wayText } from './aimText.ts';
import { consequenceOf } from './consequence.ts';
import { levelText, shuffleText, temptationText } from './hintText.ts';
import { aimOf } from './model/aims.ts';
import type { CoachActor } from './model/coachMachine.ts';
import { mostTempting } from './model/tempting.ts';

export interface CoachRemark extends Remark {
  readonly saysShuffle?: boolean;
}

type Snapshot = SnapshotFrom<CoachActor>;

interface Offers {
  /** Goes on to the hint's next step. */
  more(): void;
  why(): void;
  /** It is missing where there is nothing to take back. */
  readonly undo: Action | undefined;
  readonly giveUp: Action | undefined;
}

function endText(position: Position, canUndo: boolean): string {
  if (isWon(position)) return t`The game is already won.`;
  return canUndo ? t`No move is left. Undo to look for another way.` : t`No move is left. Try a new game.`;
}

/** Where gaps fill from both sides the coach has a way or none, and no reasons. */
function twoSidedHint({ context }: Snapshot, answer: Answer, turned: boolean, offers: Offers): CoachRemark {
  const { position, isSearching } = context;
  const [next] = answer.line;
  const isWin = answer.verdict === 'win';
  if (!isWin && !answer.line.includes('shuffle')) {
    if (!answer.settled && isSearching) return { text: t`I have found no way to win yet, and am still looking.` };
    const none = answer.settled ? t`There is no way to win from here.` : t`I found no way to win from here.`;
    return { text: none, actions: [offers.undo ?? [], offers.giveUp ?? []].flat() };
  }
  const found = isWin ? t`I found a way from here.` : t`I found no win without a shuffle.`;
  if (next === 'shuffle') return { text: sentences(found, t`A shuffle looks best so far.`), saysShuffle: true };
  const hasChoice = legalMoves(position).filter(({ card }) => card === next.card).length > 1;
  const words = (isTurned: boolean) => {
    const move = (hasChoice ? moveToRowText : stepName)(next, isTurned);
    return sentences(found, t`Play ${move} next.`);
  };
  return { ...placed(turned, words), ...drawing(position, { way: [next] }, turned) };
}

/** A hint has up to three steps: what to aim for, the moves that get there, and what a tempting move would lose. */
function hintOf(snapshot: Snapshot, answer: Answer, turned: boolean, offers: Offers): CoachRemark {
  const { more, why, undo } = offers;
  const { context } = snapshot;
  const { position, options, tempting } = context;
  const [next] = answer.line;
  if (position.rules.fill && !isOver(phaseOf(position))) return twoSidedHint(snapshot, answer, turned, offers);
  if (!next) return { text: endText(position, undo !== undefined) };
  const isSearching = !answer.settled && context.isSearching;
  if (next === 'shuffle') {
    return { text: shuffleText(position, answer, isSearching), saysShuffle: true };
  }
  const aim = aimOf(position, answer.line);
  const way = aim?.way ?? [];
  const outlook = outlookText(position, answer, isSearching);
  const level = levelText(position, answer, options);
  const wrong = tempting?.step;
  // Finish keeps its place on the line.
  const offer = (label: string, run = more) => (finishingLine(position) ? {} : { actions: [{ label, run }] });

  const isLost = evaluationOf(answer).proven && answer.chance === 0;
  if (snapshot.matches({ hinting: 'showingAim' }) && isLost && undo) {
    const text = sentences(outlook, t`Undo to look for another way.`);
    return { text, actions: [undo, { label: t`Play on`, run: more }] };
  }
  if (snapshot.matches({ hinting: 'showingAim' })) {
    const givingUp = aim?.changesRows ? givingUpText(position, answer.line) : '';
    const doubted = tempting ?? mostTempting(position, options, 'unsure');
    // An aim of one move is its own way, so there is no "How?" to ask.
    const isAll = way.length === 1;
    // A small phone has little room, so the outlook waits for the next press unless the hint is bad news.
    const isBadNews = answer.chance === 0 || !aim;
    const caution = givingUp || ((isBadNews || (isAll && !doubted)) && outlook);
    const words = (isTurned: boolean) =>
      sentences(
        aim ? aimText(aim) : noAimText(answer.line),
        (isAll && level) || (!!doubted && temptationText(position, doubted, answer, isTurned)),
        caution,
      );
    return {
      ...placed(turned, words),
      ...drawing(position, { goal: way.at(-1), wrong }, turned),
      ...(isAll ? wrong && offer(t`Why?`, why) : offer(t`How?`)),
      ...(way.length > 1 && { aim: { cell: position.cells.indexOf(way[way.length - 1].card), showHow: more } }),
      // More is about to be added, so a screen reader should not start on it.
      ...(context.isSearching && options.length === 0 && { speech: '' }),
    };
  }
  if (snapshot.matches({ hinting: 'showingWhy' }) && tempting) {
    return consequenceOf(position, answer, tempting, turned);
  }
  const words = (isTurned: boolean) => sentences(wayText(aim, next, isTurned), level || outlook);
  return {
    ...placed(turned, words),
    ...drawing(position, { way: way.length > 0 ? way : [next], wrong }, turned),
    ...(wrong && offer(t`Why wait?`)),
  };
}

/** What the coach has to say about the task it was given. */
export function coachRemarkOf(snapshot: Snapshot, turned: boolean, coach: CoachActor, table: Table): CoachRemark {
  const { task, answer } = snapshot.context;
  const actions = [{ label: t`Stop`, run: () => coach.send({ type: 'STOP' }) }];
  if (task !== 'hint') return { text: task === 'finish' ? t`Finishing…` : t`The coach is playing for you.`, actions };
  if (!answer) return { text: t`The coach is thinking…`, tone: 'quiet', actions };
  const more = () => coach.send({ type: 'HINT' });
  const why = () => coach.send({ type: 'WHY' });
  const undo =
    undoTarget(table.current()) === null ? undefined : { label: t`Undo`, run: () => table.play({ type: 'undo' }) };
  const resign = { type: 'resign' } as const;
  const giveUp = decide(table.current(), resign).ok ? { label: t`Give up`, run: () => table.play(resign) } : undefined;
  return { ...hintOf(snapshot, answer, turned, { more, why, undo, giveUp }), tone: 'hint' };
}
