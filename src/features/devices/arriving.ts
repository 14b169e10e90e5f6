import { t } from '@lingui/core/macro';
import { currentNode, type Game, movesTo } from '../../game/index.ts';
import { number } from '../../text/format.ts';
import { redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { Standing } from './model/continuing.ts';

function continuedText(standing: Standing, game: Game): string {
  const move = number(movesTo(currentNode(game)));
  if (standing === 'ahead')
    return t`This game had gone further here than in the link, so it goes on from move ${move}.`;
  if (standing === 'same') return t`Your game is here, at move ${move}.`;
  return t`Your game is here, at move ${move}. It had gone another way on this device: both are kept, and they count once.`;
}

/** Leads on from a continue link to the table. */
export function arriveAtGame(standing: Standing, game: Game): void {
  redirect('');
  notices.show({
    key: 'invitation',
    lasts: standing === 'same' ? 'moment' : 'screen',
    text: continuedText(standing, game),
  });
}
