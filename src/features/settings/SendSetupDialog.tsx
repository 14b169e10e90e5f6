import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { makeSetupCode } from '../../share/setupLink.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Select, Switch } from '../../ui/kit/fields.tsx';
import { pageLanguage } from '../../ui/language.ts';
import { LinkForm, LocalNote, linkTo } from '../../ui/sharing/ShareForm.tsx';
import { largeAndSimpleNote } from './fields.tsx';
import { languageOptions } from './languageNames.ts';

/** Makes the link that `SetupScreen` opens. It changes nothing on this device. */
export function SendSetupDialog({ onClose }: { onClose: () => void }) {
  const [language, setLanguage] = useState(pageLanguage.get);
  const [isLarge, setLarge] = useState(true);

  const link = linkTo(`/setup/${makeSetupCode({ language, isLarge })}`);
  return (
    <Dialog title={t`Set up Gaps for someone else`} onClose={onClose}>
      <Select label={t`Their language`} options={languageOptions} value={language} onChange={setLanguage} />
      <Switch label={t`Large and simple`} note={largeAndSimpleNote()} isOn={isLarge} onChange={setLarge} />
      <LinkForm
        subject={t`Gaps Solitaire`}
        title={t`Link with these settings`}
        note={t`It asks them in their language before it changes anything.`}
        link={link}
      />
      <LocalNote />
    </Dialog>
  );
}
