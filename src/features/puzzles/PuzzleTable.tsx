import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { puzzleSetup, puzzleStart } from '../../puzzles/index.ts';
import { isWon } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { PlayArea } from '../../ui/board/PlayArea.tsx';
import { Tool, Toolbar } from '../../ui/board/Toolbar.tsx';
import { useLibrary, useTable } from '../../ui/context.ts';
import { type Action, IconButton } from '../../ui/kit/buttons.tsx';
import { Confetti } from '../../ui/kit/Confetti.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { takeHelp } from '../../ui/library/helpQuestion.tsx';
import { notices } from '../../ui/notices/notices.ts';
import { PageBar } from '../../ui/page/Page.tsx';
import { dealFinder } from '../analysis/model/help.ts';
import { analyse } from '../analysis/opening.ts';
import { KeysDialog } from '../help/KeysDialog.tsx';
import { DropMistake } from './DropMistake.tsx';
import { FoldedTable } from './FoldedTable.tsx';
import { GiveUpDialog } from './GiveUpDialog.tsx';
import type { PuzzleHeading } from './heading.ts';
import type { Attempt } from './model/attempt.ts';
import type { Puzzles } from './model/puzzles.ts';
import { ratingOf } from './model/rating.ts';
import { RulesDialog } from './RulesDialog.tsx';
import { SharePuzzle } from './SharePuzzle.tsx';
import { useSolving } from './useSolving.ts';

interface Props {
  readonly attempt: Attempt;
  readonly puzzles: Puzzles;
  readonly heading: PuzzleHeading;
  readonly onNext: () => void;
}

type PuzzleTool = 'undo' | 'shuffle' | 'hint' | 'next';

export function PuzzleTable({ attempt, puzzles, heading, onNext }: Props) {
  const [table, library] = [useTable(), useLibrary()];
  const solving = useSolving(attempt, puzzles, heading);
  const { snapshot, position, remarks, remark } = solving;
  const [dialog, setDialog] = useState<'share' | 'rules' | 'keys' | 'hint' | 'next'>();
  const close = () => setDialog(undefined);
  const [isRefuted, isOver] = [snapshot.matches('refuted'), snapshot.hasTag('solved') || snapshot.matches('unfit')];
  const isAtStake = !isOver && !attempt.firstTry && (attempt.source === 'rated' || attempt.source === 'mistake');
  const canAct = {
    undo: snapshot.can({ type: 'UNDO' }),
    shuffle: solving.canShuffle,
    hint: snapshot.can({ type: 'HINT' }),
    next: true,
  };
  const mayShuffle = attempt.puzzle.rules.early === 'yes' && attempt.puzzle.rules.shuffles !== 0;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOver) next.current?.focus({ preventScroll: true });
  }, [isOver]);

  /** A hint at a mistake of the player's is one at the deal that it was made in. */
  async function hintAtOwnDeal() {
    const setup = await (await dealFinder({ table, library }))(puzzleStart(attempt.puzzle));
    if (!setup || (await takeHelp({ table, library }, setup, 'hint'))) solving.hint();
  }

  function apply(tool: PuzzleTool) {
    close();
    if (tool === 'hint' && attempt.source === 'mistake') return void hintAtOwnDeal();
    if (tool !== 'next') return solving[tool]();
    if (attempt.isOpen) puzzles.record(attempt.id, { type: 'skipped' });
    if (isAtStake && attempt.source === 'rated') {
      const rating = number(ratingOf(puzzles.get().tries));
      notices.show({ key: 'skipped', lasts: 'moment', text: t`Skipped. Your rating is now ${rating}.` });
    }
    onNext();
  }

  const press = (tool: PuzzleTool) => () => {
    if (!canAct[tool]) return;
    if (isAtStake && (tool === 'hint' || tool === 'next')) setDialog(tool);
    else apply(tool);
  };
  const commands = {
    undo: press('undo'),
    shuffle: press('shuffle'),
    hint: press('hint'),
    listKeys: () => setDialog('keys'),
  };

  function actions(): Action[] {
    if (isRefuted) return [{ label: t`Try again`, run: solving.undo }];
    if (snapshot.matches('failed')) return [{ label: t`Try again`, run: solving.retry }];
    return isOver ? [{ label: t`Analyse`, run: () => analyse(puzzleSetup(attempt.puzzle)) }] : [];
  }

  return (
    <div className="screen table-screen with-controls puzzle">
      <PageBar title={heading.title} subtitle={heading.subtitle}>
        {attempt.source === 'mistake' && <DropMistake puzzle={attempt.puzzle} puzzles={puzzles} onDropped={onNext} />}
        <IconButton icon={icons.share} label={t`Share`} aria-haspopup="dialog" onClick={() => setDialog('share')} />
      </PageBar>
      <FoldedTable start={snapshot.context.goal.start}>
        <PlayArea
          position={position}
          remarks={remarks}
          remark={{ ...remark, actions: actions(), isPlain: isOver, ...(isWon(position) && { overlay: <Confetti /> }) }}
          scene={isWon(position) ? undefined : 'puzzling'}
          commands={commands}
          onMove={solving.play}
        >
          <Toolbar label={t`Puzzle controls`}>
            <Tool icon={icons.undo} label={t`Undo`} isDisabled={!canAct.undo} onPress={commands.undo} />
            {mayShuffle && (
              <Tool
                icon={icons.shuffle}
                label={t`Shuffle`}
                isDisabled={!canAct.shuffle}
                isUrged={!isOver && snapshot.context.hint === 'shuffle'}
                onPress={commands.shuffle}
              />
            )}
            <Tool icon={icons.hint} label={t`Hint`} isDisabled={!canAct.hint} onPress={commands.hint} />
            <Tool icon={icons.help} label={t`Rules`} onPress={() => setDialog('rules')} />
            <Tool
              ref={next}
              icon={icons.next}
              label={isOver ? t`Next` : t`Skip`}
              isUrged={isOver}
              onPress={press('next')}
            />
          </Toolbar>
        </PlayArea>
      </FoldedTable>
      {dialog === 'share' && <SharePuzzle puzzle={attempt.puzzle} onClose={close} />}
      {dialog === 'rules' && <RulesDialog rules={attempt.puzzle.rules} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {(dialog === 'hint' || dialog === 'next') && (
        <GiveUpDialog
          tool={dialog}
          isRated={attempt.source === 'rated'}
          onConfirm={() => apply(dialog)}
          onClose={close}
        />
      )}
    </div>
  );
}
