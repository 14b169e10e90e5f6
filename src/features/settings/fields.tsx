import { t } from '@lingui/core/macro';
import type { ChoiceName, SwitchName } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { useSettings } from '../../ui/context.ts';
import { Choices, Switch } from '../../ui/kit/fields.tsx';

// Each setting's words, and the control that changes it.

const choiceNames = () => ({
  theme: { label: t`Theme`, options: { system: t`System`, light: t`Light`, dark: t`Dark` } },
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

const switchNames = (): Record<SwitchName, [label: string, note: string]> => ({
  fourColours: [t`Four-colour deck`, t`Each suit has a colour of its own.`],
  darkCards: [t`Dark cards`, t`In the dark theme. Switch this off for white cards.`],
  largeText: [t`Large text`, t`All words and buttons are larger.`],
  wholeCards: [t`Highlight whole cards`, t`A card that can move turns yellow.`],
  slowTaps: [t`Slow taps`, t`A tap may last as long as you like, and a second one by accident is ignored.`],
  calmMenu: [t`Calm menu`, t`Only a few large choices.`],
  linkSequences: [t`Link cards that are in order`, t`A small chain link joins them, outside the runs.`],
  clock: [t`Clock`, t`Show the time while you play.`],
  showWanted: [t`Show what a gap takes`, t`A faint card in each gap.`],
  markMovable: [t`Mark cards that can move`, t`A frame, and a band with an arrow.`],
  warnDeadGaps: [t`Warn of dead gaps`, t`A corner with a “!” when the move would open a gap that takes nothing.`],
  markRuns: [t`Tint the runs`, t`Cards that a shuffle would leave in place look settled.`],
  markNeighbours: [t`Mark neighbours`, t`Point at or hold a card to see the ones before and after it.`],
  previewChain: [t`Preview the chain`, t`Point at or hold a gap to see the moves it sets off.`],
  meter: [
    t`Chance to win`,
    t`The coach weighs each position as you play. The chance assumes its play from there on. It counts as a hint.`,
  ],
  warnCostly: [
    t`Warn of costly moves`,
    t`The coach says why right after one, and offers Undo. Each warning counts as a hint.`,
  ],
  sound: [t`Sound`, t`Quiet notes for moves, shuffles and wins.`],
  vibration: [t`Vibration`, t`On phones that have it.`],
  keepAwake: [t`Keep the screen awake`, t`While you play or watch a game.`],
  letterKeys: [t`Letter keys`, t`Type a card to play it, H for a hint, and so on.`],
});

export const largeAndSimpleNote = (): string =>
  t`Large print, large text, whole-card highlights, slow taps and a calm menu.`;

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

export function SettingChoice({ name }: { name: ChoiceName }) {
  const { label, options } = choiceNames()[name];
  return (
    <Choices<string>
      legend={label}
      options={options}
      value={useSettings()[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}
