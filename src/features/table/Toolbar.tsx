import '../../ui/board/toolbar.css';
import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { decide, type Game, lastEvent } from '../../game/index.ts';
import { isOver } from '../../rules/index.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { keepFitted } from '../../ui/kit/fitting.ts';
import * as icons from '../../ui/kit/icons.ts';

export type Tool = 'undo' | 'redo' | 'shuffle' | 'hint' | 'newGame';

const TOOLS = [
  ['undo', icons.undo],
  ['redo', icons.redo],
  ['shuffle', icons.shuffle],
  ['hint', icons.hint],
  ['newGame', icons.newGame],
] as const;

/** Nobody has read the new cards this soon, so a second press of Shuffle is the end of a double tap. */
const SECOND_SHUFFLE_MS = 600;

interface Props {
  readonly game: Game;
  readonly phase: TablePhase;
  readonly hintSaysShuffle: boolean;
  readonly onUse: (tool: Tool) => void;
}

/** No button is ever `disabled`: each keeps the focus, and says why when it cannot act. */
export function Toolbar({ game, phase, hintSaysShuffle, onUse }: Props) {
  const urged = (hintSaysShuffle || phase === 'stuck') && 'shuffle';
  const names = {
    undo: t`Undo`,
    redo: t`Redo`,
    shuffle: t`Shuffle`,
    hint: t`Hint`,
    newGame: t({ message: 'New game', context: 'narrow button' }),
  };
  const shuffledAt = useRef(Number.NEGATIVE_INFINITY);
  function press(tool: Tool, time: number) {
    const isRepeat = lastEvent(game).type === 'shuffled' && time - shuffledAt.current < SECOND_SHUFFLE_MS;
    if (tool === 'shuffle' && isRepeat) return;
    if (tool === 'shuffle') shuffledAt.current = time;
    onUse(tool);
  }
  const isIdle = (tool: Tool) => {
    if (tool === 'hint') return isOver(phase);
    return tool !== 'newGame' && !decide(game, { type: tool }).ok;
  };
  return (
    <nav ref={keepFitted} className="toolbar" aria-label={t`Game controls`}>
      {TOOLS.map(([tool, icon]) => (
        <button
          key={tool}
          type="button"
          className={tool === urged ? 'tool urged' : 'tool'}
          data-idle={isIdle(tool) || undefined}
          aria-disabled={(isIdle(tool) && (tool === 'undo' || tool === 'redo')) || undefined}
          onClick={({ timeStamp }) => press(tool, timeStamp)}
        >
          <Icon svg={icon} />
          <span>{names[tool]}</span>
        </button>
      ))}
    </nav>
  );
}
