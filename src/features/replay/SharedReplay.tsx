import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { foldChecked, type Game, isTouched } from '../../game/index.ts';
import { ok, type Result } from '../../rules/index.ts';
import { gameOfLink, type ReadError, readGame } from '../../share/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { href, type Route } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { LinkedAnalysis } from '../analysis/AnalysisScreen.tsx';
import { keep } from '../backup/importing.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** An imported game comes with its branches and times. A link has only its line. */
function gameAt(fragment: string, carried: string | undefined): Result<Game, ReadError> {
  const full = readGame(carried ?? '');
  if (full.ok) return ok(foldChecked(full.value));
  return gameOfLink(fragment);
}

/** A game that came by link or import. It is stored only if the player keeps it. One with a board and no step is a position. */
export default function SharedReplay({ subject, carried }: Route) {
  const services = useServices();
  const game = useMemo(() => gameAt(subject, carried), [subject, carried]);
  if (game.ok && game.value.board && !isTouched(game.value)) return <LinkedAnalysis fragment={subject} />;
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
