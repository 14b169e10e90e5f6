import './settings.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { isLargeAndSimple, switchLargeAndSimple } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { useSettings } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { Switch } from '../../ui/kit/fields.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { DeckPreview } from './DeckPreview.tsx';
import { largeAndSimpleNote, SettingChoice, SettingSwitch } from './fields.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { SendSetupDialog } from './SendSetupDialog.tsx';

const AIDS = [
  'showWanted',
  'markMovable',
  'warnDeadGaps',
  'markRuns',
  'linkSequences',
  'markNeighbours',
  'previewChain',
  'meter',
  'warnCostly',
] as const;

const COMFORTS = ['largeText', 'wholeCards', 'slowTaps', 'calmMenu'] as const;

/** A setting that could have no effect on this device is not offered. */
export default function SettingsScreen() {
  const chosen = useSettings();

  const [isSending, setSending] = useState(false);
  const isDark = useMedia('(prefers-color-scheme: dark)') ? chosen.theme !== 'light' : chosen.theme === 'dark';
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const isHandheld = useMedia('(any-pointer: coarse), (max-width: 32em), (max-height: 32em)');
  return (
    <Page>
      <section className="panel">
        <LanguagePicker />
      </section>
      <section className="panel">
        <div className="main-switch">
          <Switch
            label={t`Large and simple`}
            note={largeAndSimpleNote()}
            isOn={isLargeAndSimple(chosen)}
            onChange={(isOn) => changeSettings(switchLargeAndSimple(chosen, isOn))}
          />
        </div>
        <details>
          <summary>{t`Choose one by one`}</summary>
          {COMFORTS.map((name) => (
            <SettingSwitch key={name} name={name} />
          ))}
        </details>
        <Button label={t`Set up Gaps for someone else`} aria-haspopup="dialog" onClick={() => setSending(true)} />
        {isSending && <SendSetupDialog onClose={() => setSending(false)} />}
      </section>
      <section className="panel">
        <h2>{t`Look`}</h2>
        <DeckPreview />
        <SettingChoice name="deck" />
        <SettingChoice name="felt" />
        <SettingChoice name="theme" />
        {isDark && <SettingSwitch name="darkCards" />}
        <SettingChoice name="direction" />
        {isHandheld && <SettingChoice name="controls" />}
        <SettingSwitch name="fourColours" />
        <SettingSwitch name="clock" />
      </section>
      <section className="panel">
        <h2>{t`Aids`}</h2>
        {AIDS.map((name) => (
          <SettingSwitch key={name} name={name} />
        ))}
      </section>
      <section className="panel">
        <h2>{t`Motion, sound and keys`}</h2>
        {isStill ? (
          <p className="note">{t`Animation is off, as this device asks for reduced motion.`}</p>
        ) : (
          <SettingChoice name="speed" />
        )}
        {navigator.maxTouchPoints > 0 && !chosen.slowTaps && <SettingChoice name="hold" />}
        {'AudioContext' in window && <SettingSwitch name="sound" />}
        {'vibrate' in navigator && <SettingSwitch name="vibration" />}
        {'wakeLock' in navigator && <SettingSwitch name="keepAwake" />}
        <SettingSwitch name="letterKeys" />
      </section>
      <section className="panel">
        <h2>{t`Your games`}</h2>
        <p className="note">{t`Games and settings stay on this device. There is no account, and nothing is sent anywhere.`}</p>
        <LinkButton label={t`Import and backup`} href={href('import')} />
      </section>
    </Page>
  );
}
