import { t } from '@lingui/core/macro';
import { useCallback, useMemo } from 'react';
import { arriveAtChallenge } from '../features/challenges/arriving.ts';
import { takeUpChallenges } from '../features/challenges/model/takingUp.ts';
import { arriveAtGame } from '../features/devices/arriving.ts';
import { continueGame } from '../features/devices/model/continuing.ts';
import { dealtOf, foldChecked } from '../game/index.ts';
import { asKept } from '../library/identity.ts';
import type { Owners } from '../play/choosing.ts';
import { whenStored } from '../play/whenStored.ts';
import { type Invitation, readAddress } from '../share/index.ts';
import { useLibrary, useTable } from '../ui/context.ts';
import { Actions } from '../ui/kit/buttons.tsx';
import { useLoaded } from '../ui/kit/useLoaded.ts';
import { BadLink } from '../ui/page/BadLink.tsx';
import { Page } from '../ui/page/Page.tsx';
import { BackToGame, Placeholder } from '../ui/page/Placeholder.tsx';

async function accept({ games: sent, elapsed }: Invitation, owners: Owners, signal: AbortSignal): Promise<void> {
  const { table } = owners;
  const before = table.current();
  const games = sent.map((game) => foldChecked(dealtOf(game).origin === 'shared' ? asKept(game, Date.now()) : game));
  const outcome =
    elapsed === undefined ? await takeUpChallenges(owners, games) : await continueGame(owners, games, elapsed);
  await whenStored(table);
  if (signal.aborted) return;
  if (typeof outcome === 'string') arriveAtGame(outcome, table.current());
  else arriveAtChallenge(outcome);
  table.noteSetAside(before);
}

function Accepting({ invitation }: { invitation: Invitation }) {
  const [table, library] = [useTable(), useLibrary()];
  const { error, retry } = useLoaded(
    useCallback((signal) => accept(invitation, { table, library }, signal), [invitation, table, library]),
  );
  if (!error) return <Placeholder text={t`Opening the game…`} busy />;
  return (
    <Page>
      <BackToGame
        text={t`The game could not be stored, as storage is full or not answering. The link still holds all of it.`}
      >
        <Actions actions={[{ label: t`Try again`, run: retry }]} isPlain />
      </BackToGame>
    </Page>
  );
}

/** The address of a challenge, or of a game to continue, which may carry a challenge too. It leads on by itself. */
export default function InvitationScreen({ subject }: { subject: string }) {
  const read = useMemo(() => readAddress(subject), [subject]);
  if (read.ok && read.value.kind === 'invitation') return <Accepting invitation={read.value} />;
  return <BadLink error={read.ok ? { code: 'damaged-link' } : read.error} />;
}
