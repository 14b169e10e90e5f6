import { ContinueDialog } from '../exchange/ContinueDialog.tsx';
import { ShareDialog } from '../exchange/ShareDialog.tsx';
import type { DialogName, DialogProps } from './dialogProps.ts';
import { EarlyShuffleDialog } from './EarlyShuffleDialog.tsx';
import { InstallDialog } from './InstallDialog.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { NewGameDialog } from './NewGameDialog.tsx';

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
