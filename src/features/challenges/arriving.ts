import { t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import { type Owners, playDeal } from '../../play/choosing.ts';
import { go, href, redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { TakenUp } from './model/takingUp.ts';
import { chosenChallenge } from './useRivals.ts';

const notice = { key: 'invitation', lasts: 'screen' } as const;

/** Leads on from a challenge link: to its comparison, to the player's own game, or to the table. */
export function arriveAtChallenge(taken: TakenUp): void {
  if (taken.type !== 'own' && taken.id) chosenChallenge.write(taken.id);
  if (taken.type === 'answered') {
    redirect(href('compare', taken.id));
  } else if (taken.type === 'own') {
    redirect(href('replay', taken.id));
    notices.show({
      ...notice,
      text: t`This is your own challenge. A friend who opens it gets the deal, without your moves.`,
    });
  } else {
    redirect('');
    const text = t`The challenge could not be stored. You can play its deal, and open the link again later to compare.`;
    if (!taken.id) notices.show({ ...notice, tone: 'warning', text });
  }
}

/** Leads to a board on which this challenge can be taken up. */
export async function playChallenge(owners: Owners, challenge: Game): Promise<void> {
  chosenChallenge.write(challenge.id);
  await playDeal(owners, challenge);
  go(href('table'));
}
