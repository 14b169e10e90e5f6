import type { ReactNode } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import type { Game } from '../../game/index.ts';
import { observable } from '../../library/observable.ts';
import type { Remark, Remarks } from '../../ui/board/useRemarks.ts';
import type { Status } from '../../ui/kit/StatusLine.tsx';
import type { Place } from '../../ui/navigation/addresses.ts';

// The places that the table keeps for other features. `src/app` fills them, and the game plays without them.

export type DialogName = 'menu' | 'newGame' | 'share' | 'continue' | 'keys' | 'earlyShuffle' | 'resign' | 'install';

export const tableDialog = observable<DialogName | null>(null);

/** What the coach has to say, worded for the way that the board is turned. */
export const tableAdvice = observable<((turned: boolean) => Remark & { saysShuffle?: boolean }) | undefined>(undefined);

export interface StatusSlotProps {
  readonly game: Game;
  readonly phase: TablePhase;
  readonly status: Status;
  /** Someone has something to say, which nothing may push aside. */
  readonly isRemark: boolean;
  readonly onShare: () => void;
  readonly announce: (text: string) => void;
}

export interface TableSlots {
  readonly placeIcons: Record<Place, string>;
  ask(request: 'HINT' | 'FINISH'): void;
  /** What a newcomer is told of this board, in the game that teaches the rules. */
  guide(game: Game, turned: boolean): Remark | undefined;
  /** These stand above the board. */
  aids(props: { game: Game; remarks: Remarks }): ReactNode;
  status(props: StatusSlotProps): ReactNode;
  dialog(props: {
    name: DialogName;
    game: Game;
    onOpen(name: DialogName): void;
    onClose(): void;
    onListMoves(): void;
  }): ReactNode;
}
