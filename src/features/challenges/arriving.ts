import { t } from '@lingui/core/macro';
import { href, redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { TakenUp } from './model/takingUp.ts';

const notice = { key: 'invitation', lasts: 'screen' } as const;

/** Leads on from a challenge link: to its comparison, to the player's own game, or to the table. */
export function arriveAtChallenge(taken: TakenUp): void {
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
    if (!taken.isKept) notices.show({ ...notice, tone: 'warning', text });
  }
}
