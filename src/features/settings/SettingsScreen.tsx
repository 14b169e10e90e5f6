import './settings.css';
import { t } from '@lingui/core/macro';
import { isLargeAndSimple, switchLargeAndSimple } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { useSettings } from '../../ui/context.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Switch } from '../../ui/kit/fields.tsx';
import { next } from '../../ui/kit/icons.ts';
import { Page } from '../../ui/page/Page.tsx';
import { DeckPreview } from './DeckPreview.tsx';
import { largeAndSimpleNote, SettingChoice, SettingSwitch } from './fields.tsx';
import { GuidancePicker } from './GuidancePicker.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { MoreSettings } from './MoreSettings.tsx';

export default function SettingsScreen() {
  const chosen = useSettings();
  return (
    <Page>
      <div className="settings stack">
        <section className="panel main-settings">
          <LanguagePicker />
          <Switch
            label={t`Large and simple`}
            note={largeAndSimpleNote()}
            isOn={isLargeAndSimple(chosen)}
            onChange={(isOn) => changeSettings(switchLargeAndSimple(chosen, isOn))}
          />
          <fieldset className="look stack">
            <legend>{t`Look`}</legend>
            <DeckPreview />
            <SettingChoice name="deck" hideLegend />
            <SettingChoice name="theme" hideLegend />
          </fieldset>
          <GuidancePicker />
          {'AudioContext' in window && <SettingSwitch name="sound" />}
        </section>
        <details>
          <summary className="row">
            <span>{t`More`}</span>
            <Icon svg={next} />
          </summary>
          <MoreSettings />
        </details>
      </div>
    </Page>
  );
}
