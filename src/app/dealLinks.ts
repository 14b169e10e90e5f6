import { waitFor } from 'xstate';
import { isDealFragment, parseDealFragment } from '../share/dealLink.ts';
import { notices as text } from '../text/notices.ts';
import { setupErrorText } from '../text/refusals.ts';
import { replaceAddress } from '../ui/routes.ts';
import type { Notices, Table } from '../ui/services.ts';

/** Opens `#deal=…` addresses, then drops the fragment so that a reload resumes the game and does not deal again. */
export function followDealLinks(table: Table, notices: Notices): void {
  async function follow() {
    const { hash } = location;
    if (!isDealFragment(hash.slice(1))) return;
    const link = parseDealFragment(hash.slice(1));
    if (link.ok) {
      table.open(link.value.deal, link.value.rules);
      await waitFor(table.saving, (saving) => !saving.matches('writing'));
    } else
      notices.show({ key: 'link', lasts: 'screen', tone: 'warning', text: text.badLink(setupErrorText(link.error)) });
    if (location.hash === hash) replaceAddress('');
  }
  addEventListener('hashchange', follow);
  void follow();
}
