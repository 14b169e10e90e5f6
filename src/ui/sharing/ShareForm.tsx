import './share.css';
import '../kit/forms.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';

import { type Sent, sharing } from '../../platform/sharing.ts';
import { Button } from '../kit/buttons.tsx';
import { sentText } from './files.ts';
import { QrCode } from './QrCode.tsx';

// One form in which something can be sent, with the ways to send it that this browser has.

type Send = () => Sent | Promise<Sent>;
type Verb = 'share' | 'copy' | 'download';

const orElse = async (attempt: Promise<Sent>, otherwise: Send) =>
  (await attempt) === 'failed' ? otherwise() : attempt;

export const linkTo = (fragment: string): string => `${location.origin}${location.pathname}#${fragment}`;

const isLocal = () => /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

export const LocalNote = () =>
  isLocal() && (
    <p className="note">{t`Gaps is running at a local address, so its links open only on this computer. Anyone can still paste one into their own Gaps.`}</p>
  );

// Each way falls back on another where the browser refuses it.

const { share, copy, saveFile } = sharing;

export const waysForMessage = (title: string, text: string) => ({
  share: () => orElse(share({ title, text }), () => copy(text)),
  copy: () => copy(text),
});

export function waysForText(title: string, write: () => string, fileName: string) {
  const download = () => saveFile(fileName, [write()]);
  return {
    share: () => orElse(share({ title, text: write() }), download),
    copy: () => orElse(copy(write()), download),
    download,
  };
}

/** A link that can be selected and copied by hand. */
export const LinkField = ({ label, link }: { label: string; link: string }) => (
  <input readOnly dir="ltr" translate="no" aria-label={label} value={link} onFocus={({ target }) => target.select()} />
);

interface Props {
  readonly title: string;
  readonly note: string;
  readonly ways: Partial<Record<Verb, Send>>;
  readonly link?: string;
  readonly fileName?: string;
  readonly children?: ReactNode;
}

export function ShareForm({ title, note, ways, link, fileName, children }: Props) {
  const { hasShareSheet, canDownload } = sharing;
  const works = { share: hasShareSheet(), copy: true, download: canDownload() };
  const verbs = { share: t`Share`, copy: t`Copy`, download: t`Download` };
  const names = { share: t`Share: ${title}`, copy: t`Copy: ${title}`, download: t`Download: ${title}` };
  const [confirmation, setConfirmation] = useState('');
  const offered = (Object.entries(ways) as [Verb, Send][]).filter(([verb]) => works[verb]);
  if (offered.length === 0 && !children) return null;
  return (
    <section className="share-form">
      <div className="stack">
        <h3>{title}</h3>
        <p className="note">{note}</p>
        {link && <LinkField label={title} link={link} />}
        <div className="actions">
          {offered.map(([verb, send]) => (
            <Button
              label={verbs[verb]}
              isSmall
              key={verb}
              aria-label={names[verb]}
              onClick={async () => setConfirmation(sentText(await send(), fileName))}
            />
          ))}
          <p role="status">{confirmation}</p>
        </div>
      </div>
      {children}
    </section>
  );
}

interface LinkProps extends Pick<Props, 'title' | 'note'> {
  /** What the share sheet calls it. */
  readonly subject: string;
  readonly link: string;
  readonly hasQrCode?: boolean;
}

export function LinkForm({ subject, link, hasQrCode, ...words }: LinkProps) {
  const ways = { share: () => orElse(share({ title: subject, url: link }), () => copy(link)), copy: () => copy(link) };
  return (
    <ShareForm {...words} link={link} ways={ways}>
      {hasQrCode && <QrCode link={link} />}
    </ShareForm>
  );
}
