import { plural, t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { type Sent, sharing } from '../../platform/sharing.ts';
import { dailyDeal } from '../../rules/index.ts';
import { shortDate } from '../../text/dates.ts';
import { sentences } from '../../text/format.ts';
import { Actions, Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Switch } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { sentText } from '../../ui/sharing/files.ts';
import { LinkField, linkTo } from '../../ui/sharing/ShareForm.tsx';
import type { Outgoing, Transfers } from './model/transfers.ts';

/** Chats cut a message at about this length. */
const LONGEST_LINK = 4000;

type Way = 'share' | 'copy' | 'download';

const contentsText = ({ games, hasPuzzles }: Outgoing) =>
  sentences(
    plural(games, {
      0: 'It has your settings.',
      one: 'It has # game and your settings.',
      other: 'It has # games and your settings.',
    }),
    hasPuzzles && t`It has your puzzle progress too.`,
  );

interface Props {
  readonly transfers: Transfers;
  readonly isOnlyNew?: boolean;
  /** In this order, as far as the browser has them. */
  readonly ways: readonly Way[];
}

/** The progress is packed first, as the share sheet and the clipboard work only straight after a tap. */
export function SendProgress({ transfers, isOnlyNew, ways }: Props) {
  const pack = useCallback(
    (signal: AbortSignal) => transfers.write(isOnlyNew ? 'changes' : 'whole', signal),
    [transfers, isOnlyNew],
  );
  const { value: packed, error, retry } = useLoaded(pack);
  const [sent, setSent] = useState<Sent>();
  if (error) {
    return (
      <div className="stack">
        <p role="alert">{t`Your saved games could not be read, as this browser’s storage is not answering.`}</p>
        <Actions actions={[{ label: t`Try again`, run: retry }]} />
      </div>
    );
  }
  if (!packed) return <progress aria-label={t`Loading…`} />;

  const link = linkTo(packed.fragment);
  const name = `gaps-progress-${dailyDeal(new Date())}.txt`;
  const { share, shareFile, copy, saveFile } = sharing;
  const shareIt = () => (link.length > LONGEST_LINK ? shareFile(name, [link]) : share({ url: link }));
  const all = {
    share: { label: t`Share`, send: shareIt, works: sharing.hasShareSheet() },
    copy: { label: t`Copy`, send: () => copy(link), works: true },
    download: { label: t`Download`, send: () => saveFile(name, [link]), works: sharing.canDownload() },
  };
  function note(outcome: Sent) {
    if (outcome !== 'failed' && outcome !== 'cancelled') packed?.noteSent();
    setSent(outcome);
  }
  return (
    <div className="stack">
      <div className="actions">
        {ways
          .map((way) => all[way])
          .filter(({ works }) => works)
          .map(({ label, send }, place) => (
            <Button key={label} label={label} isPrimary={place === 0} onClick={() => send().then(note)} />
          ))}
      </div>
      <p role="status" className="note">
        {sent === 'failed' ? t`This browser would not do that.` : sent ? sentText(sent, name) : contentsText(packed)}
      </p>
      {sent === 'failed' && <LinkField label={t`Link for your own devices`} link={link} />}
    </div>
  );
}

export function SendDialog({ transfers, onClose }: { transfers: Transfers; onClose: () => void }) {
  const [lastSentAt] = useState(transfers.lastSentAt);
  const [isOnlyNew, setOnlyNew] = useState(false);
  const date = lastSentAt ? shortDate(lastSentAt) : '';
  return (
    <Dialog title={t`Send my progress`} className="narrow" onClose={onClose}>
      <p>{t`Send it to yourself, and open it in Gaps on your other device. Whoever opens it gets your games as their own.`}</p>
      {date && <Switch label={t`Only what is new since ${date}`} isOn={isOnlyNew} onChange={setOnlyNew} />}
      <SendProgress
        key={String(isOnlyNew)}
        transfers={transfers}
        isOnlyNew={isOnlyNew}
        ways={['share', 'copy', 'download']}
      />
    </Dialog>
  );
}
