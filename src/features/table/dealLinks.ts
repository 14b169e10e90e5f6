import { waitFor } from 'xstate';
import type { Services } from '../../play/services.ts';
import { isDealFragment, parseDealFragment } from '../../share/dealLink.ts';
import { replaceAddress } from '../../ui/navigation/addresses.ts';
import { part, withPart } from '../../ui/parts.ts';

const ERRORS = part(() => import('../../text/setupErrors.ts'));

/** Opens `#deal=…` addresses, then drops the fragment so that a reload resumes the game and does not deal again. */
export function followDealLinks(services: Services): void {
  const { table, notices } = services;
  async function follow() {
    const { hash } = location;
    if (!isDealFragment(hash.slice(1))) return;
    const link = parseDealFragment(hash.slice(1));
    if (link.ok) {
      table.open(link.value);
      await waitFor(table.saving, (saving) => !saving.matches('writing'));
    } else {
      withPart(ERRORS, services, ({ badLinkText, setupErrorText }) =>
        notices.show({ key: 'link', lasts: 'screen', tone: 'warning', text: badLinkText(setupErrorText(link.error)) }),
      );
    }
    if (location.hash === hash) replaceAddress('');
  }
  addEventListener('hashchange', follow);
  void follow();
}
