import '../common/pages.css';
import { useId } from 'react';
import type { ChoiceName, SwitchName } from '../../game/index.ts';
import { cardOf, SUITS } from '../../rules/index.ts';
import { screens } from '../../text/common.ts';
import { settings as text } from '../../text/settings.ts';
import { SampleCard, Samples } from '../board/Samples.tsx';
import { Choices } from '../common/Choices.tsx';
import { Page } from '../common/Page.tsx';
import { href } from '../routes.ts';
import { useServices, useSettings } from '../services.ts';

function Switch({ name }: { name: SwitchName }) {
  const { change } = useServices().settings;
  const isOn = useSettings()[name];
  const [label, note] = text.switches[name];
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
  const { label, options } = text.choices[name];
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
] as const;

export default function SettingsScreen() {
  return (
    <Page title={screens.settings}>
      <section className="panel">
        <h2>{text.groups.look}</h2>
        <Samples>
          {SUITS.map((suit) => (
            <SampleCard key={suit} card={cardOf(suit, 7 + suit * 2)} />
          ))}
        </Samples>
        <Choice name="theme" />
        <Choice name="direction" />
        <Switch name="fourColours" />
        <Switch name="clock" />
      </section>
      <section className="panel">
        <h2>{text.groups.aids}</h2>
        {AIDS.map((name) => (
          <Switch key={name} name={name} />
        ))}
      </section>
      <section className="panel">
        <h2>{text.groups.feel}</h2>
        <Choice name="speed" />
        <Switch name="sound" />
        <Switch name="vibration" />
        <Switch name="letterKeys" />
      </section>
      <section className="panel">
        <h2>{text.groups.data}</h2>
        <p className="note">{text.dataNote}</p>
        <a className="button" href={href('import')}>
          {screens.import}
        </a>
      </section>
    </Page>
  );
}
