import './pages.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, use } from 'react';
import { IconButton } from '../kit/buttons.tsx';
import { back } from '../kit/icons.ts';
import { CurrentRoute } from '../navigation/addresses.ts';
import { goBack } from '../navigation/visits.ts';
import { BarControls } from './BarControls.tsx';
import { Heading } from './Heading.tsx';
import { MenuButton } from './Menu.tsx';
import { Navigation } from './Navigation.tsx';
import { PLACE_ICONS } from './placeIcons.ts';

interface BarProps {
  /** It is the route's, unless the screen knows better. */
  readonly title?: string;
  readonly subtitle?: string;
  readonly onBack?: () => void;
  readonly children?: ReactNode;
}

/** The top of every screen but the table. */
export function PageBar({ title: ownTitle, subtitle, onBack, children }: BarProps) {
  const route = use(CurrentRoute);
  const title = ownTitle ?? route.title;
  return (
    <header className="bar row wrapping">
      <title>{t`${title} · Gaps Solitaire`}</title>
      {!route.isPlace && (
        <IconButton className="directed" icon={back} label={t`Back`} onClick={onBack ?? (() => goBack(route.place))} />
      )}
      <Heading>
        <span>{title}</span> {subtitle && <small>{subtitle}</small>}
      </Heading>
      {children ? (
        <BarControls>{children}</BarControls>
      ) : (
        <>
          <Navigation icons={PLACE_ICONS} />
          <MenuButton />
        </>
      )}
    </header>
  );
}

export function Page({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="screen page-screen">
      <PageBar title={title} />
      <main className="page">
        <div className="page-content stack">{children}</div>
      </main>
    </div>
  );
}
