import { t } from '@lingui/core/macro';
import { useObserved } from '../../ui/context.ts';
import { Actions } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import { notices } from '../../ui/notices/notices.ts';
import { EXPORT_NOTICE } from '../../ui/sharing/files.ts';

/** The page behind a dialog is inert, so what the backup has to say is shown here. */
function BackupStep({ onBackUp }: { onBackUp: () => void }) {
  const outcome = useObserved(notices).find(({ key }) => key === EXPORT_NOTICE);
  return (
    <li>
      <p>{t`Save a backup of your games, in Files for example.`}</p>
      <Actions actions={[{ label: t`Save a backup`, run: onBackUp }, ...(outcome?.actions ?? [])]} />
      <p role="status" className="note">
        {outcome?.text}
      </p>
    </li>
  );
}

/** On iOS the installed app starts empty, so installing is a move: back up here, and restore there. */
export function InstallDialog({ onBackUp, onClose }: { onBackUp: () => void; onClose: () => void }) {
  const hasGames = useListing().listing?.games.length !== 0;
  return (
    <Dialog title={t`Install Gaps`} onClose={onClose} className="narrow">
      <p>
        {hasGames
          ? t`The installed app works offline and keeps your games safe. It starts empty, so take them along:`
          : t`The installed app works offline and keeps your games safe.`}
      </p>
      <ol>
        {hasGames && <BackupStep onBackUp={onBackUp} />}
        <li>{t`Tap the Share button of your browser, and choose “Add to Home Screen”.`}</li>
        <li>
          {hasGames
            ? t`Open Gaps from its new icon. Tap Restore there, and choose your backup.`
            : t`Open Gaps from its new icon.`}
        </li>
      </ol>
    </Dialog>
  );
}
