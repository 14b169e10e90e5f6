import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { canKeepFiles, pickExistingFile, pickNewFile } from '../../platform/fileHandles.ts';
import { useObserved } from '../../ui/context.ts';
import { Actions, Button } from '../../ui/kit/buttons.tsx';
import { attempt } from '../../ui/library/useGameActions.ts';
import { type Importers, importCopied } from './importing.ts';
import { type LinkedFile, standingText } from './linkedFile.ts';
import { SendDialog } from './SendDialog.tsx';

function KeptFile({ linkedFile }: { linkedFile: LinkedFile }) {
  const linked = useObserved(linkedFile);
  const link = (handle: FileSystemFileHandle | null) => attempt(linkedFile.link(handle));
  const cancelled = () => {};
  const choices = [
    { label: t`Make a new file`, run: () => pickNewFile('gaps-progress.txt').then(link, cancelled) },
    { label: t`Use my other device’s file`, run: () => pickExistingFile().then(link, cancelled) },
  ];
  const remedies = [
    ...(linked?.standing === 'not-allowed' ? [{ label: t`Allow`, run: linkedFile.allow }] : []),
    { label: t`Stop using it`, run: () => link(null) },
  ];
  return (
    <>
      <p className="note" role="status">
        {linked
          ? standingText(linked)
          : t`Or choose a file once, in a folder that your devices share, and Gaps keeps it up to date.`}
      </p>
      <Actions actions={linked ? remedies : choices} isPlain />
    </>
  );
}

interface Props {
  readonly stores: Importers;
  readonly linkedFile: LinkedFile;
  readonly onPickFile: () => void;
}

export function OtherDevice({ stores, linkedFile, onPickFile }: Props) {
  const [isSending, setSending] = useState(false);
  return (
    <section className="panel">
      <h2>{t`My other device`}</h2>
      <p className="note">{t`Send your games, streak, puzzles and settings from one device, and open them on the other. It works both ways, as often as you like.`}</p>
      <div className="actions">
        <Button label={t`Send my progress`} isPrimary onClick={() => setSending(true)} />
        <Button label={t`Paste`} onClick={() => importCopied(stores, { isRestoring: true })} />
        <Button label={t`Receive a file`} onClick={onPickFile} />
      </div>
      {canKeepFiles() && <KeptFile linkedFile={linkedFile} />}
      {isSending && <SendDialog transfers={stores.transfers} onClose={() => setSending(false)} />}
    </section>
  );
}
