import { plural, t } from '@lingui/core/macro';
import type { Tally } from '../../library/merge.ts';
import { sentences } from '../../text/format.ts';
import type { Backups } from './model/reading.ts';
import type { Received } from './model/transfers.ts';

// What an import has brought, in words.

function tallyText({ added, extended, unchanged }: Tally): string {
  return t`${plural(added, { one: '# game added', other: '# games added' })}${plural(extended, { 0: '', other: ', # brought up to date' })}${plural(unchanged, { 0: '', other: ', # already here' })}`;
}

export function restoredText(counts: Tally, { puzzles }: Backups): string {
  const [tally, { unlisted }] = [tallyText(counts), counts];
  const rest = plural(unlisted, {
    one: '# deal without a move is not listed.',
    other: '# deals without a move are not listed.',
  });
  return sentences(
    t`Backup restored: ${tally}.`,
    unlisted > 0 && rest,
    puzzles.length > 0 && t`Your puzzle progress is restored too.`,
  );
}

export function keptText(counts: Tally): string {
  const tally = tallyText(counts);
  return counts.added + counts.extended === 0
    ? t`Already among your games, so nothing was added.`
    : t`Kept with your games: ${tally}.`;
}

export const hasNews = ({ added, extended, deleted, puzzles, hasSettings }: Received): boolean =>
  added + extended + deleted.length + puzzles > 0 || hasSettings;

export function receivedText(received: Received): string {
  const { added, extended, parted, puzzles, hasSettings, lacksEarlier } = received;
  const deleted = received.deleted.length;
  return sentences(
    hasNews(received) ? t`Your progress has arrived.` : t`No new games or puzzles came.`,
    added > 0 && plural(added, { one: '# game added.', other: '# games added.' }),
    parted > 0 && t`Where a game went differently on the two devices, both versions are kept.`,
    extended > 0 && plural(extended, { one: '# game brought up to date.', other: '# games brought up to date.' }),
    deleted > 0 && plural(deleted, { one: '# game deleted.', other: '# games deleted.' }),
    puzzles > 0 && plural(puzzles, { one: '# puzzle added.', other: '# puzzles added.' }),
    hasSettings && t`Settings brought up to date.`,
    lacksEarlier && t`Something that was sent earlier has not come. Send again, with “Only what is new” off.`,
  );
}
