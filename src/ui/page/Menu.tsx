import './menu.css';
import { t } from '@lingui/core/macro';
import { use, useState } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '../kit/buttons.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import * as icons from '../kit/icons.ts';
import { CurrentRoute, href } from '../navigation/addresses.ts';
import { type Item, LinkList } from './LinkList.tsx';
import { Navigation } from './Navigation.tsx';
import { PLACE_ICONS } from './placeIcons.ts';

/** The four places, then what acts on the game in view, then Settings. */
export function Menu({ items = [], onClose }: { items?: readonly Item[]; onClose: () => void }) {
  const target = use(CurrentRoute).name === 'settings' ? onClose : href('settings');
  return (
    <Dialog title={t`Menu`} className="menu narrow" onClose={onClose}>
      <Navigation icons={PLACE_ICONS} onStay={onClose} />
      <LinkList items={[...items, { icon: icons.settings, label: t`Settings`, target }]} />
    </Dialog>
  );
}

/** The menu away from the table. */
export function MenuButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={icons.menu} label={t`Menu`} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {/* The button is in a header, whose styles and landmark are not the dialog's. */}
      {isOpen && createPortal(<Menu onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
