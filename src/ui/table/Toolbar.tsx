import './toolbar.css';
import { t } from '@lingui/core/macro';
import type { TablePhase } from '../../../machines/game.ts';
import { decide, type Game } from '../../game/index.ts';
import { isOver } from '../../rules/index.ts';
import { Icon } from '../kit/buttons.tsx';
import * as icons from '../kit/icons.ts';

export type Tool = 'undo' | 'redo' | 'shuffle' | 'hint' | 'newGame';

const TOOLS = [
  ['undo', icons.undo],
  ['redo', icons.redo],
  ['shuffle', icons.shuffle],
  ['hint', icons.hint],
  ['newGame', icons.newGame],
] as const;

const NEXT_STEPS: Partial<Record<TablePhase, Tool>> = { stuck: 'shuffle', won: 'newGame', lost: 'newGame' };

interface Props {
  readonly game: Game;
  readonly phase: TablePhase;
  readonly hintSaysShuffle: boolean;
  readonly onUse: (tool: Tool) => void;
}

/** No button is ever `disabled`: each keeps the focus, and says why when it cannot act. */
export function Toolbar({ game, phase, hintSaysShuffle, onUse }: Props) {
  const urged = hintSaysShuffle ? 'shuffle' : NEXT_STEPS[phase];
  const names = { undo: t`Undo`, redo: t`Redo`, shuffle: t`Shuffle`, hint: t`Hint`, newGame: t`New game` };
  const isIdle = (tool: Tool) => {
    if (tool === 'hint') return isOver(phase);
    return tool !== 'newGame' && !decide(game, { type: tool }).ok;
  };
  return (
    <nav className="toolbar" aria-label={t`Game controls`}>
      {TOOLS.map(([tool, icon]) => (
        <button
          key={tool}
          type="button"
          className={tool === urged ? 'tool urged' : 'tool'}
          data-idle={isIdle(tool) || undefined}
          aria-disabled={(isIdle(tool) && (tool === 'undo' || tool === 'redo')) || undefined}
          onClick={() => onUse(tool)}
        >
          <Icon svg={icon} />
          <span>{names[tool]}</span>
        </button>
      ))}
    </nav>
  );
}
