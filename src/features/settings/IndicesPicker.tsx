import { t } from '@lingui/core/macro';
import type { Settings } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { indicesIn, LOG_INDICES } from '../../text/cards.ts';
import { useObserved, useSettings } from '../../ui/context.ts';
import { Choices } from '../../ui/kit/fields.tsx';
import { pageLanguage } from '../../ui/language.ts';

const spaced = (indices: string) => [...indices].join(' ');

/** It is there only in a language whose packs have letters of their own. */
export function IndicesPicker() {
  const local = indicesIn(useObserved(pageLanguage));
  const { indices } = useSettings();
  if (local === LOG_INDICES) return null;
  return (
    <Choices<Settings['indices']>
      legend={t`Letters on the cards`}
      options={{ local: spaced(local), english: spaced(LOG_INDICES) }}
      value={indices}
      onChange={(next) => changeSettings({ indices: next })}
    />
  );
}
