import { t } from '@lingui/core/macro';
import type { ChoiceName, SwitchName } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { useSettings } from '../../ui/context.ts';
import { Choices, Switch } from '../../ui/kit/fields.tsx';

// Each setting's words, and the control that changes it.

const choiceNames = () => ({
  theme: { label: t`Theme`, options: { system: t`Automatic`, light: t`Light`, dark: t`Dark` } },
  deck: { label: t`Deck`, options: { classic: t`Classic`, simple: t`Simple`, large: t`Large print` } },
  felt: { label: t`Felt`, options: { green: t`Green`, blue: t`Blue`, red: t`Wine red`, slate: t`Slate` } },
  direction: { label: t`Rows run`, options: { auto: t`To fit`, across: t`Across`, down: t`Down` } },
  speed: { label: t`Animation`, options: { slow: t`Slow`, normal: t`Normal`, fast: t`Fast`, off: t`Off` } },
  hold: {
    label: t`Hold a card to look, without moving it`,
    options: { short: t`½ second`, normal: t`1½ seconds`, long: t`3 seconds`, off: t`Never` },
  },
  controls: { label: t`Buttons, with the screen on its side`, options: { left: t`Left`, right: t`Right` } },
});

const switchNames = (): Record<SwitchName, [label: string, note?: string]> => ({
  fourColours: [t`Four-colour deck`, t`Each suit has a colour of its own.`],
  darkCards: [t`Dark cards`, t`In the dark theme. Switch this off for white cards.`],
  largeText: [t`Large text`, t`All words and buttons are larger.`],
  wholeCards: [t`Highlight whole cards`, t`Cards that can move stand out more.`],
  slowTaps: [t`Slow taps`, t`A tap may last as long as you like, and a second one by accident is ignored.`],
  linkSequences: [t`Link cards that are in order`],
  clock: [t`Clock`, t`Show the time while you play.`],
  showWanted: [t`Show what a gap takes`],
  markMovable: [t`Mark cards that can move`],
  warnDeadGaps: [t`Warn of dead gaps`, t`Mark a card if its move would open a gap that takes nothing.`],
  markRuns: [t`Mark the runs`, t`These cards stay in place at a shuffle.`],
  markNeighbours: [t`Mark neighbours`, t`Point at or hold a card to see the ones before and after it.`],
  previewChain: [t`Preview the chain`, t`Point at or hold a gap to see the moves it sets off.`],
  meter: [t`Chance to win`, t`How likely the coach would be to win from here. It counts as a hint.`],
  warnCostly: [
    t`Warn of costly moves`,
    t`The coach says why right after one, and offers Undo. Each warning counts as a hint.`,
  ],
  sound: [t`Sound`],
  vibration: [t`Vibration`],
  keepAwake: [t`Keep the screen awake`, t`While you play or watch a game.`],
  letterKeys: [t`Letter keys`, t`Switch this off if speech input plays cards by accident.`],
});

export const largeAndSimpleNote = (): string => t`Large cards and text, and time for slow taps.`;

export function SettingSwitch({ name }: { name: SwitchName }) {
  const [label, note] = switchNames()[name];
  return (
    <Switch
      label={label}
      note={note}
      isOn={useSettings()[name]}
      onChange={(isOn) => changeSettings({ [name]: isOn })}
    />
  );
}

export function SettingChoice({ name, hideLegend }: { name: ChoiceName; hideLegend?: boolean }) {
  const { label, options } = choiceNames()[name];
  return (
    <Choices<string>
      legend={label}
      hideLegend={hideLegend}
      options={options}
      value={useSettings()[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}
