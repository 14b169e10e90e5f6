import './lesson.css';
import { useEffect, useState } from 'react';
import {
  gapCells,
  legalMoves,
  type Move,
  movesInto,
  type Position,
  playStep,
  rankOf,
  type Step,
  TWO,
} from '../../rules/index.ts';
import { screens } from '../../text/common.ts';
import { lesson as text } from '../../text/help.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import { PlayableBoard } from '../board/PlayableBoard.tsx';
import { useTurned } from '../board/useTurned.ts';
import { useVoice } from '../board/useVoice.ts';
import { Announcer } from '../common/Announcer.tsx';
import { PageBar } from '../common/Page.tsx';
import { StatusLine } from '../common/StatusLine.tsx';
import { WithCards } from '../common/Suit.tsx';
import { go, href } from '../routes.ts';
import { LESSON_DEAL, LESSON_POSITION } from './lessonBoard.ts';

const STAGES = ['fill', 'dead', 'two', 'run', 'shuffle', 'done'] as const;
type Stage = (typeof STAGES)[number];

const isTwo = ({ card }: Move) => rankOf(card) === TWO;

function pointedAt(stage: Stage, position: Position) {
  if (stage === 'dead') return gapCells(position).filter((gap) => movesInto(position, gap).length === 0);
  if (stage === 'two') return [0];
  if (stage === 'done') return [];
  return legalMoves(position).flatMap((move) => (isTwo(move) ? [] : cellsOf(position, move)));
}

/** The lesson plays positions, not a game, so it has no events to store and never reaches history or statistics. */
export default function LessonScreen() {
  const [{ stage, position }, setState] = useState({ stage: 'fill' as Stage, position: LESSON_POSITION });
  const turned = useTurned();
  const voice = useVoice(position);
  const wording = text[stage];
  const instruction = typeof wording === 'string' ? wording : wording(turned);
  const { announce } = voice;
  useEffect(() => announce(instruction), [announce, instruction]);

  function advance(from: Stage, step?: Step) {
    voice.say(null);
    setState({
      stage: STAGES[STAGES.indexOf(from) + 1],
      position: step ? playStep(position, step, LESSON_DEAL) : position,
    });
  }

  function onMove(move: Move) {
    if (stage === 'fill' && isTwo(move)) voice.say({ text: text.notYet, tone: 'warning' });
    else if (stage === 'done') setState({ stage, position: playStep(position, move, LESSON_DEAL) });
    else advance(stage === 'dead' ? 'two' : stage, move);
  }

  const buttons: Partial<Record<Stage, [string, () => void]>> = {
    dead: [text.next, () => advance(stage)],
    shuffle: [text.shuffleNow, () => advance(stage, 'shuffle')],
    done: [text.play, () => go(href('table'))],
  };
  const button = buttons[stage];
  return (
    <div className="screen table-screen">
      <PageBar title={screens.lesson} subtitle={text.progress(STAGES.indexOf(stage) + 1, STAGES.length)} />
      <main className="table">
        <PlayableBoard
          position={position}
          marks={marksOf('hint', pointedAt(stage, position))}
          scene={stage === 'shuffle' ? 'stuck' : undefined}
          voice={voice}
          onMove={onMove}
        />
        <div className="lesson-card">
          {voice.remark && !button ? (
            <StatusLine {...voice.remark} />
          ) : (
            <p>
              <WithCards text={instruction} />
            </p>
          )}
          {button && (
            <button type="button" className="button primary" onClick={button[1]}>
              {button[0]}
            </button>
          )}
        </div>
        <Announcer {...voice.announcement} />
      </main>
    </div>
  );
}
