import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { decide, type Game, lastEvent } from '../../game/index.ts';
import { isOver } from '../../rules/index.ts';
import { Tool, Toolbar } from '../../ui/board/Toolbar.tsx';
import * as icons from '../../ui/kit/icons.ts';

/** Nobody has read the new cards this soon, so a second press of Shuffle is the end of a double tap. */
const SECOND_SHUFFLE_MS = 600;

interface Props {
  readonly game: Game;
  readonly phase: TablePhase;
  readonly hintSaysShuffle: boolean;
  readonly commands: Record<'undo' | 'redo' | 'shuffle' | 'hint' | 'newGame', () => void>;
}

export function TableToolbar({ game, phase, hintSaysShuffle, commands }: Props) {
  const shuffledAt = useRef(Number.NEGATIVE_INFINITY);
  const cannot = (type: 'undo' | 'redo' | 'shuffle') => !decide(game, { type }).ok;

  function shuffle({ timeStamp }: { timeStamp: number }) {
    if (lastEvent(game).type === 'shuffled' && timeStamp - shuffledAt.current < SECOND_SHUFFLE_MS) return;
    shuffledAt.current = timeStamp;
    commands.shuffle();
  }

  return (
    <Toolbar label={t`Game controls`}>
      <Tool icon={icons.undo} label={t`Undo`} isDisabled={cannot('undo')} onPress={commands.undo} />
      <Tool icon={icons.redo} label={t`Redo`} isDisabled={cannot('redo')} onPress={commands.redo} />
      <Tool
        icon={icons.shuffle}
        label={t`Shuffle`}
        isIdle={cannot('shuffle')}
        isUrged={hintSaysShuffle || phase === 'stuck'}
        onPress={shuffle}
      />
      <Tool icon={icons.hint} label={t`Hint`} isIdle={isOver(phase)} onPress={commands.hint} />
      <Tool
        icon={icons.newGame}
        label={t({ message: 'New game', context: 'narrow button' })}
        onPress={commands.newGame}
      />
    </Toolbar>
  );
}
