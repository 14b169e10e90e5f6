import './puzzles.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Action } from '../../play/notices.ts';
import { puzzleSetup } from '../../puzzles/index.ts';
import { isWon } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { PlayableBoard } from '../../ui/board/PlayableBoard.tsx';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { IconButton } from '../../ui/kit/buttons.tsx';
import { Confetti } from '../../ui/kit/Confetti.tsx';
import * as icons from '../../ui/kit/moreIcons.ts';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { hasCommandKey, latinKey, useKeys } from '../../ui/kit/useKeys.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { BarControls } from '../../ui/page/BarControls.tsx';
import { PageBar } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { analyse } from '../analysis/opening.ts';
import { GiveUpDialog } from './GiveUpDialog.tsx';
import type { Frame } from './heading.ts';
import type { Attempt } from './model/attempt.ts';
import type { Puzzles } from './model/puzzles.ts';
import { ratingOf } from './model/rating.ts';
import { type PuzzleTool, PuzzleToolbar } from './PuzzleToolbar.tsx';
import { SharePuzzle } from './SharePuzzle.tsx';
import { useSolving } from './useSolving.ts';

interface Props {
  readonly attempt: Attempt;
  readonly puzzles: Puzzles;
  readonly frame: Frame;
  readonly onNext: () => void;
}

const LETTER_TOOLS: Record<string, PuzzleTool | undefined> = { U: 'undo', H: 'hint', S: 'shuffle' };

export function PuzzleTable({ attempt, puzzles, frame, onNext }: Props) {
  const services = useServices();
  const solving = useSolving(attempt, puzzles, frame);
  const { snapshot, position, remarks, remark } = solving;
  const [dialog, setDialog] = useState<'share' | 'hint' | 'next'>();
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
  const tools = (['undo', 'shuffle', 'hint', 'next'] as const).filter((tool) => tool !== 'shuffle' || mayShuffle);

  function use(tool: PuzzleTool) {
    close();
    if (tool !== 'next') return solving[tool]();
    if (attempt.isOpen) puzzles.record(attempt.id, { type: 'skipped' });
    if (isAtStake && attempt.source === 'rated') {
      const rating = number(ratingOf(puzzles.get().tries));
      services.notices.show({ key: 'skipped', lasts: 'moment', text: t`Skipped. Your rating is now ${rating}.` });
    }
    onNext();
  }

  function pick(tool: PuzzleTool | undefined): boolean {
    if (!tool || !canAct[tool]) return false;
    if (isAtStake && (tool === 'hint' || tool === 'next')) setDialog(tool);
    else use(tool);
    return true;
  }

  useKeys((event) => hasCommandKey(event) && !event.shiftKey && latinKey(event) === 'Z' && pick('undo'));

  function actions(): Action[] {
    if (isRefuted) return [{ label: t`Take back`, run: solving.undo }];
    if (snapshot.matches('failed')) return [{ label: t`Try again`, run: solving.retry }];
    return isOver ? [{ label: t`Analyse`, run: () => analyse(puzzleSetup(attempt.puzzle), services) }] : [];
  }

  return (
    <div className="screen table-screen with-controls puzzle">
      <PageBar title={frame.title} subtitle={frame.subtitle}>
        <BarControls>
          <a className="button small" href={href('training')}>
            {t`Training`}
          </a>
          <IconButton icon={icons.share} label={t`Share`} aria-haspopup="dialog" onClick={() => setDialog('share')} />
        </BarControls>
      </PageBar>
      <main className="table">
        <PlayableBoard
          position={position}
          marks={remarks.current?.marks ?? remark.marks}
          overlay={isWon(position) ? <Confetti /> : remark.overlay}
          scene={isWon(position) ? undefined : 'puzzling'}
          remarks={remarks}
          onMove={solving.play}
          onLetter={(letter) => pick(LETTER_TOOLS[letter])}
        />
        <StatusLine {...(remarks.current ?? remark)} actions={actions()} isPlain={isOver} />
        <PuzzleToolbar
          tools={tools.map((tool) => [tool, canAct[tool]])}
          urged={isOver ? 'next' : snapshot.context.hint === 'shuffle' ? 'shuffle' : undefined}
          isOver={isOver}
          onUse={pick}
        />
        <Announcer {...remarks.announcement} />
      </main>
      {dialog === 'share' && <SharePuzzle puzzle={attempt.puzzle} onClose={close} />}
      {dialog && dialog !== 'share' && (
        <GiveUpDialog
          tool={dialog}
          isRated={attempt.source === 'rated'}
          onConfirm={() => use(dialog)}
          onClose={close}
        />
      )}
    </div>
  );
}
