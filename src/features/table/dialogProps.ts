import type { Game } from '../../game/index.ts';

export type DialogName = 'menu' | 'newGame' | 'share' | 'continue' | 'keys' | 'earlyShuffle' | 'install';

export interface DialogProps {
  readonly game: Game;
  readonly onOpen: (name: DialogName) => void;
  readonly onClose: () => void;
  readonly onListMoves: () => void;
}
