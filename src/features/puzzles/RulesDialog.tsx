import { t } from '@lingui/core/macro';
import type { Rules } from '../../rules/index.ts';
import { useTurned } from '../../ui/board/view.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { goalText, rulesInWords } from '../help/rulesInWords.ts';

/** A puzzle has rules of its own, whichever game is on the table. */
export function RulesDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const turned = useTurned();
  return (
    <Dialog title={t`Rules`} isBare onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control that could take the focus */}
      <section className="dialog-body stack" tabIndex={0} aria-label={t`Rules`}>
        {[goalText(rules, turned), ...rulesInWords(rules, turned)].map((rule) => (
          <p key={rule}>
            <WithCards text={rule} />
          </p>
        ))}
      </section>
    </Dialog>
  );
}
