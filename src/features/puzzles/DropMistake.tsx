import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../puzzles/index.ts';
import { IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { Puzzles } from './model/puzzles.ts';

interface Props {
  readonly puzzle: Puzzle;
  readonly puzzles: Puzzles;
  readonly onDropped: () => void;
}

export function DropMistake({ puzzle, puzzles, onDropped }: Props) {
  function drop() {
    puzzles.dropMistake(puzzle);
    const undo = { label: t`Undo`, run: () => puzzles.bringBackMistake(puzzle) };
    notices.show({
      key: 'dropped',
      lasts: 'moment',
      actions: [undo],
      text: t`Removed.`,
    });
    onDropped();
  }
  return <IconButton icon={icons.remove} label={t`Remove this mistake`} onClick={drop} />;
}
