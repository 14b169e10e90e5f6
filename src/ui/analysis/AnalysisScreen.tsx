import './analysis.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { gameOfLink } from '../../share/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { badLinkText } from '../../text/setupErrors.ts';
import { useServices } from '../services.ts';
import { BackToGame, Page } from '../shell/Page.tsx';
import { href, type Route } from '../shell/routes.ts';
import { Editor } from './Editor.tsx';
import { Explorer } from './Explorer.tsx';
import { readNotes } from './notes.ts';

/** The position of a game link, with the line that was being tried there before a reload. */
export function LinkedAnalysis({ fragment }: { fragment: string }) {
  const services = useServices();
  const [game] = useState(() => {
    const { tried } = readNotes(services);
    const resumed = tried?.from === fragment ? gameOfLink(tried.line) : undefined;
    return resumed?.ok ? resumed : gameOfLink(fragment);
  });
  if (game.ok) return <Explorer start={game.value} fragment={fragment} />;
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
  return subject ? <LinkedAnalysis fragment={subject} /> : <Editor />;
}
