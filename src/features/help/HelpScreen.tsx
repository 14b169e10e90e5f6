import './help.css';
import { select, t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Settings } from '../../game/index.ts';
import { type Card, cardOf, PRESET_NAMES, PRESETS, type Rules, rulesName } from '../../rules/index.ts';
import { rulesTitle, topName } from '../../text/rules.ts';
import { GapFace, type Link } from '../../ui/board/CellView.tsx';
import { SampleCard, Samples } from '../../ui/board/Samples.tsx';
import { useTurned } from '../../ui/board/view.ts';
import { useSettings, useTable } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { goalText, rulesInBrief, rulesInWords, strategyFor } from './rulesInWords.ts';

const pair = (first: Card, link: Link) => {
  const state = link === 'run' ? link : undefined;
  return [first, first + 1].map((card) => (
    <SampleCard key={card} card={card} state={state} link={card === first ? undefined : link} />
  ));
};

const gap = (face: ComponentProps<typeof GapFace>) => (
  <div>
    <GapFace {...face} />
  </div>
);

/** The marks that are off by default are explained only to a player who has them on. */
function legend(rules: Rules, { warnDeadGaps, linkSequences }: Settings) {
  const [top, isTwoSided] = [topName(rules), rules.fill === 'both'];
  const marks: [meaning: string, sample: ReactNode, isShown?: boolean][] = [
    [t`This card can move.`, <SampleCard key="sample" card={cardOf(3, 6)} state="movable" />],
    [t`This gap takes the card shown.`, gap({ need: 'card', wanted: cardOf(3, 6) })],
    [t`This gap takes either card.`, gap({ need: 'card', wanted: cardOf(3, 6), other: cardOf(2, 9) }), isTwoSided],
    [t`This gap takes any 2.`, gap({ need: 'any-two' })],
    [t`Dead: it follows ${select(top, { K: 'a King', other: `a ${top}` })}.`, gap({ need: 'after-top' }), !isTwoSided],
    [t`Dead until the gap before it is filled.`, gap({ need: 'after-gap' }), !isTwoSided],
    [t`Neither side of this gap takes a card.`, gap({ need: 'after-top' }), isTwoSided],
    [t`These cards are in a run.`, pair(cardOf(2, 2), 'run')],
    [t`These two are already in order.`, pair(cardOf(0, 6), 'loose'), linkSequences],
    [
      t`It can move, but would leave a dead gap.`,
      <SampleCard key="sample" card={cardOf(1, 5)} state="risky" />,
      warnDeadGaps,
    ],
  ];
  return marks.filter(([, , isShown = true]) => isShown);
}

/** What a player can do without stays folded, so that the page is short. */
const Topic = ({ title, children }: { title: string; children: ReactNode }) => (
  <details className="topic">
    <summary>{title}</summary>
    <div className="stack">{children}</div>
  </details>
);

export default function HelpScreen() {
  const { rules } = useTable().current();
  const name = rulesTitle(rulesName(rules));
  const settings = useSettings();
  const { lessonDone } = settings;
  const lessonLabel = lessonDone ? t`See the lesson again` : t`Take the lesson`;
  const turned = useTurned();
  const hasKeyboard = useMedia('(any-pointer: fine)');
  const [showKeys, setShowKeys] = useState(false);
  return (
    <Page>
      <section className="panel">
        <h2>{rulesName(rules) === 'custom' ? t`How to play` : t`How to play ${name}`}</h2>
        <p className="lead">{goalText(rules, turned)}</p>
        {turned && <p className="unseen">{t`A screen reader calls these columns rows.`}</p>}
        <ul className="prose stack">
          {rulesInWords(rules, turned).map((rule) => (
            <li key={rule}>
              <WithCards text={rule} />
            </li>
          ))}
        </ul>
        <div className="actions">
          <LinkButton label={lessonLabel} isPrimary={!lessonDone} href={href('lesson')} />
          {hasKeyboard && <Button label={t`Keyboard shortcuts`} onClick={() => setShowKeys(true)} />}
        </div>
      </section>
      <section className="panel">
        <h2>{t`Marks on the board`}</h2>
        <ul className="legend columns plain-list">
          {legend(rules, settings).map(([meaning, sample]) => (
            <li key={meaning} className="row">
              <Samples>{sample}</Samples>
              {meaning}
            </li>
          ))}
        </ul>
        <p>{t`Point at a card, or hold it, to mark the cards before (−1) and after (+1) it. Do the same on a gap to number the chain of moves it sets off.`}</p>
      </section>
      <div className="panel topics">
        <Topic title={t`Strategy`}>
          <ul className="prose stack">
            {strategyFor(rules).map(([advice, reason]) => (
              <li key={advice}>
                <b>{advice}</b> {reason}
              </li>
            ))}
          </ul>
        </Topic>
        <Topic title={t`The coach`}>
          <p>{t`Hint names a card to aim for. Press it again to see the moves. After a game, Review shows your mistakes and lets you try them again.`}</p>
          <p>{t`The coach never sees a coming shuffle. Its chances assume that you play as well as it does.`}</p>
          <p>{t`Hints, warnings, the chance to win, the review and analysis all count as hints. Your later results at that deal say so, and set no record.`}</p>
        </Topic>
        <Topic title={t`Playing with friends`}>
          <p>{t`After a game, Share challenges a friend to the same deal. A win counts first, then cards in place, then playing without the solution, then fewer shuffles and fewer moves.`}</p>
        </Topic>
        <Topic title={t`Other games`}>
          <dl className="family">
            {PRESET_NAMES.map((preset) => (
              <div key={preset}>
                <dt>{rulesTitle(preset)}</dt>
                <dd>{rulesInBrief(PRESETS[preset])}</dd>
              </div>
            ))}
          </dl>
        </Topic>
        <Topic title={t`Credits`}>
          <p>{t`The classic deck’s figures are Adrian Kennard’s public-domain drawings, after the cards of Goodall and Son.`}</p>
          <LinkButton label={t`Licences`} href="licenses.txt" target="_blank" rel="noopener" />
        </Topic>
      </div>
      {showKeys && <KeysDialog onClose={() => setShowKeys(false)} />}
    </Page>
  );
}
