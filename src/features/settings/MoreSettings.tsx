import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { guidance, type SwitchName } from '../../game/index.ts';
import { isIosApp } from '../../platform/install.ts';
import { useSettings } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { useKeys } from '../../ui/kit/useKeys.ts';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { SettingChoice, SettingSwitch } from './fields.tsx';
import { IndicesPicker } from './IndicesPicker.tsx';
import { SendSetupDialog } from './SendSetupDialog.tsx';

const MARKS = Object.keys(guidance('all')) as SwitchName[];

const switches = (names: readonly SwitchName[]) => names.map((name) => <SettingSwitch key={name} name={name} />);

/** A mouse suggests a keyboard. A tablet's shows itself only when a key is pressed. */
function useHasKeyboard(): boolean {
  const [wasPressed, setPressed] = useState(false);
  useKeys(() => {
    setPressed(true);
    return false;
  });
  return useMedia('(any-pointer: fine)') || wasPressed;
}

/** Before iOS 18.4, the installed app has a wake lock that does nothing. `Iterator` came with the version that mended it. */
const canKeepAwake = () => 'wakeLock' in navigator && (!isIosApp() || 'Iterator' in window);

/** A setting that could have no effect on this device is not offered. */
export function MoreSettings() {
  const { theme, slowTaps } = useSettings();
  const [isSending, setSending] = useState(false);
  const isDark = useMedia('(prefers-color-scheme: dark)') ? theme !== 'light' : theme === 'dark';
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const isHandheld = useMedia('(any-pointer: coarse), (max-width: 32em), (max-height: 32em)');
  const hasKeyboard = useHasKeyboard();
  return (
    <div className="stack">
      <section className="panel">
        <h2>{t`Look`}</h2>
        <SettingChoice name="felt" />
        <IndicesPicker />
        <SettingChoice name="direction" />
        {isHandheld && <SettingChoice name="controls" />}
        {isDark && <SettingSwitch name="darkCards" />}
        {switches(['fourColours', 'clock'])}
      </section>
      <section className="panel">
        <h2>{t`Guidance`}</h2>
        {switches(MARKS)}
      </section>
      <section className="panel">
        <h2>{t`Coach`}</h2>
        {switches(['meter', 'warnCostly'])}
      </section>
      <section className="panel">
        <h2>{t`Large and simple`}</h2>
        {switches(['largeText', 'wholeCards', 'slowTaps'])}
        <Button label={t`Set up Gaps for someone else`} aria-haspopup="dialog" onClick={() => setSending(true)} />
        {isSending && <SendSetupDialog onClose={() => setSending(false)} />}
      </section>
      <section className="panel">
        <h2>{t`Motion and controls`}</h2>
        {isStill ? (
          <p className="note">{t`Animation is off, as this device asks for reduced motion.`}</p>
        ) : (
          <SettingChoice name="speed" />
        )}
        {navigator.maxTouchPoints > 0 && !slowTaps && <SettingChoice name="hold" />}
        {navigator.maxTouchPoints > 0 && 'vibrate' in navigator && <SettingSwitch name="vibration" />}
        {canKeepAwake() && <SettingSwitch name="keepAwake" />}
        {hasKeyboard && <SettingSwitch name="letterKeys" />}
      </section>
      <p className="note">{t`Games and settings stay on this device. There is no account, and nothing is sent anywhere.`}</p>
    </div>
  );
}
