import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { foldChecked, type Game, isTouched } from '../../game/index.ts';
import { ok, type Result } from '../../rules/index.ts';
import { gameOfLink, type ReadError, readGame } from '../../share/index.ts';
import { useLibrary } from '../../ui/context.ts';
import { useCarried } from '../../ui/navigation/location.ts';
import { BadLink } from '../../ui/page/BadLink.tsx';
import { LinkedAnalysis } from '../analysis/AnalysisScreen.tsx';
import { keep } from '../backup/importing.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** An imported game comes with its branches and times. A link has only its line. */
function gameAt(fragment: string, carried: string): Result<Game, ReadError> {
  const full = readGame(carried);
  if (full.ok) return ok(foldChecked(full.value));
  return gameOfLink(fragment);
}

/** A game that came by link or import. It is stored only if the player keeps it. One with a board and no step is a position. */
export default function SharedReplay({ subject, reviews }: { subject: string; reviews: Reviews }) {
  const library = useLibrary();
  const carried = useCarried();
  const game = useMemo(() => gameAt(subject, carried), [subject, carried]);
  if (!game.ok) return <BadLink error={game.error} />;
  if (game.value.board && !isTouched(game.value)) return <LinkedAnalysis fragment={subject} />;
  const keepIt = { label: t`Keep this game`, run: () => keep(library, [game.value]) };
  return <ReplayScreen key={carried} game={game.value} reviews={reviews} keep={keepIt} />;
}
