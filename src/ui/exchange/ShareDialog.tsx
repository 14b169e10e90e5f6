import './share.css';
import '../kit/forms.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { cursorOf, type Game, type NodeId } from '../../game/index.ts';
import type { Sent } from '../../play/services.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useServices } from '../services.ts';
import { gameFileName, sentText } from './exporting.ts';
import { QrCode } from './QrCode.tsx';

type Send = () => Sent | Promise<Sent>;
type Verb = 'share' | 'copy' | 'download';

const orElse = async (attempt: Promise<Sent>, otherwise: Send) =>
  (await attempt) === 'failed' ? otherwise() : attempt;

interface FormProps {
  readonly title: string;
  readonly note: string;
  readonly ways: Partial<Record<Verb, Send>>;
  readonly link?: string;
  readonly fileName?: string;
  readonly children?: ReactNode;
}

function Form({ title, note, ways, link, fileName, children }: FormProps) {
  const { hasShareSheet, canDownload } = useServices().sharing;
  const works = { share: hasShareSheet(), copy: true, download: canDownload() };
  const verbs = { share: t`Share`, copy: t`Copy`, download: t`Download` };
  const names = { share: t`Share: ${title}`, copy: t`Copy: ${title}`, download: t`Download: ${title}` };
  const [confirmation, setConfirmation] = useState('');
  const offered = (Object.entries(ways) as [Verb, Send][]).filter(([verb]) => works[verb]);
  return (
    <section className="share-form">
      <div>
        <h3>{title}</h3>
        <p className="note">{note}</p>
        {link && (
          <input readOnly translate="no" aria-label={title} value={link} onFocus={({ target }) => target.select()} />
        )}
        <div className="actions">
          {offered.map(([verb, send], index) => (
            <button
              key={verb}
              type="button"
              className={index === 0 && link ? 'button small primary' : 'button small'}
              aria-label={names[verb]}
              onClick={async () => setConfirmation(sentText(await send(), fileName))}
            >
              {verbs[verb]}
            </button>
          ))}
          <p role="status">{confirmation}</p>
        </div>
      </div>
      {children}
    </section>
  );
}

interface Props {
  readonly game: Game;
  /** Where the line in the link and the text log ends. */
  readonly end?: NodeId;
  readonly onClose: () => void;
}

export function ShareDialog({ game, end = cursorOf(game), onClose }: Props) {
  const line = { ...game, trail: [end] };
  const { share, shareFile, copy, saveFile } = useServices().sharing;
  const { deal } = game;
  const title = t`Gaps, deal ${deal}`;
  const linkTo = (fragment: string) => `${location.origin}${location.pathname}#${fragment}`;
  const gameLink = linkTo(makeGameFragment(line));
  const dealLink = linkTo(makeDealFragment(game.deal, game.rules));
  const [logName, jsonName] = [gameFileName(game, 'txt'), gameFileName(game, 'json')];
  const linkWays = (url: string) => ({
    share: () => orElse(share({ title, url }), () => copy(url)),
    copy: () => copy(url),
  });
  const saveLog = () => saveFile(logName, [makeTextLog(line)]);
  const logWays = {
    share: () => orElse(share({ title, text: makeTextLog(line) }), saveLog),
    copy: () => orElse(copy(makeTextLog(line)), saveLog),
    download: saveLog,
  };
  const jsonWays = {
    share: () => shareFile(jsonName, [makeGameJson(game)]),
    download: () => saveFile(jsonName, [makeGameJson(game)]),
  };
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="dialog-body">
        <Form
          title={t`This game, move by move`}
          note={t`The link holds the whole line of play.`}
          link={gameLink}
          ways={linkWays(gameLink)}
        >
          <QrCode link={gameLink} />
        </Form>
        <Form
          title={t`This deal, as a challenge`}
          note={t`The same cards and rules, with no spoilers.`}
          link={dealLink}
          ways={linkWays(dealLink)}
        />
        <Form title={t`Text log`} note={t`The moves as plain text.`} fileName={logName} ways={logWays} />
        <Form title={t`JSON file`} note={t`Every event, undone branch and time.`} fileName={jsonName} ways={jsonWays} />
      </div>
    </Dialog>
  );
}
