import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../puzzles/index.ts';
import { IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { Puzzles } from './model/puzzles.ts';

const KEY = 'dropped-mistake';

interface Props {
  readonly puzzle: Puzzle;
  readonly puzzles: Puzzles;
  readonly onDropped: () => void;
}

export function DropMistake({ puzzle, puzzles, onDropped }: Props) {
  function undo() {
    puzzles.bringBackMistake(puzzle);
    notices.dismiss(KEY);
  }
  function drop() {
    puzzles.dropMistake(puzzle);
    const actions = [{ label: t`Undo`, run: undo }];
    notices.show({ key: KEY, lasts: 'moment', text: t`That mistake will not come back.`, actions });
    onDropped();
  }
  return <IconButton icon={icons.remove} label={t`Remove this mistake`} onClick={drop} />;
}
