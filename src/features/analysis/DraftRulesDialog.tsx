import '../newGame/newGame.css';
import { t } from '@lingui/core/macro';
import { ACE, cardOf, PRESET_NAMES, PRESETS, type Preset, ROWS, rulesName, SUITS } from '../../rules/index.ts';
import { cardInWords } from '../../text/cards.ts';
import { rulesTitle } from '../../text/rules.ts';
import { rowLabel } from '../../ui/board/labels.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Choices, Select } from '../../ui/kit/fields.tsx';
import { CustomRules } from '../newGame/CustomRules.tsx';
import { type Draft, underRules, withRowSuit } from './model/draft.ts';

interface Props {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onClose: () => void;
}

/** Red Moon differs from Blue Moon only in its opening, which a position no longer has. */
const PRESETS_OF_POSITIONS = PRESET_NAMES.filter((name) => !('opening' in PRESETS[name]));

export function DraftRulesDialog({ draft, onChange, onClose }: Props) {
  const aces = SUITS.map((suit) => [String(suit), cardInWords(cardOf(suit, ACE))] as const);
  const name = rulesName(draft.rules);
  return (
    <Dialog title={t`Rules`} onClose={onClose} footer={<Button label={t`Done`} isPrimary onClick={onClose} />}>
      <Choices<Preset>
        legend={t`Take the rules of`}
        options={Object.fromEntries(PRESETS_OF_POSITIONS.map((preset) => [preset, rulesTitle(preset)]))}
        value={name === 'custom' ? null : name}
        onChange={(preset) => onChange(underRules(draft, PRESETS[preset]))}
      />
      <CustomRules rules={draft.rules} isMidGame onChange={(rules) => onChange(underRules(draft, rules))} />
      {draft.rules.suits === 'aces' && (
        <div className="custom-rules columns">
          {ROWS.map((row) => (
            <Select
              key={row}
              label={rowLabel(row)}
              options={aces}
              value={String(draft.rowSuits[row])}
              onChange={(suit) => onChange(withRowSuit(draft, row, Number(suit)))}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}
