import { t } from '@lingui/core/macro';
import { type Guidance, guidance, guidanceOf } from '../../game/index.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { useSettings } from '../../ui/context.ts';
import { Choices } from '../../ui/kit/fields.tsx';

const notes = () => ({
  none: t`Only the cards, as on a real table.`,
  some: t`Shows what can move, what fits, and the runs.`,
  all: t`Also warns of dead gaps, and links cards in order.`,
  mixed: t`Your own mix, which is under “More”.`,
});

export function GuidancePicker() {
  const level = guidanceOf(useSettings());
  return (
    <div className="guidance">
      <Choices<Guidance>
        legend={t`Guidance`}
        options={{
          none: t({ message: 'None', context: 'how much guidance' }),
          some: t({ message: 'Some', context: 'how much guidance' }),
          all: t({ message: 'All', context: 'how much guidance' }),
        }}
        value={level ?? null}
        onChange={(next) => changeSettings(guidance(next))}
      />
      <p className="note" aria-live="polite">
        {notes()[level ?? 'mixed']}
      </p>
    </div>
  );
}
