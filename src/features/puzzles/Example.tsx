import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { endOf } from '../../rules/index.ts';
import { Board } from '../../ui/board/Board.tsx';
import { drawing } from '../../ui/board/drawing.tsx';
import { marksOf } from '../../ui/board/marks.ts';
import { Tool, Toolbar } from '../../ui/board/Toolbar.tsx';
import { useBoardView } from '../../ui/board/view.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { PageBar } from '../../ui/page/Page.tsx';
import { FoldedTable } from './FoldedTable.tsx';
import { exampleTexts, lessonText } from './lessonText.ts';
import { exampleOf } from './model/examples.ts';
import type { LessonName } from './model/lessons.ts';

const TRAP_STAGE = 1;
const MOVE_MS = 900;

/** A lesson's worked example, which the player steps through. */
export function Example({ lesson, onDone }: { lesson: LessonName; onDone: () => void }) {
  const { start, stages } = useMemo(() => exampleOf(lesson), [lesson]);
  const [{ stage, played }, setState] = useState({ stage: 0, played: 0 });
  const moves = useMemo(() => stages[stage].slice(0, played), [stages, stage, played]);
  const position = useMemo(() => endOf(start, moves), [start, moves]);
  // The trap and the right way both begin at the start. Each later stage goes on from the one before.
  const setStage = (next: number) =>
    setState({ stage: next, played: next > TRAP_STAGE + 1 ? stages[next - 1].length + 1 : 1 });
  useEffect(() => {
    if (played >= stages[stage].length) return;
    const timer = setTimeout(setState, MOVE_MS, { stage, played: played + 1 });
    return () => clearTimeout(timer);
  }, [stages, stage, played]);
  const view = useBoardView(position);
  const text = exampleTexts(lesson)[stage];
  const [isTrap, isLast] = [stage === TRAP_STAGE, stage === stages.length - 1];

  // The arrow is that of the trap while it tempts, and after that of the move that was played last. Only the trap is to blame.
  const before = endOf(start, moves.slice(0, -1));
  const move = moves.at(-1) ?? stages[TRAP_STAGE][0];
  const { overlay } = drawing(
    before,
    !isTrap ? { way: [move] } : moves.length === 1 ? { wrong: move } : {},
    view.turned,
  );
  const marks = marksOf(isTrap ? 'wait' : 'hint', [position.cells.indexOf((isTrap ? moves[0] : move).card)]);

  return (
    <div className="screen table-screen with-controls puzzle">
      <PageBar title={t`Example`} subtitle={lessonText(lesson).title}>
        {[]}
      </PageBar>
      <FoldedTable start={start}>
        <Board {...view} position={position} {...(!isLast && { marks, overlay, scene: 'puzzling' })} />
        <StatusLine text={text} tone={isTrap ? 'warning' : isLast ? 'good' : undefined} />
        <Toolbar label={t`Puzzle controls`}>
          <Tool
            icon={icons.undo}
            label={t`Undo`}
            isDisabled={stage === 0}
            onPress={() => setStage(Math.max(0, stage - 1))}
          />
          <Tool
            icon={icons.next}
            label={isLast ? t`Your turn` : t`Next`}
            isUrged
            onPress={() => (isLast ? onDone() : setStage(stage + 1))}
          />
        </Toolbar>
        <Announcer text={text} serial={stage} />
      </FoldedTable>
    </div>
  );
}
