import './share.css';
import '../common/forms.css';
import { type ReactNode, useState } from 'react';
import { cursorOf, type Game, type NodeId } from '../../game/index.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { sharing as text } from '../../text/exchange.ts';
import { Dialog } from '../common/Dialog.tsx';
import { gameFileName } from './exporting.ts';
import { QrCode } from './QrCode.tsx';
import { copy, download, hasShareSheet, share, shareFile } from './sending.ts';

type Send = () => string | Promise<string>;
type Verb = 'share' | 'copy' | 'download';

interface FormProps {
  readonly title: string;
  readonly note: string;
  readonly ways: Partial<Record<Verb, Send>>;
  readonly link?: string;
  readonly children?: ReactNode;
}

function Form({ title, note, ways, link, children }: FormProps) {
  const [confirmation, setConfirmation] = useState('');
  const offered = (Object.entries(ways) as [Verb, Send][]).filter(([verb]) => verb !== 'share' || hasShareSheet());
  return (
    <section className="share-form">
      <div>
        <h3>{title}</h3>
        <p className="note">{note}</p>
        {link && <input readOnly aria-label={title} value={link} onFocus={({ target }) => target.select()} />}
        <div className="actions">
          {offered.map(([verb, send], index) => (
            <button
              key={verb}
              type="button"
              className={index === 0 && link ? 'button small primary' : 'button small'}
              aria-label={text.action(text[verb], title)}
              onClick={async () => setConfirmation(await send())}
            >
              {text[verb]}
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
  const title = text.subject(game.deal);
  const linkTo = (fragment: string) => `${location.origin}${location.pathname}#${fragment}`;
  const gameLink = linkTo(makeGameFragment(line));
  const dealLink = linkTo(makeDealFragment(game.deal, game.rules));
  const linkWays = (url: string) => ({ share: () => share({ title, url }, () => copy(url)), copy: () => copy(url) });
  const saveLog = () => download(gameFileName(game, 'txt'), [makeTextLog(line)]);
  const logWays = {
    share: () => share({ title, text: makeTextLog(line) }, saveLog),
    copy: () => copy(makeTextLog(line), saveLog),
    download: saveLog,
  };
  const jsonWays = {
    share: () => shareFile(gameFileName(game, 'json'), [makeGameJson(game)]),
    download: () => download(gameFileName(game, 'json'), [makeGameJson(game)]),
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="dialog-body">
        <Form title={text.gameLink} note={text.gameLinkNote} link={gameLink} ways={linkWays(gameLink)}>
          <QrCode link={gameLink} />
        </Form>
        <Form title={text.dealLink} note={text.dealLinkNote} link={dealLink} ways={linkWays(dealLink)} />
        <Form title={text.textLog} note={text.textLogNote} ways={logWays} />
        <Form title={text.json} note={text.jsonNote} ways={jsonWays} />
      </div>
    </Dialog>
  );
}
