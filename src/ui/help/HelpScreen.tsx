import '../common/pages.css';
import './help.css';
import { useState } from 'react';
import { cardOf, PRESET_NAMES, PRESETS, rulesName } from '../../rules/index.ts';
import { rulesNames, screens } from '../../text/common.ts';
import { menu, rulesInBrief } from '../../text/dialogs.ts';
import { help as text } from '../../text/help.ts';
import { GapFace } from '../board/CellView.tsx';
import { SampleCard, Samples } from '../board/Samples.tsx';
import { useTurned } from '../board/useTurned.ts';
import { Page } from '../common/Page.tsx';
import { WithCards } from '../common/Suit.tsx';
import { KeysDialog } from '../dialogs/KeysDialog.tsx';
import { href } from '../routes.ts';
import { useServices } from '../services.ts';

const LEGEND = [
  [text.marks.movable, <SampleCard key="sample" card={cardOf(3, 8)} state="movable" />],
  [text.marks.risky, <SampleCard key="sample" card={cardOf(1, 5)} state="risky" />],
  [text.marks.run, <SampleCard key="sample" card={cardOf(2, 2)} state="run" />],
  [
    text.marks.wanted,
    <div key="sample">
      <GapFace need="card" wanted={cardOf(3, 8)} />
    </div>,
  ],
  [
    text.marks.afterKing,
    <div key="sample">
      <GapFace need="after-king" />
    </div>,
  ],
  [
    text.marks.afterGap,
    <div key="sample">
      <GapFace need="after-gap" />
    </div>,
  ],
] as const;

export default function HelpScreen() {
  const { rules } = useServices().table.current();
  const turned = useTurned();
  const [showKeys, setShowKeys] = useState(false);
  return (
    <Page title={screens.help}>
      <section className="panel">
        <h2>{text.rulesTitle(rulesNames[rulesName(rules)])}</h2>
        <p className="lead">{text.goal(turned)}</p>
        <ul className="prose">
          {text.rules(rules, turned).map((rule) => (
            <li key={rule}>
              <WithCards text={rule} />
            </li>
          ))}
        </ul>
        <div className="actions">
          <a className="button primary" href={href('lesson')}>
            {text.lesson}
          </a>
          <button type="button" className="button" onClick={() => setShowKeys(true)}>
            {menu.keys}
          </button>
        </div>
      </section>
      <section className="panel">
        <h2>{text.marksTitle}</h2>
        <ul className="legend">
          {LEGEND.map(([meaning, sample]) => (
            <li key={meaning}>
              <Samples>{sample}</Samples>
              {meaning}
            </li>
          ))}
        </ul>
        <p>{text.finding}</p>
      </section>
      <section className="panel">
        <h2>{text.strategyTitle}</h2>
        <ul className="prose">
          {text.strategy.map(([advice, reason]) => (
            <li key={advice}>
              <b>{advice}</b> {reason}
            </li>
          ))}
        </ul>
        <h2>{text.coachTitle}</h2>
        <p>{text.coach}</p>
      </section>
      <section className="panel">
        <h2>{text.familyTitle}</h2>
        <p>{text.family}</p>
        <dl className="family">
          {PRESET_NAMES.map((preset) => (
            <div key={preset}>
              <dt>{rulesNames[preset]}</dt>
              <dd>{rulesInBrief(PRESETS[preset])}</dd>
            </div>
          ))}
        </dl>
      </section>
      <a className="button" href="licenses.txt" target="_blank" rel="noopener">
        {text.licences}
      </a>
      {showKeys && <KeysDialog onClose={() => setShowKeys(false)} />}
    </Page>
  );
}
