import { t } from '@lingui/core/macro';
import { useCallback, useMemo } from 'react';
import { waitFor } from 'xstate';
import { currentNode, isTouched, movesTo, positionOf } from '../../game/index.ts';
import { familyId } from '../../library/identity.ts';
import type { Services } from '../../play/services.ts';
import { isOver, phaseOf } from '../../rules/index.ts';
import { type Invitation, readImportNow } from '../../share/index.ts';
import { number } from '../../text/format.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { href, type Route, redirect } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page, Placeholder } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { type Accepted, acceptInvitation } from '../challenges/model/invitations.ts';
import { offerBack } from '../table/tableNotices.ts';

function continuedText(standing: 'same' | 'ahead' | 'parted', { table }: Services): string {
  const move = number(movesTo(currentNode(table.current())));
  if (standing === 'ahead')
    return t`This game had gone further here than in the link, so it goes on from move ${move}.`;
  if (standing === 'same') return t`Your game is here, at move ${move}.`;
  return t`Your game is here, at move ${move}. It had gone another way on this device: History has both, and they count once.`;
}

function arrive(accepted: Accepted, services: Services): void {
  const { notices } = services;
  const key = 'invitation';
  if (accepted.type === 'answered') {
    redirect(href('compare', accepted.id));
  } else if (accepted.type === 'own') {
    redirect(href('replay', accepted.id));
    notices.show({
      key,
      lasts: 'screen',
      text: t`This is your own challenge. A friend who opens it gets the deal, without your moves.`,
    });
  } else {
    redirect('');
    if (accepted.type === 'continued') {
      const { standing } = accepted;
      notices.show({ key, lasts: standing === 'same' ? 'moment' : 'screen', text: continuedText(standing, services) });
    } else if (!accepted.isKept) {
      const text = t`The challenge could not be stored. You can play its deal, and open the link again later to compare.`;
      notices.show({ key, lasts: 'screen', tone: 'warning', text });
    }
  }
}

async function accept(invitation: Invitation, services: Services, signal: AbortSignal): Promise<void> {
  const { table } = services;
  const before = table.current();
  const accepted = await acceptInvitation(services, invitation, Date.now(), services.settings.get().name);
  await waitFor(table.saving, (saving) => !saving.matches('writing'));
  if (signal.aborted) return;
  arrive(accepted, services);
  const wasInPlay = isTouched(before) && !isOver(phaseOf(positionOf(before)));
  if (wasInPlay && familyId(before.id) !== familyId(table.current().id)) offerBack(before, services);
}

function Accepting({ invitation }: { invitation: Invitation }) {
  const services = useServices();
  const { error, retry } = useLoaded(
    useCallback((signal) => accept(invitation, services, signal), [invitation, services]),
  );
  if (!error) return <Placeholder text={t`Opening the game…`} busy />;
  return (
    <Page title={t`Open a link`}>
      <BackToGame
        text={t`The game could not be stored, as storage is full or not answering. The link still holds all of it.`}
      >
        <button type="button" className="button" onClick={retry}>
          {t`Try again`}
        </button>
      </BackToGame>
    </Page>
  );
}

/** The address of a challenge, or of a game to continue. It leads on to the table by itself. */
export default function InvitationScreen({ subject }: Route) {
  const read = useMemo(() => readImportNow(`#${subject}`), [subject]);
  if (read.ok && read.value.kind === 'invitation') return <Accepting invitation={read.value} />;
  return (
    <Page title={t`Open a link`}>
      <BackToGame text={badLinkText(readErrorText(read.ok ? { code: 'damaged-link' } : read.error))}>
        <a className="button" href={href('import')}>
          {t`Paste or choose a game`}
        </a>
      </BackToGame>
    </Page>
  );
}
