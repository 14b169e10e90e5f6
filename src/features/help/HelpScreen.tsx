import './help.css';
import { select, t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Settings } from '../../game/index.ts';
import { type Card, cardOf, PRESET_NAMES, PRESETS, rulesName } from '../../rules/index.ts';
import { rulesTitle, topName } from '../../text/rules.ts';
import { GapFace, type Link } from '../../ui/board/CellView.tsx';
import { SampleCard, Samples } from '../../ui/board/Samples.tsx';
import { useTurned } from '../../ui/board/view.ts';
import { useSettings, useTable } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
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
function legend(top: string, { warnDeadGaps, linkSequences }: Settings) {
  const marks: [meaning: string, sample: ReactNode, isShown?: boolean][] = [
    [t`This card can move.`, <SampleCard key="sample" card={cardOf(3, 6)} state="movable" />],
    [t`This gap takes the card shown.`, gap({ need: 'card', wanted: cardOf(3, 6) })],
    [t`This gap takes any 2.`, gap({ need: 'any-two' })],
    [t`Dead: it follows ${select(top, { K: 'a King', other: `a ${top}` })}.`, gap({ need: 'after-top' })],
    [t`Dead until the gap before it is filled.`, gap({ need: 'after-gap' })],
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

export default function HelpScreen() {
  const { rules } = useTable().current();
  const name = rulesTitle(rulesName(rules));
  const settings = useSettings();
  const { lessonDone } = settings;
  const lessonLabel = lessonDone ? t`See the lesson again` : t`Take the one-minute lesson`;
  const turned = useTurned();
  const [showKeys, setShowKeys] = useState(false);
  return (
    <Page>
      <section className="panel">
        <h2>{rulesName(rules) === 'custom' ? t`How to play your rules` : t`How to play ${name}`}</h2>
        <p className="lead">{goalText(rules, turned)}</p>
        <ul className="prose stack">
          {rulesInWords(rules, turned).map((rule) => (
            <li key={rule}>
              <WithCards text={rule} />
            </li>
          ))}
        </ul>
        <div className="actions">
          <LinkButton label={lessonLabel} isPrimary={!lessonDone} href={href('lesson')} />
          <Button label={t`Keyboard shortcuts`} onClick={() => setShowKeys(true)} />
        </div>
      </section>
      <section className="panel">
        <h2>{t`Marks on the board`}</h2>
        <ul className="legend columns plain-list">
          {legend(topName(rules), settings).map(([meaning, sample]) => (
            <li key={meaning} className="row">
              <Samples>{sample}</Samples>
              {meaning}
            </li>
          ))}
        </ul>
        <p>{t`Point at a card, or hold it, to mark the cards before (−1) and after (+1) it. Do the same on a gap to number the chain of moves it sets off.`}</p>
      </section>
      <section className="panel">
        <h2>{t`Strategy`}</h2>
        <ul className="prose stack">
          {strategyFor(rules).map(([advice, reason]) => (
            <li key={advice}>
              <b>{advice}</b> {reason}
            </li>
          ))}
        </ul>
        <h2>{t`The coach`}</h2>
        <p>{t`Hint names the next card that can go home, into a run, and says whether the choice matters. Press it again for the moves, and once more for why a tempting move should wait. The coach never sees a coming shuffle, and its chances assume its own play from there on.`}</p>
        <p>{t`Most mistakes are of two kinds: moving a card before the next one of its suit has come behind it, and following a card that is about to move. Review finds yours, says why, and lets you try them again. In Settings, the coach can warn you as you play.`}</p>
        <p>{t`The analysis board, in the menu, shows what every move is worth in any position, also one from real cards.`}</p>
        <p>{t`Hints, warnings, the chance to win, the review and analysis all count as hints. Your later results at that deal say so, and set no record.`}</p>
        <p>{t`A game has only a few real decisions. Puzzles, in the menu, give you one after another, with five lessons in technique and your own mistakes to try again.`}</p>
      </section>
      <section className="panel">
        <h2>{t`Playing with friends`}</h2>
        <p>{t`After a game, Share sends your result with a challenge: your friend gets the same cards, and at the end you are compared. A win counts first, then cards home, then playing without the coach’s assistance, then fewer shuffles and fewer moves.`}</p>
      </section>
      <section className="panel">
        <h2>{t`One game, many names`}</h2>
        <p>{t`These games are one family. They differ only in these rules:`}</p>
        <dl className="family">
          {PRESET_NAMES.map((preset) => (
            <div key={preset}>
              <dt>{rulesTitle(preset)}</dt>
              <dd>{rulesInBrief(PRESETS[preset])}</dd>
            </div>
          ))}
        </dl>
      </section>
      <p className="note">{t`The classic deck’s figures are Adrian Kennard’s public-domain drawings, after the cards of Goodall and Son.`}</p>
      <LinkButton label={t`Licences`} href="licenses.txt" target="_blank" rel="noopener" />
      {showKeys && <KeysDialog onClose={() => setShowKeys(false)} />}
    </Page>
  );
}
