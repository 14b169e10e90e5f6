import './analysis.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { gameOfLink } from '../../share/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { href, type Route } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { readNotes } from './model/notes.ts';
import { PositionEditor } from './PositionEditor.tsx';

/** The position of a game link, with the line that was being tried there before a reload. */
export function LinkedAnalysis({ fragment }: { fragment: string }) {
  const services = useServices();
  const [game] = useState(() => {
    const { tried } = readNotes(services);
    const resumed = tried?.from === fragment ? gameOfLink(tried.line) : undefined;
    return resumed?.ok ? resumed : gameOfLink(fragment);
  });
  if (game.ok) return <AnalysisBoard start={game.value} fragment={fragment} />;
  return (
    <Page title={t`Analysis`}>
      <BackToGame text={badLinkText(readErrorText(game.error))}>
        <a className="button" href={href('analysis')}>
          {t`Set up a position`}
        </a>
      </BackToGame>
    </Page>
  );
}

export default function AnalysisScreen({ subject }: Route) {
  return subject ? <LinkedAnalysis fragment={subject} /> : <PositionEditor />;
}
