import './analysis.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { foldChecked } from '../../game/index.ts';
import { ok } from '../../rules/index.ts';
import { gameOfLink, readGame } from '../../share/index.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { BadLink } from '../../ui/page/BadLink.tsx';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { readNotes } from './notes.ts';
import { PositionEditor } from './PositionEditor.tsx';

/** The position of a game link, with all that was being tried there before a reload. */
function gameAt(fragment: string) {
  const { tried } = readNotes();
  if (tried?.from !== fragment) return gameOfLink(fragment);
  const whole = readGame(tried.game ?? '');
  const resumed = whole.ok ? ok(foldChecked(whole.value)) : gameOfLink(tried.line ?? '');
  return resumed.ok ? resumed : gameOfLink(fragment);
}

export function LinkedAnalysis({ fragment }: { fragment: string }) {
  const [game] = useState(() => gameAt(fragment));
  if (game.ok) return <AnalysisBoard start={game.value} fragment={fragment} />;
  return <BadLink error={game.error} instead={{ label: t`Set up a board`, href: href('analysis') }} />;
}

export default function AnalysisScreen({ subject }: { subject: string }) {
  return subject ? <LinkedAnalysis fragment={subject} /> : <PositionEditor />;
}
