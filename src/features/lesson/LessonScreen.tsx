import './lesson.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { settings } from '../../platform/settings.ts';
import { randomDeal } from '../../play/dealing.ts';
import {
  gapCells,
  legalMoves,
  type Move,
  movesInto,
  type Position,
  PRESETS,
  playStep,
  rankOf,
  type Step,
  TWO,
} from '../../rules/index.ts';
import { cellsOf, marksOf } from '../../ui/board/marks.ts';
import { PlayArea } from '../../ui/board/PlayArea.tsx';
import { useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useTable } from '../../ui/context.ts';
import { type Action, Actions } from '../../ui/kit/buttons.tsx';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { PageBar } from '../../ui/page/Page.tsx';
import { LESSON_DEAL, LESSON_POSITION } from './model/lessonBoard.ts';

const STAGES = ['fill', 'dead', 'two', 'run', 'shuffle', 'done'] as const;
type Stage = (typeof STAGES)[number];

const isTwo = ({ card }: Move) => rankOf(card) === TWO;

function instructionFor(stage: Stage, turned: boolean): string {
  switch (stage) {
    case 'fill':
      return turned
        ? t`A gap takes the next card in the suit. The gap below 7♠ takes 8♠: tap it.`
        : t`A gap takes the next card in the suit. The gap after 7♠ takes 8♠: tap it.`;
    case 'dead':
      return turned
        ? t`These gaps are dead: nothing goes below a King or another gap.`
        : t`These gaps are dead: nothing goes after a King or another gap.`;
    case 'two':
      return turned
        ? t`A gap at the top of a column takes any 2. Tap it, then choose one.`
        : t`A gap at the start of a row takes any 2. Tap it, then choose one.`;
    case 'run':
      return turned
        ? t`Your 2 starts a run. Add its 3. You win when all four columns run from 2 to King.`
        : t`Your 2 starts a run. Add its 3. You win when all four rows run from 2 to King.`;
    case 'shuffle':
      return t`Every gap is dead, so shuffle. Your run stays, and the other cards are dealt again.`;
    case 'done':
      return t`That is the whole game. Undo is always free, and Hint asks the coach. Mini is a short game to start with.`;
  }
}

function pointedAt(stage: Stage, position: Position) {
  if (stage === 'dead') return gapCells(position).filter((gap) => movesInto(position, gap).length === 0);
  if (stage === 'two') return [0];
  if (stage === 'done') return [];
  return legalMoves(position).flatMap((move) => (isTwo(move) ? [] : cellsOf(position, move)));
}

/** The lesson plays positions, not a game, so it has no events to store and never reaches history or statistics. */
export default function LessonScreen() {
  const [{ stage, position }, setState] = useState({ stage: 'fill' as Stage, position: LESSON_POSITION });
  const table = useTable();
  const turned = useTurned();
  const remarks = useRemarks(position);
  const instruction = instructionFor(stage, turned);
  const [step, steps] = [STAGES.indexOf(stage) + 1, STAGES.length];

  function advance(from: Stage, step?: Step) {
    remarks.say(null);
    if (from === 'shuffle') settings.replace({ ...settings.get(), lessonDone: true });
    setState({
      stage: STAGES[STAGES.indexOf(from) + 1],
      position: step ? playStep(position, step, LESSON_DEAL) : position,
    });
  }

  function onMove(move: Move) {
    if (stage === 'fill' && isTwo(move))
      remarks.say({ text: t`That is a legal move, but first tap 8♠.`, tone: 'warning' });
    else if (stage === 'done') setState({ stage, position: playStep(position, move, LESSON_DEAL) });
    else advance(stage === 'dead' ? 'two' : stage, move);
  }

  function playMini() {
    table.open({ deal: randomDeal(), rules: PRESETS.mini });
    go(href('table'));
  }

  const buttons: Partial<Record<Stage, Action[]>> = {
    dead: [{ label: t`Next`, run: () => advance(stage) }],
    shuffle: [{ label: t`Shuffle`, run: () => advance(stage, 'shuffle') }],
    done: [
      { label: t`Try Mini`, run: playMini },
      { label: t({ message: 'Play', context: 'start a game' }), run: () => go(href('table')) },
    ],
  };
  return (
    <div className="screen table-screen">
      <PageBar subtitle={t`${step} of ${steps}`} />
      <main className="table">
        <PlayArea
          position={position}
          remarks={remarks}
          remark={{ text: instruction, marks: marksOf('hint', pointedAt(stage, position)) }}
          scene={stage === 'shuffle' ? 'stuck' : undefined}
          commands={{ shuffle: stage === 'shuffle' ? () => advance(stage, 'shuffle') : undefined }}
          onMove={onMove}
          status={
            <div className="lesson-card">
              <p>
                <WithCards text={instruction} />
              </p>
              <Actions key={stage} actions={buttons[stage]} />
              {remarks.current && <StatusLine {...remarks.current} />}
            </div>
          }
        />
      </main>
    </div>
  );
}
