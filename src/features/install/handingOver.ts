import { t } from '@lingui/core/macro';
import { dealtOf, type Game, isOwnAttempt, isTouched } from '../../game/index.ts';
import { isInChatApp } from '../../platform/browserKind.ts';
import { installWay, openedAt } from '../../platform/install.ts';
import { sharing } from '../../platform/sharing.ts';
import type { Owners } from '../../play/choosing.ts';
import { listingOrNone } from '../../play/knownListing.ts';
import { makeDealFragment } from '../../share/index.ts';
import { currentHash, showLinkAtTable } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { rivalsAt } from '../challenges/model/rivals.ts';
import { challengeFragments, chosenChallenge } from '../challenges/useRivals.ts';
import { continueFragment } from '../devices/model/continuing.ts';
import { isLesson } from '../lesson/model/deals.ts';

// A link opens where the phone chooses: in a chat app's browser, or in Safari and not the installed app. This hands it on.

const NOTICE = 'hand-over';
/** Safari refuses more than a hundred changes of the address in half a minute. */
const ADDRESS_DELAY_MS = 400;
const LINK = /\b(?:deal|game|challenge|continue)=|\/puzzles\/\d/i;

export async function copyLink(link: string): Promise<void> {
  const isCopied = (await sharing.copy(link)) === 'copied';
  const text = isCopied ? t`Copied. Now open Gaps and paste it there.` : t`This browser would not do that.`;
  notices.show({ key: NOTICE, lasts: 'moment', text });
}

/** Safari cannot tell whether the app is installed, so the offer is made for every link, until the first move. */
function offerLinksToApp({ table }: Owners): void {
  function offer(link: string) {
    if (!LINK.test(link)) return;
    notices.show(() => ({
      key: NOTICE,
      // A friend may be new to the game, and needs the status line for its first words.
      canWait: /continue=/i.test(link),
      text: t`Have the Gaps app?`,
      actions: [{ label: t`Copy for the app`, run: () => copyLink(link) }],
    }));
  }
  offer(openedAt);
  // The app's own changes of address have no `newURL`.
  addEventListener('hashchange', ({ newURL }) => {
    if (newURL) notices.dismiss(NOTICE);
    offer(newURL);
  });
  table.game.on('played', () => notices.dismiss(NOTICE));
}

async function fragmentOf({ table, library }: Owners, game: Game): Promise<string> {
  const rivals = isOwnAttempt(game)
    ? await rivalsAt(library, dealtOf(game), chosenChallenge.read()).catch(() => [])
    : [];
  const challenges = challengeFragments(rivals);
  if (!isTouched(game))
    return challenges[0] ?? (isLesson(game) ? '/' : makeDealFragment(game.deal, game.rules, game.board));
  const help = (await listingOrNone(library))?.helpAt(game);
  return [continueFragment(game, table.elapsed(), help), ...challenges].join('&');
}

/** "Open in browser" takes only the address along, so that always leads to the game on the table and its challenge. */
function keepGameInAddress(owners: Owners): void {
  let isDue = false;
  async function update() {
    isDue = false;
    const game = owners.table.current();
    const fragment = await fragmentOf(owners, game);
    if (game === owners.table.current() && /^(?:#\/?)?$/.test(currentHash())) showLinkAtTable(`#${fragment}`);
  }
  function updateSoon() {
    if (!isDue) setTimeout(update, ADDRESS_DELAY_MS);
    isDue = true;
  }
  owners.table.game.on('*', updateSoon);
  addEventListener('hashchange', updateSoon);
  void update();
}

export function handLinksOver(owners: Owners): void {
  if (isInChatApp) keepGameInAddress(owners);
  else if (installWay.get() === 'ios') offerLinksToApp(owners);
}
