import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { IconButton, LinkButton } from '../kit/buttons.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import * as icons from '../kit/icons.ts';
import { href } from '../navigation/addresses.ts';
import { type Item, MenuGroup } from './MenuGroup.tsx';

/** The app's main places, in the same order in every menu. */
export const places = () =>
  ({
    daily: [icons.daily, t`Daily deal`, href('daily')],
    puzzles: [icons.puzzle, t`Puzzles`, href('puzzles')],
    training: [icons.training, t`Training`, href('training')],
    analysis: [icons.analyse, t`Analysis board`, href('analysis')],
    history: [icons.history, t`History`, href('history')],
    statistics: [icons.statistics, t`Statistics`, href('statistics')],
    settings: [icons.settings, t`Settings`, href('settings')],
    help: [icons.help, t`Rules and help`, href('help')],
  }) satisfies Record<string, Item>;

function PlacesDialog({ onClose }: { onClose: () => void }) {
  // Its button is in a header, whose styles and landmark are not the dialog's.
  return createPortal(
    <Dialog
      title={t`Menu`}
      onClose={onClose}
      className="wide"
      footer={<LinkButton label={t`Back to the game`} isPrimary href={href('table')} />}
    >
      <MenuGroup look="tiles" items={Object.values(places())} onStay={onClose} />
    </Dialog>,
    document.body,
  );
}

/** The menu away from the table, which has only the places. */
export function MenuButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        className="menu-button"
        icon={icons.menu}
        label={t`Menu`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && <PlacesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
