import { t } from '@lingui/core/macro';
import { isolated } from './locale.ts';

// Someone's own words within a message.

/** Lingui decodes escapes such as `\x1b` in a finished message. An invisible joiner keeps them as they were typed. */
export const asTyped = (text: string): string => text.replace(/\\(?=u[\da-f]{4}|x[\da-f]{2})/gi, '\\\u2060');

/** Quotes a piece of someone's input, cut to fit a message and without characters that steer a terminal. */
export function quoted(text: string): string {
  const shown = asTyped(text.slice(0, 40).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD'));
  const words = isolated(text.length > 40 ? `${shown}…` : shown);
  return t`“${words}”`;
}
