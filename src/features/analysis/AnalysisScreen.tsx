import './analysis.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { gameOfLink } from '../../share/index.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { BadLink } from '../../ui/page/BadLink.tsx';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { readNotes } from './notes.ts';
import { PositionEditor } from './PositionEditor.tsx';

/** The position of a game link, with the line that was being tried there before a reload. */
export function LinkedAnalysis({ fragment }: { fragment: string }) {
  const [game] = useState(() => {
    const { tried } = readNotes();
    const resumed = tried?.from === fragment ? gameOfLink(tried.line) : undefined;
    return resumed?.ok ? resumed : gameOfLink(fragment);
  });
  if (game.ok) return <AnalysisBoard start={game.value} fragment={fragment} />;
  return <BadLink error={game.error} instead={{ label: t`Set up a position`, href: href('analysis') }} />;
}

export default function AnalysisScreen({ subject }: { subject: string }) {
  return subject ? <LinkedAnalysis fragment={subject} /> : <PositionEditor />;
}
