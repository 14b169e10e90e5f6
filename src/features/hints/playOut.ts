import { t } from '@lingui/core/macro';
import { type Move, type Position, playMove } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { marksOf } from '../../ui/board/marks.ts';
import { whatIf } from '../../ui/board/useRemarks.ts';
import { notices } from '../../ui/notices/notices.ts';

const STEP_MS = 1100;
const END_MS = 3000;

/** Plays moves on the board without playing them in the game. The cards go back at the end, or on a tap or a key. */
export function playOut(of: Position, moves: readonly Move[]): void {
  const ended = new AbortController();
  const { signal } = ended;
  let timer = setTimeout(begin);

  function end() {
    clearTimeout(timer);
    ended.abort();
    whatIf.set(null);
    notices.dismiss('what-if');
  }

  function show(before: Position, [move, ...rest]: readonly Move[]) {
    const position = playMove(before, move);
    whatIf.set({ of, position, marks: marksOf('wait', [move.to]) });
    const [step, steps] = [number(moves.length - rest.length), number(moves.length)];
    notices.show({ key: 'what-if', lasts: 'moment', text: t`Only showing: ${step} of ${steps}. Tap to stop.` });
    timer = rest.length > 0 ? setTimeout(show, STEP_MS, position, rest) : setTimeout(end, END_MS);
  }

  // The press that asked for this has to be over first.
  function begin() {
    for (const type of ['click', 'keydown']) addEventListener(type, end, { signal, capture: true });
    show(of, moves);
  }
}
