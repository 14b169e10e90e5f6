import { t } from '@lingui/core/macro';
import type { ReadError } from '../../share/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { LinkButton } from '../kit/buttons.tsx';
import { href } from '../navigation/addresses.ts';
import { Page } from './Page.tsx';
import { BackToGame } from './Placeholder.tsx';

/** The page of a link that cannot be read, with the cause and another way to what it was for. */
export function BadLink({ error, instead }: { error: ReadError; instead?: { label: string; href: string } }) {
  return (
    <Page>
      <BackToGame text={badLinkText(readErrorText(error))}>
        <LinkButton label={instead?.label ?? t`Paste or choose a game`} href={instead?.href ?? href('import')} />
      </BackToGame>
    </Page>
  );
}
