import { useMemo } from 'react';
import type { Game } from '../../game/index.ts';
import { fail, ok, type Result } from '../../rules/index.ts';
import { type ReadError, readImportNow } from '../../share/index.ts';
import { importing } from '../../text/exchange.ts';
import { notices } from '../../text/notices.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { replay as text } from '../../text/replay.ts';
import { BackToGame, Page } from '../common/Page.tsx';
import { fold } from '../exchange/keeping.ts';
import { keep } from '../exchange/storing.ts';
import { fullGameAt } from '../exchange/watching.ts';
import { href, type Route } from '../routes.ts';
import { useServices } from '../services.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

function gameAt(fragment: string): Result<Game, ReadError> {
  const full = fullGameAt(fragment);
  if (full) return ok(fold(full));
  const read = readImportNow(`#${fragment}`);
  if (!read.ok) return read;
  return read.value.kind === 'games' ? ok(fold(read.value.games[0])) : fail({ code: 'damaged-link' });
}

/** A game that came by link or import. It is stored only if the player keeps it. */
export default function SharedReplay({ subject }: Route) {
  const services = useServices();
  const game = useMemo(() => gameAt(subject), [subject]);
  if (game.ok) {
    const keepIt = { label: importing.keep, run: () => keep([game.value], services) };
    return <ReplayScreen game={game.value} title={text.sharedTitle} keep={keepIt} />;
  }
  return (
    <Page title={text.sharedTitle}>
      <BackToGame text={notices.badLink(readErrorText(game.error))}>
        <a className="button" href={href('import')}>
          {text.toImport}
        </a>
      </BackToGame>
    </Page>
  );
}
