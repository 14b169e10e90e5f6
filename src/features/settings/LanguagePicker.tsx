import { t } from '@lingui/core/macro';
import { chosenLanguage, type Settings } from '../../game/index.ts';
import { loadLanguage } from '../../text/catalogue.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import * as icons from '../../ui/kit/moreIcons.ts';
import { part, withPart } from '../../ui/parts.ts';
import { useServices, useSettings } from '../../ui/services.ts';
import { languageOptions } from './languageNames.ts';

/** Its icon finds it for someone who cannot read the page. */
export function LanguagePicker() {
  const services = useServices();
  function choose(language: Settings['language']) {
    // The choice is kept only once its words are there, or the next start would need them too.
    withPart(
      part(() => loadLanguage(chosenLanguage(language, navigator.languages))),
      services,
      () => services.settings.change({ language }),
    );
  }
  return (
    <div className="language">
      <Icon svg={icons.language} />
      <Select<Settings['language']>
        label={t`Language`}
        options={[['auto', t`The same as this device`], ...languageOptions]}
        value={useSettings().language}
        onChange={choose}
      />
    </div>
  );
}
