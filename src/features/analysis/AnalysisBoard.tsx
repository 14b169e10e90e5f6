import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import {
  type Command,
  commandFor,
  currentNode,
  type Game,
  NO_TIME,
  perform,
  redoTarget,
  undoTarget,
} from '../../game/index.ts';
import { recordHelp } from '../../play/help.ts';
import {
  isOver,
  isWon,
  isWrong,
  type Option,
  type Position,
  phaseOf,
  type Step,
  sameStep,
  shufflesLeft,
} from '../../rules/index.ts';
import { backupEntry, setupFrom } from '../../share/index.ts';
import { refusalText } from '../../text/refusals.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { cellsOf, type Mark, type Marks } from '../../ui/board/marks.ts';
import { PlayArea } from '../../ui/board/PlayArea.tsx';
import { placed, type Remark, useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button, IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { redo, undo } from '../../ui/kit/icons.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { PageBar } from '../../ui/page/Page.tsx';
import { writeNotes } from './notes.ts';
import { editPosition } from './opening.ts';
import { PossibleMoves } from './PossibleMoves.tsx';
import { SharePosition } from './SharePosition.tsx';
import { useAnalysis } from './useAnalysis.ts';
import { optionText, positionText } from './verdictText.ts';

/** A tick on each card that has a good move, and a cross on each that has only worse ones. */
function verdictMarks(position: Position, options: readonly Option[]): Marks {
  const marks = new Map<number, Mark>();
  for (const option of [...options].sort((a, b) => Number(isWrong(b)) - Number(isWrong(a)))) {
    if (option.step === 'shuffle' || (option.answer.chance === 0 && !isWrong(option))) continue;
    const mark: Mark = isWrong(option)
      ? { kind: 'wait', badge: '×', note: t`should wait` }
      : { kind: 'hint', badge: '✓' };
    marks.set(cellsOf(position, option.step)[0], mark);
  }
  return marks;
}

function shufflesText(position: Position): string {
  const shuffles = shufflesLeft(position);
  return Number.isFinite(shuffles)
    ? plural(shuffles, { 0: 'No shuffle left', one: '# shuffle left', other: '# shuffles left' })
    : t`Unlimited shuffles`;
}

/** A position with every step's verdict. The lines that are tried on it make a game that is never stored. */
export function AnalysisBoard({ start, fragment }: { start: Game; fragment: string }) {
  const [table, library] = [useTable(), useLibrary()];
  const [game, setGame] = useState(start);
  const [chosen, setChosen] = useState<Step>();
  const [isSharing, setSharing] = useState(false);
  const { position, step: lastStep } = currentNode(game);
  const { answer, options, isSearching, hasFailed, retry } = useAnalysis(position);
  const turned = useTurned();
  const remarks = useRemarks(position);

  function run(command: Command) {
    const next = perform(game, command, NO_TIME);
    if (!next.ok) return remarks.say({ text: refusalText(next.error, turned), tone: 'warning' });
    setChosen(undefined);
    setGame(next.value);
    writeNotes({ tried: { from: fragment, game: backupEntry(next.value, 0) } });
  }

  function choose(step: Step) {
    remarks.say(null);
    setChosen(chosen && sameStep(chosen, step) ? undefined : step);
  }

  function playFromHere() {
    table.practise(setupFrom(position), []);
    void recordHelp({ table, library }, table.current(), 'hint');
    const text = t`This is a practice game, so it does not count. Your last game is kept.`;
    notices.show({ key: 'practice', lasts: 'moment', text });
    go(href('table'));
  }

  function remarkOnChosen(step: Step): Remark {
    const option = options.find((one) => sameStep(one.step, step));
    const actions = [{ label: t`Try it`, run: () => run(commandFor(step)) }];
    if (!option) return { text: t`Searching…`, actions };
    const words = placed(turned, (isTurned) => optionText(position, option, isSearching, isTurned));
    const why = isWrong(option) && option.reason;
    const drawn = drawing(position, why ? { way: why.first, wrong: step } : { way: [step] }, turned);
    return { ...words, ...drawn, tone: why ? 'warning' : 'hint', actions };
  }

  function remarkOnPosition(): Remark {
    if (hasFailed) {
      return { text: t`The coach could not run.`, tone: 'warning', actions: [{ label: t`Try again`, run: retry }] };
    }
    const luck = lastStep === 'shuffle' ? `${t`This is one possible shuffle.`} ` : '';
    // With no win in sight the words name no move, so there is none to try.
    const [best] = answer && answer.chance > 0 ? answer.line : [];
    return {
      ...placed(turned, (isTurned) => luck + positionText(position, answer, isSearching, isTurned)),
      marks: verdictMarks(position, options),
      tone: answer?.verdict === 'win' || isWon(position) ? 'good' : undefined,
      actions: best ? [{ label: best === 'shuffle' ? t`Shuffle` : t`Try it`, run: () => run(commandFor(best)) }] : [],
    };
  }

  const remark = chosen ? remarkOnChosen(chosen) : remarkOnPosition();
  const commands = {
    undo: () => run({ type: 'undo' }),
    redo: () => run({ type: 'redo' }),
    shuffle: () => run({ type: 'shuffle' }),
  };

  return (
    <div className="screen table-screen with-controls">
      <PageBar title={t`Analysis`} subtitle={shufflesText(position)}>
        <IconButton icon={icons.edit} label={t`Edit`} onClick={() => editPosition(position)} />
        <IconButton icon={icons.share} label={t`Share`} aria-haspopup="dialog" onClick={() => setSharing(true)} />
      </PageBar>
      <main className="analysis">
        <div className="table" data-once>
          <PlayArea
            position={position}
            remarks={remarks}
            remark={remark}
            commands={commands}
            onMove={(move) => run(commandFor(move))}
          />
        </div>
        <div className="analysis-panel" aria-busy={isSearching}>
          <PossibleMoves position={position} options={options} chosen={chosen} turned={turned} onChoose={choose} />
          <div className="analysis-controls row">
            <IconButton
              icon={icons.first}
              label={t`First step`}
              aria-disabled={lastStep === null}
              onClick={() => run({ type: 'restart' })}
            />
            <IconButton icon={undo} label={t`Undo`} aria-disabled={undoTarget(game) === null} onClick={commands.undo} />
            <IconButton icon={redo} label={t`Redo`} aria-disabled={redoTarget(game) === null} onClick={commands.redo} />
            {!isOver(phaseOf(position)) && (
              <Button label={t`Play from here`} isSmall isPrimary onClick={playFromHere} />
            )}
          </div>
        </div>
      </main>
      {isSharing && <SharePosition position={position} onClose={() => setSharing(false)} />}
    </div>
  );
}
