import type { Table } from '../../play/table.ts';
import { whenStored } from '../../play/whenStored.ts';
import { isDealFragment, parseDealFragment } from '../../share/dealLink.ts';
import { badLinkText, setupErrorText } from '../../text/setupErrors.ts';
import { replaceAddress } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';

/** Opens `#deal=…` addresses, then drops the fragment so that a reload resumes the game and does not deal again. */
export function followDealLinks(table: Table): void {
  async function follow() {
    const { hash } = location;
    if (!isDealFragment(hash.slice(1))) return;
    const link = parseDealFragment(hash.slice(1));
    if (link.ok) {
      table.open(link.value);
      await whenStored(table);
    } else {
      notices.show({ key: 'link', lasts: 'screen', tone: 'warning', text: badLinkText(setupErrorText(link.error)) });
    }
    if (location.hash === hash) replaceAddress('');
  }
  addEventListener('hashchange', follow);
  void follow();
}
