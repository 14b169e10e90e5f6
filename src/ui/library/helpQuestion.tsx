import './faceDown.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import type { HelpKind } from '../../game/index.ts';
import { observable } from '../../library/observable.ts';
import type { Owners } from '../../play/choosing.ts';
import { recordHelp, wouldCostRecord } from '../../play/help.ts';
import type { Setup } from '../../rules/index.ts';
import { sentences } from '../../text/format.ts';
import { useObserved } from '../context.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { goBack } from '../navigation/visits.ts';
import { PageBar } from '../page/Page.tsx';

// Help is said to be help once, before it is given, wherever it would cost a record.

const asked = observable<{ kind: HelpKind; reason: string; answer(isWanted: boolean): void } | null>(null);

/** Resolves to whether the player wants the help, which is at once if nothing is at stake. `reason` says why it is help. */
export async function confirmHelp(owners: Owners, setup: Setup, kind: HelpKind, reason = ''): Promise<boolean> {
  if (!(await wouldCostRecord(owners, setup))) return true;
  const isWanted = await new Promise<boolean>((answer) => asked.set({ kind, reason, answer }));
  asked.set(null);
  return isWanted;
}

/** Asks for help, and records it if the player goes on. */
export async function takeHelp(owners: Owners, setup: Setup, kind: HelpKind, reason = ''): Promise<boolean> {
  const isWanted = await confirmHelp(owners, setup, kind, reason);
  if (isWanted) void recordHelp(owners, setup, kind);
  return isWanted;
}

export const confirmReview = (owners: Owners, setup: Setup): Promise<boolean> =>
  confirmHelp(owners, setup, 'hint', t`A review shows better moves.`);

/** The app shows this once, over any screen. */
export function HelpQuestion() {
  const question = useObserved(asked);
  useEffect(() => {
    // The question belongs to its screen, and is dropped unanswered with it.
    const drop = () => asked.set(null);
    addEventListener('hashchange', drop);
    return () => removeEventListener('hashchange', drop);
  }, []);
  if (!question) return null;
  const text =
    question.kind === 'hint'
      ? t`Your next results at this deal will be marked “with hints”. A win still counts, but not for best time or fewest moves.`
      : t`Your next results at this deal will be marked “with the solution”. A win still counts, but not for best time or fewest moves.`;
  return (
    <Confirm
      title={t`Use help?`}
      text={sentences(question.reason, text)}
      no={t`Not now`}
      yes={t`Use help`}
      onYes={() => question.answer(true)}
      onClose={() => question.answer(false)}
    />
  );
}

interface GateProps {
  /** `confirmHelp` or `takeHelp`, for one deal. It is asked again if it changes. */
  readonly ask: () => Promise<boolean>;
  readonly children: ReactNode;
}

/** The cards of a full deal. */
const BACKS = Array.from({ length: 52 }, (_, place) => place);

/** A table that gives nothing away. Its cards are dealt only under the question, so that they never flash up. */
function FaceDown() {
  const isAsking = useObserved(asked) !== null;
  return (
    <div className="screen table-screen">
      <PageBar />
      <main className="face-down">{isAsking && BACKS.map((place) => <span key={place} />)}</main>
    </div>
  );
}

/** For a screen that is help in itself. It shows once the player has agreed, and otherwise goes back. */
export function HelpGate({ ask, children }: GateProps) {
  const { value: isWanted } = useLoaded(ask);
  useEffect(() => {
    if (isWanted === false) goBack();
  }, [isWanted]);
  return isWanted ? children : <FaceDown />;
}
