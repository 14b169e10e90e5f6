import '../../ui/page/pages.css';
import './settings.css';
import { t } from '@lingui/core/macro';
import { useCallback, useEffect, useState } from 'react';
import { largeAndSimple } from '../../game/index.ts';
import { type Offer, readSetupCode } from '../../share/setupLink.ts';
import { Actions } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { href, type Route, redirect } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page, Placeholder } from '../../ui/page/Page.tsx';
import { notLoadedText, reloadAction } from '../../ui/parts.ts';
import { useObserved, useServices } from '../../ui/services.ts';
import { largeAndSimpleNote } from './fields.tsx';
import { LANGUAGE_NAMES } from './languageNames.ts';

const declineText = () => t`No, change nothing`;

/** Asks in the language on offer, which may be the only one that the reader has. */
function Question({ language, isLarge }: Offer) {
  const services = useServices();
  const { preview } = services.language;
  const shown = useObserved(services.language);
  // Whoever cannot read the new language must still find the way out.
  const [before] = useState({ language: shown, decline: declineText() });
  const { error } = useLoaded(useCallback(() => preview(language), [preview, language]));
  useEffect(() => () => void preview().catch(() => {}), [preview]);

  function accept() {
    services.settings.change({ language, ...(isLarge && largeAndSimple(true)) });
    redirect(href('table'));
  }

  if (error) {
    return (
      <BackToGame text={notLoadedText()}>
        <Actions actions={[reloadAction(services)]} />
      </BackToGame>
    );
  }
  if (shown !== language) return <Placeholder text={t`Loading…`} busy />;
  const name = LANGUAGE_NAMES[language];
  return (
    <section className="panel setup">
      <h2>{t`Use these settings?`}</h2>
      <ul>
        <li>{t`Language: ${name}`}</li>
        {isLarge && <li>{largeAndSimpleNote()}</li>}
      </ul>
      <button type="button" className="button primary" onClick={accept}>
        {t`Yes, use them`}
      </button>
      <button type="button" className="button" onClick={() => redirect(href('table'))}>
        <span>{declineText()}</span>
        {before.language !== language && <small lang={before.language}>{before.decline}</small>}
      </button>
      <p>{t`Your games stay as they are. You can change all this later in Settings.`}</p>
    </section>
  );
}

export default function SetupScreen({ subject }: Route) {
  const offer = readSetupCode(subject);
  return (
    <Page title={t`Settings`}>
      {offer ? (
        <Question {...offer} />
      ) : (
        <BackToGame
          text={t`This link was cut short, or names a language that Gaps does not have. Nothing was changed.`}
        />
      )}
    </Page>
  );
}
