import { t } from '@lingui/core/macro';
import { createPortal } from 'react-dom';
import { Dialog } from '../kit/Dialog.tsx';
import { help } from '../kit/icons.ts';
import * as icons from '../kit/moreIcons.ts';
import { href } from '../navigation/addresses.ts';
import { useSettings } from '../services.ts';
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
    help: [help, t`Rules and help`, href('help')],
  }) satisfies Record<string, Item>;

export function PlacesDialog({ onClose }: { onClose: () => void }) {
  const look = useSettings().calmMenu ? 'calm' : 'tiles';
  // Its button is in a header, whose styles and landmark are not the dialog's.
  return createPortal(
    <Dialog title={t`Menu`} onClose={onClose} className="wide">
      <div className="dialog-body menu">
        <MenuGroup look={look} items={Object.values(places())} onStay={onClose} />
      </div>
      <footer>
        <a className="button primary" href={href('table')}>
          {t`Back to the game`}
        </a>
      </footer>
    </Dialog>,
    document.body,
  );
}
