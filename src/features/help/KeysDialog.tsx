import './keys.css';
import { t } from '@lingui/core/macro';
import { shownRank } from '../../text/cards.ts';
import { useObserved, useSettings } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { cardIndices } from '../../ui/language.ts';

type Shortcuts = readonly (readonly [keys: readonly string[], does: string])[];

const keyNames = () => ({
  home: t({ message: 'Home', context: 'name of a key' }),
  end: t({ message: 'End', context: 'name of a key' }),
  enter: t({ message: 'Enter', context: 'name of a key' }),
  space: t({ message: 'Space', context: 'name of a key' }),
  esc: t({ message: 'Esc', context: 'name of a key' }),
  pageUp: t({ message: 'Page Up', context: 'name of a key' }),
  pageDown: t({ message: 'Page Down', context: 'name of a key' }),
  command: /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : t({ message: 'Ctrl', context: 'name of a key' }),
});

/** A letter that is the king's index starts a card, so its command is listed by its second key. К is on the key of R. */
const tableKeys = (indices: string, { home, end, enter, space, esc, command } = keyNames()): Shortcuts => [
  [['←', '↑', '→', '↓'], t`Move around the board`],
  [[home, end], t`Start or end of the row`],
  [[enter, space], t`Move this card, or fill this gap`],
  [['N', 'P'], t`Next or previous legal move`],
  [['8S', '10H', ...new Set([`${shownRank('Q', indices)}S`, 'QS'])], t`Type a card to play it`],
  [['2H/3'], t`Play a 2 and name its row`],
  [['8S+'], t`Choose the gap before the next card, where gaps fill from both sides`],
  [['1', '2', '3', '4'], t`Point at a row for a 2, then Enter`],
  [[esc], t`Cancel a choice, or stop the coach`],
  [['F'], t`Find a card: F, then the card`],
  [[/[RК]/.test(indices) ? 'W' : 'R'], t`Read this row`],
  [['M'], t`List the possible moves`],
  [[indices.includes('H') ? 'I' : 'H'], t`Hint`],
  [['S'], t`Shuffle`],
  [[`${command}+Z`, 'U'], t`Undo`],
  [[t`${command}+Shift+Z`, `${command}+Y`], t`Redo`],
  [['?'], t`This list`],
];

const replayKeys = ({ home, end, space, pageUp, pageDown } = keyNames()): Shortcuts => [
  [[space], t`Play or pause`],
  [['←', '→'], t`Step; hold to repeat`],
  [[pageUp, pageDown], t`Previous or next shuffle`],
  [[home, end], t`First or last step`],
];

const mistakeKeys = ({ esc } = keyNames()): Shortcuts => [
  [['S'], t`Answer with a shuffle`],
  [['U'], t`Take back a move`],
  [[esc], t`Back to the review`],
];

function KeyList({ list }: { list: Shortcuts }) {
  return (
    <dl className="keys">
      {list.map(([keys, does]) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key} dir="ltr" translate="no">
                {key}
              </kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t`Keyboard shortcuts`} isBare onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control that could take the focus */}
      <section className="dialog-body stack" tabIndex={0} aria-label={t({ message: 'Keys', context: 'keyboard' })}>
        {!useSettings().letterKeys && <p className="note">{t`Letter and number keys are switched off in Settings.`}</p>}
        <KeyList list={tableKeys(useObserved(cardIndices))} />
        <h3>{t`In a replay`}</h3>
        <KeyList list={replayKeys()} />
        <h3>{t`At a mistake in a review`}</h3>
        <KeyList list={mistakeKeys()} />
      </section>
    </Dialog>
  );
}
