import { t } from '@lingui/core/macro';
import { chosenLanguage, type Settings } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { loadLanguage } from '../../text/catalogue.ts';
import { useSettings } from '../../ui/context.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { showNotLoaded } from '../../ui/notices/reloading.ts';
import { languageOptions } from './languageNames.ts';

/** Its icon finds it for someone who cannot read the page. */
export function LanguagePicker() {
  function choose(language: Settings['language']) {
    // The choice is kept only once its words are there, or the next start would need them too.
    loadLanguage(chosenLanguage(language, navigator.languages)).then(() => changeSettings({ language }), showNotLoaded);
  }
  return (
    <div className="language">
      <Icon svg={icons.language} />
      <Select<Settings['language']>
        label={t`Language`}
        options={[['auto', t`Automatic`], ...languageOptions]}
        value={useSettings().language}
        onChange={choose}
      />
    </div>
  );
}
