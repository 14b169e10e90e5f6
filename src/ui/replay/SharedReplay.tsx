import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { foldChecked, type Game } from '../../game/index.ts';
import { fail, ok, type Result } from '../../rules/index.ts';
import { type ReadError, readGame, readImportNow } from '../../share/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { keep } from '../exchange/importing.ts';
import { useServices } from '../services.ts';
import { badLinkText } from '../shell/dealLinks.ts';
import { BackToGame, Page } from '../shell/Page.tsx';
import { href, type Route } from '../shell/routes.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** An imported game comes with its branches and times. A link has only its line. */
function gameAt(fragment: string, carried: string | undefined): Result<Game, ReadError> {
  const full = readGame(carried ?? '');
  if (full.ok) return ok(foldChecked(full.value));
  const read = readImportNow(`#${fragment}`);
  if (!read.ok) return read;
  return read.value.kind === 'games' ? ok(foldChecked(read.value.games[0])) : fail({ code: 'damaged-link' });
}

/** A game that came by link or import. It is stored only if the player keeps it. */
export default function SharedReplay({ subject, carried }: Route) {
  const services = useServices();
  const game = useMemo(() => gameAt(subject, carried), [subject, carried]);
  if (game.ok) {
    const keepIt = { label: t`Keep in my history`, run: () => keep([game.value], services) };
    return <ReplayScreen key={carried} game={game.value} title={t`Shared game`} keep={keepIt} />;
  }
  return (
    <Page title={t`Shared game`}>
      <BackToGame text={badLinkText(readErrorText(game.error))}>
        <a className="button" href={href('import')}>
          {t`Paste or choose a game`}
        </a>
      </BackToGame>
    </Page>
  );
}
