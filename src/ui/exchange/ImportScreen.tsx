import '../common/forms.css';
import '../common/pages.css';
import { useEffect, useRef, useState } from 'react';
import { type StoredGame, summarize } from '../../game/index.ts';
import { screens } from '../../text/common.ts';
import { importing as text } from '../../text/exchange.ts';
import { Page } from '../common/Page.tsx';
import { GameFacts } from '../history/GameFacts.tsx';
import { addressQuery, href, replaceAddress } from '../routes.ts';
import { useObserved, useServices } from '../services.ts';
import { downloadBackup } from './exporting.ts';
import { importAll, severalGames } from './importing.ts';
import { fold } from './keeping.ts';
import { keep } from './storing.ts';
import { watchShared } from './watching.ts';

const GAMES_LISTED = 30;

function FoundGames({ games }: { games: readonly StoredGame[] }) {
  const services = useServices();
  return (
    <section className="panel">
      <h2>{text.several(games.length)}</h2>
      <button type="button" className="button primary" onClick={() => keep(games, services)}>
        {text.keepAll}
      </button>
      {games.slice(0, GAMES_LISTED).map((game) => (
        <article key={game.id} className="game">
          <GameFacts summary={summarize(fold(game))} />
          <button type="button" className="button small" onClick={() => watchShared(game)}>
            {text.watch}
          </button>
        </article>
      ))}
      {games.length > GAMES_LISTED && <p className="note">{text.more(games.length - GAMES_LISTED)}</p>}
    </section>
  );
}

export default function ImportScreen() {
  const services = useServices();
  const games = useObserved(severalGames);
  const [pasted, setPasted] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const isRestoring = useRef(true);
  const pickFile = (toRestore: boolean) => () => {
    isRestoring.current = toRestore;
    picker.current?.click();
  };

  useEffect(() => {
    if (!addressQuery().has('shared')) return;
    replaceAddress(href('import'));
    void services.takeSharedItems().then((items) => importAll(items, services));
  }, [services]);

  function onPicked(input: HTMLInputElement) {
    void importAll(Array.from(input.files ?? []), services, { isRestoring: isRestoring.current });
    // Otherwise the same file could not be chosen twice.
    input.value = '';
  }

  return (
    <Page title={screens.import}>
      {games.length > 0 && <FoundGames games={games} />}
      <section className="panel">
        <h2>{text.openTitle}</h2>
        <p className="note">{text.openNote}</p>
        <label className="field-label">
          {text.pasteLabel}
          <textarea
            rows={4}
            spellCheck={false}
            autoCapitalize="off"
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        </label>
        <div className="actions">
          <button type="button" className="button primary" onClick={() => importAll([pasted], services)}>
            {text.open}
          </button>
          <button type="button" className="button" onClick={pickFile(false)}>
            {text.chooseFile}
          </button>
        </div>
        <input ref={picker} type="file" multiple hidden onChange={({ target }) => onPicked(target)} />
      </section>
      <section className="panel">
        <h2>{text.backupTitle}</h2>
        <p className="note">{text.backupNote}</p>
        <div className="actions">
          <button type="button" className="button primary" onClick={() => downloadBackup(services)}>
            {text.saveBackup}
          </button>
          <button type="button" className="button" onClick={pickFile(true)}>
            {text.restore}
          </button>
        </div>
      </section>
    </Page>
  );
}
