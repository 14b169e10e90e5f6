import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useEffect, useMemo, useState } from 'react';
import { isVisible } from '../../platform/device.ts';
import { endOf, legalSteps, type Move, movesIn, playMove } from '../../rules/index.ts';
import { sentences } from '../../text/format.ts';
import { moveText } from '../../ui/board/labels.ts';
import { useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useEvaluator, useObserved } from '../../ui/context.ts';
import type { Attempt } from './model/attempt.ts';
import { puzzleMachine } from './model/puzzleMachine.ts';
import type { Puzzles } from './model/puzzles.ts';
import { type PuzzleWords, puzzleRemark } from './puzzleRemark.ts';

/** Runs one attempt: what the board shows, what is said of it, and what the player can do. */
export function useSolving(attempt: Attempt, puzzles: Puzzles, source: PuzzleWords) {
  const evaluator = useEvaluator();
  const [snapshot, send] = useMachine(puzzleMachine, {
    input: {
      evaluator,
      puzzle: attempt.puzzle,
      played: attempt.steps,
      record: (fact) => puzzles.record(attempt.id, fact),
    },
  });
  // A hidden tab catches up when it is shown, so that it neither judges nor sounds for another.
  const isShown = useObserved(isVisible);
  useEffect(() => {
    if (isShown) send({ type: 'FOLLOW', played: attempt.steps });
  }, [isShown, attempt.steps, send]);

  const { goal, steps } = snapshot.context;
  const position = useMemo(() => endOf(goal.start, movesIn(steps)), [goal, steps]);
  const turned = useTurned();
  const remarks = useRemarks(position);
  const remark = puzzleRemark(snapshot, source, turned);

  // A screen reader hears each move together with its verdict, so that neither cuts the other short.
  const [change, setChange] = useState('');
  const speech = remark.tone === 'quiet' ? '' : sentences(change, remark.speech ?? remark.text);

  function act(event: Parameters<typeof send>[0], said = '') {
    if (!snapshot.can(event)) return;
    remarks.say(null);
    setChange(said);
    send(event);
  }

  function play(move: Move) {
    // The reason stays on show beside its button. A screen reader hears why nothing moved.
    if (snapshot.matches('refuted')) remarks.announce(t`Take the last move back first.`);
    else act({ type: 'PLAY', step: move }, moveText(position, move, playMove(position, move), turned));
  }

  return {
    snapshot,
    position,
    // A tap on a card that cannot move must not talk over the reason either.
    remarks: snapshot.matches('refuted') ? { ...remarks, current: undefined } : remarks,
    remark: { ...remark, speech },
    canShuffle: snapshot.can({ type: 'PLAY', step: 'shuffle' }) && legalSteps(position).includes('shuffle'),
    play,
    shuffle: () => act({ type: 'PLAY', step: 'shuffle' }),
    undo: () => act({ type: 'UNDO' }, t`Taken back.`),
    hint: () => act({ type: 'HINT' }),
    retry: () => act({ type: 'RETRY' }),
  };
}
