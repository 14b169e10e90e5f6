import { t } from '@lingui/core/macro';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { type Cell, GAP, ROWS, rowOf, shapeOf } from '../../rules/index.ts';
import { CardIndex } from '../../ui/board/CardView.tsx';
import { cellAfterKey, cellElement, cellOfElement } from '../../ui/board/cells.ts';
import { Felt } from '../../ui/board/Felt.tsx';
import { rowLabel } from '../../ui/board/labels.ts';
import { useSettings } from '../../ui/context.ts';
import { placeLabel } from './draftText.ts';
import { type Draft, faultsOf } from './model/draft.ts';

interface Props {
  readonly draft: Draft;
  readonly cursor: Cell;
  readonly isPicked: boolean;
  readonly turned: boolean;
  readonly onPick: (cell: Cell) => void;
  readonly onPoint: (cell: Cell) => void;
}

/** The board of a draft. Its cards lie in their cells, as one may be there twice. */
export function DraftBoard({ draft, cursor, isPicked, turned, onPick, onPoint }: Props) {
  const field = useRef<HTMLDivElement>(null);
  const aids = useSettings();
  const shape = shapeOf(draft.rules);
  const rowSuits = draft.rules.suits === 'aces' ? draft.rowSuits : null;
  const { doubled, hasExtraGaps } = faultsOf(draft);

  useEffect(() => {
    // Typing moves the focus along, and a tap on a card below leaves it there.
    if (field.current?.contains(document.activeElement)) cellElement(field.current, cursor)?.focus();
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent) {
    const next = cellAfterKey(cellOfElement(event.target) ?? cursor, event.key, turned, shape);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    cellElement(field.current, next)?.focus();
    onPoint(next);
  }

  function cellView(cell: Cell) {
    const place = draft.places[cell];
    const isFault = place === GAP ? hasExtraGaps : place !== null && doubled.includes(place);
    const label = placeLabel(place, cell);
    const faultLabel = place === GAP ? t`${label}, one of too many` : t`${label}, there twice`;
    const kind = place === null ? 'empty' : place === GAP ? 'gap' : 'card';
    return (
      <td key={cell}>
        <button
          type="button"
          className="cell"
          data-cell={cell}
          data-badge={isFault ? '!' : undefined}
          aria-label={isFault ? faultLabel : label}
          aria-current={cell === cursor || undefined}
          aria-pressed={cell === cursor && isPicked ? true : undefined}
          tabIndex={cell === cursor ? 0 : -1}
          onClick={() => onPick(cell)}
        >
          <span className="place" data-kind={kind} data-fault={isFault || undefined}>
            {place !== null && place !== GAP && <CardIndex card={place} />}
          </span>
        </button>
      </td>
    );
  }

  return (
    <Felt shape={shape} turned={turned} aids={aids} rowSuits={rowSuits}>
      {() => (
        <div className="field draft" ref={field} data-once>
          {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native base for a grid */}
          <table role="grid" aria-label={t`Board`} onKeyDown={onKeyDown}>
            <tbody>
              {ROWS.map((row) => (
                <tr key={row} aria-label={rowLabel(row, rowSuits?.[row])}>
                  {shape.cells.filter((cell) => rowOf(cell) === row).map(cellView)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Felt>
  );
}
