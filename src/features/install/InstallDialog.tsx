import { t } from '@lingui/core/macro';
import { useCallback } from 'react';
import { installWay } from '../../platform/install.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { iosShare } from '../../ui/kit/icons.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import type { Importers } from '../backup/importing.ts';
import { SendProgress } from '../backup/SendDialog.tsx';
import { amountOfProgress } from './model/atStake.ts';

interface Props {
  readonly stores: Importers;
  readonly onClose: () => void;
}

const CopyStep = ({ stores }: Pick<Props, 'stores'>) => (
  <li>
    <div className="stack">
      <p>{t`Copy your progress.`}</p>
      <SendProgress transfers={stores.transfers} ways={['copy', 'share']} />
    </div>
  </li>
);

function ToBrowser({ stores, onClose }: Props) {
  return (
    <Dialog title={t`Move to your browser`} onClose={onClose} className="narrow">
      <p>{t`Gaps is open inside another app, which may forget your games. Take them to your own browser:`}</p>
      <ol>
        <CopyStep stores={stores} />
        <li>{t`Open your browser, and paste it in the address bar.`}</li>
      </ol>
    </Dialog>
  );
}

/** On iOS the installed app starts empty, so installing is a move: copy here, and paste there. */
function ToHomeScreen({ stores, onClose }: Props) {
  const { value: amount, error } = useLoaded(useCallback(() => amountOfProgress(stores), [stores]));
  const hasProgress = Boolean(error) || amount !== 0;
  return (
    <Dialog title={t`Install Gaps`} onClose={onClose} className="narrow">
      <p>
        {hasProgress
          ? t`The installed app works offline and keeps your games safe. It starts empty, so take them along:`
          : t`The installed app works offline and keeps your games safe.`}
      </p>
      <ol>
        {hasProgress && <CopyStep stores={stores} />}
        <li>
          <Icon svg={iosShare} /> {t`Tap the Share button of your browser, and choose “Add to Home Screen”.`}
        </li>
        <li>{hasProgress ? t`Open Gaps from its new icon, and tap Paste.` : t`Open Gaps from its new icon.`}</li>
      </ol>
    </Dialog>
  );
}

export const InstallDialog = (props: Props) =>
  installWay.get() === 'browser' ? <ToBrowser {...props} /> : <ToHomeScreen {...props} />;
