import { t } from '@lingui/core/macro';
import { useCallback, useEffect } from 'react';
import { installWay } from '../../platform/install.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { href, redirect } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Loading, Placeholder } from '../../ui/page/Placeholder.tsx';
import { type Importers, importAll } from '../backup/importing.ts';
import { copyLink } from './handingOver.ts';

/** The address of progress from another device. Where links open outside the player's Gaps, it asks where it belongs. */
export default function TransferScreen({ subject, stores }: { subject: string; stores: Importers }) {
  const way = installWay.get();
  const mayBeAstray = way === 'ios' || way === 'browser';
  const open = useCallback(() => {
    redirect(href('progress'));
    void importAll([`#${subject}`], stores);
  }, [subject, stores]);
  useEffect(() => {
    if (!mayBeAstray) open();
  }, [mayBeAstray, open]);
  if (!mayBeAstray) return <Loading />;
  return (
    <Page>
      <Placeholder
        text={t`This is progress from another device. Open it here, unless you play in the installed app or in another browser. In that case, copy it and paste it there.`}
      >
        <Button label={t`Open it here`} isPrimary={way === 'ios'} onClick={open} />
        <Button label={t`Copy`} isPrimary={way !== 'ios'} onClick={() => copyLink(location.href)} />
      </Placeholder>
    </Page>
  );
}
