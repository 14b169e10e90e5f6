import './settings.css';
import { t } from '@lingui/core/macro';
import { useCallback, useEffect, useState } from 'react';
import { switchLargeAndSimple } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { settings } from '../../platform/settings.ts';
import { type Offer, readSetupCode } from '../../share/setupLink.ts';
import { useObserved } from '../../ui/context.ts';
import { Actions, Button } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { pageLanguage, previewLanguage } from '../../ui/language.ts';
import { href, redirect } from '../../ui/navigation/addresses.ts';
import { notLoadedText, reloadAction } from '../../ui/notices/reloading.ts';
import { Page } from '../../ui/page/Page.tsx';
import { BackToGame, Loading } from '../../ui/page/Placeholder.tsx';
import { largeAndSimpleNote } from './fields.tsx';
import { LANGUAGE_NAMES } from './languageNames.ts';

const declineText = () => t`No, change nothing`;

/** Asks in the language on offer, which may be the only one that the reader has. */
function Question({ language, isLarge }: Offer) {
  const shown = useObserved(pageLanguage);
  // Whoever cannot read the new language must still find the way out.
  const [before] = useState({ language: shown, decline: declineText() });
  const { error } = useLoaded(useCallback(() => previewLanguage(language), [language]));
  useEffect(() => () => void previewLanguage().catch(() => {}), []);

  function accept() {
    changeSettings({ language, ...(isLarge && switchLargeAndSimple(settings.get(), true)) });
    redirect(href('table'));
  }

  if (error) {
    return (
      <BackToGame text={notLoadedText()}>
        <Actions actions={[reloadAction()]} />
      </BackToGame>
    );
  }
  if (shown !== language) return <Loading />;
  const name = LANGUAGE_NAMES[language];
  return (
    <section className="panel setup">
      <h2>{t`Use these settings?`}</h2>
      <ul>
        <li>{t`Language: ${name}`}</li>
        {isLarge && <li>{largeAndSimpleNote()}</li>}
      </ul>
      <Button label={t`Yes, use them`} isPrimary onClick={accept} />
      <button type="button" className="button" onClick={() => redirect(href('table'))}>
        <span>{declineText()}</span>
        {before.language !== language && <small lang={before.language}>{before.decline}</small>}
      </button>
      <p>{t`Your games stay as they are. You can change all this later in Settings.`}</p>
    </section>
  );
}

export default function SetupScreen({ subject }: { subject: string }) {
  const offer = readSetupCode(subject);
  return (
    <Page>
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
