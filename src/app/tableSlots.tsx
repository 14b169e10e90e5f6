import { type Importers, importCopied } from '../features/backup/importing.ts';
import { ContinueDialog } from '../features/devices/ContinueDialog.tsx';
import { KeysDialog } from '../features/help/KeysDialog.tsx';
import { Meter } from '../features/hints/Meter.tsx';
import type { CoachActor } from '../features/hints/model/coachMachine.ts';
import { askCoach } from '../features/hints/startHints.ts';
import { Warnings } from '../features/hints/Warnings.tsx';
import { InstallDialog } from '../features/install/InstallDialog.tsx';
import { guide } from '../features/lesson/guide.ts';
import { MenuDialog } from '../features/menu/MenuDialog.tsx';
import { NewGameDialog } from '../features/newGame/NewGameDialog.tsx';
import type { Reviews } from '../features/review/model/reviews.ts';
import { ShareDialog } from '../features/sharing/ShareDialog.tsx';
import { EarlyShuffleDialog } from '../features/table/EarlyShuffleDialog.tsx';
import { ResignDialog } from '../features/table/ResignDialog.tsx';
import type { TableSlots } from '../features/table/slots.ts';
import { attemptResult } from '../game/index.ts';
import { settings } from '../platform/settings.ts';

import { PLACE_ICONS } from '../ui/page/placeIcons.ts';

import { TableStatusLine } from './TableStatusLine.tsx';

interface Options {
  readonly stores: Importers;
  readonly coach: CoachActor;
  readonly reviews: Reviews;
}

/** What the other features put on the table. */
export const tableSlots = ({ stores, coach, reviews }: Options): TableSlots => ({
  placeIcons: PLACE_ICONS,

  ask: (type) => askCoach(stores, coach, type),

  guide: (game, turned) => guide(stores, game, turned),

  aids({ game, remarks }) {
    const { meter, warnCostly } = settings.get();
    return (
      <>
        {meter && <Meter key={game.id} game={game} coach={coach} />}
        {warnCostly && <Warnings key={`warnings ${game.id}`} game={game} coach={coach} remarks={remarks} />}
      </>
    );
  },

  status: (props) => <TableStatusLine {...props} reviews={reviews} />,

  dialog({ name, game, onOpen, onClose, onListMoves }) {
    const onAutoplay = () => askCoach(stores, coach, 'AUTOPLAY');
    return {
      menu: <MenuDialog {...{ game, onOpen, onClose, onListMoves, onAutoplay }} onPaste={() => importCopied(stores)} />,
      newGame: <NewGameDialog game={game} onClose={onClose} />,
      share: <ShareDialog game={game} result={attemptResult(game)} onClose={onClose} />,
      continue: <ContinueDialog game={game} onClose={onClose} />,
      keys: <KeysDialog onClose={onClose} />,
      earlyShuffle: <EarlyShuffleDialog game={game} onClose={onClose} />,
      resign: <ResignDialog onClose={onClose} />,
      install: <InstallDialog stores={stores} onClose={onClose} />,
    }[name];
  },
});
