import { takeSharedItems } from '../../platform/shareInbox.ts';
import '../../ui/kit/forms.css';
import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import { foldChecked, type StoredGame, summarize } from '../../game/index.ts';
import { listedGame } from '../../library/counting.ts';
import { useLibrary, useObserved } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { GameFacts } from '../../ui/library/GameFacts.tsx';
import { href, replaceAddress } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { exportBackup } from './exporting.ts';
import { foundGames, type Importers, importAll, keep, watchShared } from './importing.ts';
import type { LinkedFile } from './linkedFile.ts';
import { OtherDevice } from './OtherDevice.tsx';

const GAMES_LISTED = 30;

function FoundGames({ games }: { games: readonly StoredGame[] }) {
  const library = useLibrary();
  const [count, more] = [games.length, games.length - GAMES_LISTED];
  return (
    <section className="panel">
      <h2>{plural(count, { one: '# game found', other: '# games found' })}</h2>
      <div className="actions">
        <Button label={t`Keep them all`} isPrimary onClick={() => keep(library, games)} />
        <Button label={t`Clear this list`} onClick={() => foundGames.set([])} />
      </div>
      {games.slice(0, GAMES_LISTED).map((game, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a file may hold one game twice, and the list never changes
        <article key={index} className="game">
          <GameFacts game={listedGame(summarize(foldChecked(game)))} />
          <Button label={t`Watch`} isSmall onClick={() => watchShared(game)} />
        </article>
      ))}
      {more > 0 && <p className="note">{plural(more, { one: 'and # more game', other: 'and # more games' })}</p>}
    </section>
  );
}

export default function ImportScreen({ stores, linkedFile }: { stores: Importers; linkedFile: LinkedFile }) {
  const wasSharedTo = useSearchParams()[0].has('shared');
  const games = useObserved(foundGames);
  const [pasted, setPasted] = useState('');
  const hasMouse = useMedia('(any-pointer: fine)');
  const picker = useRef<HTMLInputElement>(null);
  const isRestoring = useRef(true);
  const pickFile = (toRestore: boolean) => () => {
    isRestoring.current = toRestore;
    picker.current?.click();
  };

  useEffect(() => {
    if (!wasSharedTo) return;
    replaceAddress(href('import'));
    void takeSharedItems().then((items) => importAll(items, stores));
  }, [wasSharedTo, stores]);

  function onPicked(input: HTMLInputElement) {
    void importAll(Array.from(input.files ?? []), stores, { isRestoring: isRestoring.current });
    // Otherwise the same file could not be chosen twice.
    input.value = '';
  }

  return (
    <Page>
      {games.length > 0 && <FoundGames games={games} />}
      <OtherDevice stores={stores} linkedFile={linkedFile} onPickFile={pickFile(true)} />
      <section className="panel">
        {' '}
        <h2>{t`Backup`}</h2>
        <p className="note">{t`Your games live only in this browser. A backup holds them all, with your puzzles and settings. Restoring one adds what is missing and never overwrites newer play.`}</p>
        <div className="actions">
          <Button label={t`Save a backup`} onClick={() => exportBackup(stores)} />
          <Button label={t`Restore a backup`} onClick={pickFile(true)} />
        </div>
      </section>
      <section className="panel">
        <h2>{t`Open a shared game`}</h2>
        <label className="field-label">
          {t`Paste a link, a game as text, or the four rows of a board`}
          <textarea
            dir="auto"
            rows={4}
            translate="no"
            spellCheck={false}
            autoCapitalize="off"
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        </label>
        <div className="actions">
          <Button label={t`Open`} onClick={() => importAll([pasted], stores)} />
          <Button label={t`Choose a file`} onClick={pickFile(false)} />
        </div>
        {hasMouse && <p className="note">{t`You can also drop a file anywhere on this window.`}</p>}
        <input ref={picker} type="file" multiple hidden onChange={({ target }) => onPicked(target)} />
      </section>
    </Page>
  );
}
