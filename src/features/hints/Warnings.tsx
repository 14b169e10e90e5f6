import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { currentNode, cursorOf, type Game, isTouched, positionOf } from '../../game/index.ts';
import { wouldCostRecord } from '../../play/help.ts';
import type { Table } from '../../play/table.ts';
import { movesIn, type Reason } from '../../rules/index.ts';
import { explanationText, hindsightText } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { placed, type Remark, type Remarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useEvaluator, useLibrary, useTable } from '../../ui/context.ts';
import { startWarnings } from './model/coaching.ts';
import type { CoachActor } from './model/coachMachine.ts';
import { belongsAt, type Warning } from './model/warningsMachine.ts';

function openingText({ step, option }: Warning, stepsSince: number, turned: boolean): string {
  const [move, count] = [stepName(step, turned), stepsSince];
  // Its cards may have turned out well, and the meter with them.
  if (step === 'shuffle') return t`That shuffle came too soon, whatever it brought.`;
  // The two-sided search misses many wins, so finding none does not make a move probably costly.
  if (option.standing === 'unsure' && option.reason?.code === 'unexplained') return t`You played ${move}.`;
  if (option.standing === 'unsure') {
    return plural(count, { 1: 'That was probably costly.', other: `${move}, # moves ago, was probably costly.` });
  }
  return plural(count, { 1: 'That was costly.', other: `${move}, # moves ago, was costly.` });
}

/** The warning with Undo, and once that is taken the whole reason, drawn on the board that it belongs to. */
function remarkOf(warning: Warning, game: Game, table: Table, turned: boolean): Remark | undefined {
  if (!belongsAt(warning, cursorOf(game))) return undefined;
  const wrong = { ...warning, reason: warning.option.reason as Reason };
  const stepsSince = currentNode(game).depth - game.nodes[warning.from].depth;
  if (stepsSince === 0) {
    return {
      ...placed(turned, (isTurned) => explanationText(wrong, isTurned)),
      ...drawing(wrong.position, { way: wrong.reason.first, wrong: wrong.step }, turned),
      tone: 'hint',
    };
  }
  const moved = movesIn([wrong.step]).map(({ card }) => positionOf(game).cells.indexOf(card));
  function undo() {
    for (let count = 0; count < stepsSince; count++) table.play({ type: 'undo' });
  }
  return {
    ...placed(turned, (isTurned) => `${openingText(warning, stepsSince, isTurned)} ${hindsightText(wrong, isTurned)}`),
    marks: new Map(moved.map((cell) => [cell, { kind: 'wait', badge: '×' }])),
    tone: 'hint',
    actions: [{ label: t`Undo`, run: undo }],
  };
}

/** The learning aid for one game. It has nothing of its own to show, and speaks through the table's remarks. */
export function Warnings({ game, coach, remarks }: { game: Game; coach: CoachActor; remarks: Remarks }) {
  const [table, library, evaluator] = [useTable(), useLibrary(), useEvaluator()];
  const [warning, setWarning] = useState<Warning | null>(null);
  const turned = useTurned();
  useEffect(() => startWarnings({ table, library }, evaluator, coach, setWarning), [table, library, evaluator, coach]);

  // Asking before a warning would give it away, so its price is said before the first move.
  const sayPrice = useEffectEvent(async () => {
    if (isTouched(game) || !(await wouldCostRecord({ table, library }, game))) return;
    remarks.say({ text: t`Warnings of costly moves are on. Each counts as a hint.`, isPassing: true });
  });
  useEffect(() => void sayPrice(), []);

  const speak = useEffectEvent((warning: Warning) => {
    const remark = remarkOf(warning, game, table, turned);
    if (remark) remarks.say(remark);
  });
  const position = positionOf(game);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a remark goes with its position, and is drawn one way
  useEffect(() => {
    if (warning) speak(warning);
  }, [warning, position, turned]);
  return null;
}
