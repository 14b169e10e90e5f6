import './menu.css';
import { t } from '@lingui/core/macro';
import { summarize } from '../../game/index.ts';
import { isSettled } from '../../library/challenges.ts';
import { gameTitle } from '../../text/resultMessage.ts';
import { useRivals } from '../challenge/useRivals.ts';
import { coachOf } from '../coach/coachOf.ts';
import { Icon } from '../kit/buttons.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { help, install as installIcon } from '../kit/icons.ts';
import * as icons from '../kit/moreIcons.ts';
import { useObserved, useServices } from '../services.ts';
import { href } from '../shell/routes.ts';
import type { DialogProps } from './dialogProps.ts';

/** An address to go to, or something to do. */
type Item = readonly [icon: string, label: string, target: string | (() => void), note?: string];

function Group({ title, items }: { title: string; items: readonly Item[] }) {
  return (
    <section className="menu-group">
      <h3>{title}</h3>
      {items.map(([icon, label, target, note]) => {
        const content = (
          <>
            <Icon svg={icon} />
            <span>
              {label} {note && <small>{note}</small>}
            </span>
          </>
        );
        return typeof target === 'string' ? (
          <a key={label} href={target}>
            {content}
          </a>
        ) : (
          <button key={label} type="button" onClick={target}>
            {content}
          </button>
        );
      })}
    </section>
  );
}

export function MenuDialog({ game, onOpen, onClose, onListMoves }: DialogProps) {
  const services = useServices();
  const { table, install } = services;
  const installWay = useObserved(install);
  // The page behind a dialog is inert, so what these announce would be lost until it has closed.
  const afterClosing = (run: () => void) => () => {
    onClose();
    setTimeout(run);
  };
  const hasRival = useRivals(game).length > 0;
  const compareItem: Item = [
    icons.compare,
    isSettled(summarize(game)) ? t`Compare` : t`Give up and compare`,
    href('compare', game.id),
  ];
  const installItem: Item = [
    installIcon,
    t`Install the app`,
    installWay === 'ios' ? () => onOpen('install') : afterClosing(install.prompt),
  ];
  return (
    <Dialog title={t`Menu`} onClose={onClose} className="wide">
      <div className="dialog-body menu">
        <Group
          title={gameTitle(game)}
          items={[
            [icons.restart, t`Restart this deal`, afterClosing(() => table.play({ type: 'restart' }))],
            [icons.share, t`Share or export`, () => onOpen('share')],
            [icons.device, t`Continue on another device`, () => onOpen('continue')],
            ...(hasRival ? [compareItem] : []),
            [icons.watch, t`Watch the replay`, href('replay', game.id)],
            [icons.list, t`List possible moves`, afterClosing(onListMoves)],
          ]}
        />
        <Group
          title={t`Coach`}
          items={[
            [
              icons.autoplay,
              t`Play it for me`,
              afterClosing(() => coachOf(services).send({ type: 'AUTOPLAY' })),
              t`counts as assisted`,
            ],
            [icons.solution, t`Show a solution`, href('solution', game.id), t`counts as assisted`],
            [icons.review, t`Review my moves`, href('review', game.id)],
            [icons.analyse, t`Analysis board`, href('analysis')],
          ]}
        />
        <Group
          title={t`Practise`}
          items={[
            [icons.puzzle, t`Puzzles`, href('puzzles')],
            [icons.training, t`Training`, href('training'), t`rating, technique, my mistakes`],
            [icons.lesson, t`Lesson`, href('lesson'), t`how to play`],
          ]}
        />
        <Group
          title={t`More`}
          items={[
            [icons.daily, t`Daily deal`, href('daily')],
            [icons.history, t`History`, href('history')],
            [icons.statistics, t`Statistics`, href('statistics')],
            [icons.settings, t`Settings`, href('settings')],
            [icons.importing, t`Import and backup`, href('import')],
            [help, t`Rules and help`, href('help')],
            [icons.keyboard, t`Keyboard shortcuts`, () => onOpen('keys')],
            ...(installWay === 'none' ? [] : [installItem]),
          ]}
        />
      </div>
    </Dialog>
  );
}
