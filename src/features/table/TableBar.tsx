import './tableBar.css';
import { t } from '@lingui/core/macro';
import { use, useEffect, useReducer } from 'react';
import { currentNode, type Game, movesTo } from '../../game/index.ts';

import { cardsHome, rulesName, shapeOf, shufflesLeft } from '../../rules/index.ts';
import { duration, number } from '../../text/format.ts';
import { rulesTitle, setupTitle } from '../../text/rules.ts';
import { useObserved, useSettings, useTable } from '../../ui/context.ts';
import { Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { help, menu } from '../../ui/kit/icons.ts';
import { CurrentRoute, href } from '../../ui/navigation/addresses.ts';
import { Heading } from '../../ui/page/Heading.tsx';
import { Navigation } from '../../ui/page/Navigation.tsx';
import type { TableSlots } from './slots.ts';

/** It wakes once for each second that it shows, and not at all while it stands. */
function Clock() {
  const { elapsed, isClockRunning } = useTable();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const isRunning = useObserved(isClockRunning);
  useEffect(() => {
    const timer = isRunning ? setTimeout(tick, 1000 - Math.floor(elapsed() % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  return <span>{duration(elapsed())}</span>;
}

interface Props {
  readonly game: Game;
  readonly placeIcons: TableSlots['placeIcons'] | undefined;
  readonly onMenu: () => void;
}

export function TableBar({ game, placeIcons, onMenu }: Props) {
  const node = currentNode(game);
  const shuffles = shufflesLeft(node.position);
  const [home, all] = [number(cardsHome(node.position)), number(shapeOf(game.rules).cards.length)];

  const left = Number.isFinite(shuffles) && number(shuffles);
  const facts = [
    [t`In place`, t`${home} of ${all}`],
    [t`Moves`, number(movesTo(node))],
    ...(useSettings().clock ? [[t`Time`, <Clock key="clock" />] as const] : []),
    [t({ message: 'Shuffles', context: 'left in a game' }), left ? t`${left} left` : '∞'],
  ] as const;
  return (
    <header className="bar table-bar row wrapping">
      <title>{use(CurrentRoute).title}</title>
      <div className="brand">
        <p translate="no">{t`Gaps Solitaire`}</p>
        <Heading>
          <span>{rulesTitle(rulesName(game.rules))}</span> <small>{setupTitle(game)}</small>
        </Heading>
      </div>
      <dl className="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name} </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Navigation icons={placeIcons} />

      <a className="icon-button help" href={href('help')} aria-label={t`Rules and help`} title={t`Rules and help`}>
        <Icon svg={help} />
      </a>
      <IconButton icon={menu} label={t`Menu`} aria-haspopup="dialog" onClick={onMenu} />
    </header>
  );
}
