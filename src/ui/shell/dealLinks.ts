import { t } from '@lingui/core/macro';
import { waitFor } from 'xstate';
import type { Services } from '../../play/services.ts';
import { isDealFragment, parseDealFragment } from '../../share/dealLink.ts';
import { setupErrorText } from '../../text/refusals.ts';
import { replaceAddress } from './routes.ts';

export const badLinkText = (cause: string): string => `${t`This link cannot be opened.`} ${cause}`;

/** Opens `#deal=…` addresses, then drops the fragment so that a reload resumes the game and does not deal again. */
export function followDealLinks({ table, notices }: Services): void {
  async function follow() {
    const { hash } = location;
    if (!isDealFragment(hash.slice(1))) return;
    const link = parseDealFragment(hash.slice(1));
    if (link.ok) {
      table.open(link.value);
      await waitFor(table.saving, (saving) => !saving.matches('writing'));
    } else {
      notices.show({ key: 'link', lasts: 'screen', tone: 'warning', text: badLinkText(setupErrorText(link.error)) });
    }
    if (location.hash === hash) replaceAddress('');
  }
  addEventListener('hashchange', follow);
  void follow();
}
