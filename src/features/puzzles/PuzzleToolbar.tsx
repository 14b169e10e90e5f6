import '../../ui/board/toolbar.css';
import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { Icon } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';

export type PuzzleTool = 'undo' | 'shuffle' | 'hint' | 'next';

interface Props {
  /** Those on show, and whether each can act now. */
  readonly tools: readonly (readonly [tool: PuzzleTool, canAct: boolean])[];
  readonly urged: PuzzleTool | undefined;
  readonly isOver: boolean;
  readonly onUse: (tool: PuzzleTool) => void;
}

const ICONS = { undo: icons.undo, shuffle: icons.shuffle, hint: icons.hint, next: icons.next };

export function PuzzleToolbar({ tools, urged, isOver, onUse }: Props) {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOver) next.current?.focus({ preventScroll: true });
  }, [isOver]);
  const names = { undo: t`Undo`, shuffle: t`Shuffle`, hint: t`Hint`, next: isOver ? t`Next` : t`Skip` };
  return (
    <nav className="toolbar" aria-label={t`Puzzle controls`}>
      {tools.map(([tool, canAct]) => (
        <button
          key={tool}
          ref={tool === 'next' ? next : undefined}
          type="button"
          className={tool === urged ? 'tool urged' : 'tool'}
          data-idle={!canAct || undefined}
          aria-disabled={!canAct || undefined}
          onClick={() => canAct && onUse(tool)}
        >
          <Icon svg={ICONS[tool]} />
          <span>{names[tool]}</span>
        </button>
      ))}
    </nav>
  );
}
