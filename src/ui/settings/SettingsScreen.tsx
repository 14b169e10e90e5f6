import '../shell/pages.css';
import { t } from '@lingui/core/macro';
import { useId } from 'react';
import type { ChoiceName, SwitchName } from '../../game/index.ts';
import { cardOf, SUITS } from '../../rules/index.ts';
import { SampleCard, Samples } from '../board/Samples.tsx';
import { Choices } from '../kit/fields.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { useMedia } from '../kit/useMedia.ts';
import { useServices, useSettings } from '../services.ts';
import { Page } from '../shell/Page.tsx';
import { href } from '../shell/routes.ts';
import { EXTRAS } from '../table/laterParts.ts';

const choiceNames = () => ({
  theme: { label: t`Theme`, options: { system: t`System`, light: t`Light`, dark: t`Dark` } },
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
  clock: [t`Clock`, t`Show the time while you play.`],
  showWanted: [t`Show what a gap takes`, t`A faint card in each gap.`],
  markMovable: [t`Mark cards that can move`, t`A solid bar on the card.`],
  warnDeadGaps: [t`Warn of dead gaps`, t`A striped bar when the move would open a gap that takes nothing.`],
  markRuns: [t`Tint the runs`, t`Cards that a shuffle would leave in place look settled.`],
  markNeighbours: [t`Mark neighbours`, t`Point at or hold a card to see the ones before and after it.`],
  previewChain: [t`Preview the chain`, t`Point at or hold a gap to see the moves it sets off.`],
  meter: [t`Chance to win`, t`The coach weighs each position as you play. The chance assumes its play from there on.`],
  warnCostly: [
    t`Warn of costly moves`,
    t`The coach says why right after one, and offers Undo. Each warning counts as a hint.`,
  ],
  sound: [t`Sound`, t`Quiet notes for moves, shuffles and wins.`],
  vibration: [t`Vibration`, t`On phones that have it.`],
  keepAwake: [t`Keep the screen awake`, t`While you play or watch a game.`],
  letterKeys: [t`Letter keys`, t`Type a card to play it, H for a hint, and so on.`],
});

function Switch({ name }: { name: SwitchName }) {
  const { change } = useServices().settings;
  const isOn = useSettings()[name];
  const [label, note] = switchNames()[name];
  const id = useId();
  return (
    <label className="switch">
      <span>
        <span id={id}>{label}</span>
        <small id={`${id}-note`}>{note}</small>
      </span>
      <input
        type="checkbox"
        checked={isOn}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        onChange={() => change({ [name]: !isOn })}
      />
    </label>
  );
}

function Choice({ name }: { name: ChoiceName }) {
  const { change } = useServices().settings;
  const { label, options } = choiceNames()[name];
  return (
    <Choices<string>
      legend={label}
      options={options}
      value={useSettings()[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

const AIDS = [
  'showWanted',
  'markMovable',
  'warnDeadGaps',
  'markRuns',
  'markNeighbours',
  'previewChain',
  'meter',
  'warnCostly',
] as const;

/** A setting that could have no effect on this device is not offered. */
export default function SettingsScreen() {
  // The coach's aids can be switched on here, and must then be there with the board.
  useLoaded(EXTRAS.load);
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const isHandheld = useMedia('(any-pointer: coarse), (max-width: 32em), (max-height: 32em)');
  return (
    <Page title={t`Settings`}>
      <section className="panel">
        <h2>{t`Look`}</h2>
        <Samples>
          {SUITS.map((suit) => (
            <SampleCard key={suit} card={cardOf(suit, 7 + suit * 2)} />
          ))}
        </Samples>
        <Choice name="theme" />
        <Choice name="direction" />
        {isHandheld && <Choice name="controls" />}
        <Switch name="fourColours" />
        <Switch name="clock" />
      </section>
      <section className="panel">
        <h2>{t`Aids`}</h2>
        {AIDS.map((name) => (
          <Switch key={name} name={name} />
        ))}
      </section>
      <section className="panel">
        <h2>{t`Motion, sound and keys`}</h2>
        {isStill ? (
          <p className="note">{t`Animation is off, as this device asks for reduced motion.`}</p>
        ) : (
          <Choice name="speed" />
        )}
        {navigator.maxTouchPoints > 0 && <Choice name="hold" />}
        {'AudioContext' in window && <Switch name="sound" />}
        {'vibrate' in navigator && <Switch name="vibration" />}
        {'wakeLock' in navigator && <Switch name="keepAwake" />}
        <Switch name="letterKeys" />
      </section>
      <section className="panel">
        <h2>{t`Your games`}</h2>
        <p className="note">{t`Games and settings stay on this device. There is no account, and nothing is sent anywhere.`}</p>
        <a className="button" href={href('import')}>
          {t`Import and backup`}
        </a>
      </section>
    </Page>
  );
}
