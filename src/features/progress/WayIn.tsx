import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as icons from '../../ui/kit/icons.ts';
import type { GameActions } from '../../ui/library/useGameActions.ts';
import { href } from '../../ui/navigation/addresses.ts';
import type { Way } from './rows.ts';

export const WAY_ICONS: Record<Way, string> = {
  answer: icons.play,
  compare: icons.compare,
  resume: icons.play,
  watch: icons.watch,
  review: icons.review,
  retry: icons.restart,
  share: icons.share,
};

export const wayName = (way: Way): string =>
  ({
    answer: t({ message: 'Play', context: 'a deal' }),
    compare: t`Compare`,
    resume: t`Resume`,
    watch: t`Watch`,
    review: t`Review`,
    retry: t`Play again`,
    share: t`Share`,
  })[way];

interface Props {
  readonly way: Way;
  readonly id: string;
  readonly actions: GameActions;
  readonly className: string;
  readonly title?: string;
  readonly onAct?: () => void;
  readonly children?: ReactNode;
}

/** A link where the way into a game has an address, and a button where it has none. */
export function WayIn({ way, id, actions, onAct, ...control }: Props) {
  if (way === 'compare' || way === 'review' || way === 'watch') {
    return <a href={href(way === 'watch' ? 'replay' : way, id)} {...control} />;
  }
  const act = () => {
    onAct?.();
    actions[way](id);
  };
  return <button type="button" onClick={act} {...control} />;
}
