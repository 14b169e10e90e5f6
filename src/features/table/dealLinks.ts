import type { Table } from '../../play/table.ts';
import { whenStored } from '../../play/whenStored.ts';
import { cleanAddress } from '../../share/cleanAddress.ts';

import { isDealFragment, parseDealFragment } from '../../share/dealLink.ts';
import { badLinkText, setupErrorText } from '../../text/setupErrors.ts';
import { currentHash, replaceAddress } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';

/** Leaves only the clean fragment in the address, so that no screen, reload or copy of it meets the rest. */
function cleanLocation(): void {
  const address = location.search + location.hash;
  const hash = cleanAddress(address);
  if (hash !== address) replaceAddress(hash);
}

/** Opens `#deal=…` addresses, then drops the fragment so that a reload resumes the game and does not deal again. */
export function followDealLinks(table: Table): void {
  async function follow() {
    const hash = currentHash();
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
  // This comes before `hashchange`, and before the router hears of either.
  addEventListener('popstate', cleanLocation);
  addEventListener('hashchange', follow);
  cleanLocation();
  void follow();
}
