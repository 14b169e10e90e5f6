import { ContinueDialog } from '../features/devices/ContinueDialog.tsx';
import { KeysDialog } from '../features/help/KeysDialog.tsx';
import { InstallDialog } from '../features/install/InstallDialog.tsx';
import { MenuDialog } from '../features/menu/MenuDialog.tsx';
import { NewGameDialog } from '../features/newGame/NewGameDialog.tsx';
import { ShareDialog } from '../features/sharing/ShareDialog.tsx';
import type { DialogName, DialogProps } from '../features/table/dialogProps.ts';
import { EarlyShuffleDialog } from '../features/table/EarlyShuffleDialog.tsx';

const DIALOGS = {
  menu: MenuDialog,
  newGame: NewGameDialog,
  share: ShareDialog,
  continue: ContinueDialog,
  keys: KeysDialog,
  earlyShuffle: EarlyShuffleDialog,
  install: InstallDialog,
};

export default function TableDialog({ name, ...props }: DialogProps & { name: DialogName }) {
  const Open = DIALOGS[name];
  return <Open {...props} />;
}
