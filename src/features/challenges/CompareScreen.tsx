import './compare.css';
import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { resultText, rivalName } from '../../text/results.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { missingText } from '../../ui/library/faults.ts';
import { StorageWait } from '../../ui/library/storageStates.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { BackToGame } from '../../ui/page/Placeholder.tsx';
import { Comparison } from './Comparison.tsx';
import { comparisonOf } from './model/rivals.ts';

/** A game of the player's beside the challenges of its deal. */
export default function CompareScreen({ subject: id }: { subject: string }) {
  const [table, library] = [useTable(), useLibrary()];
  const load = useCallback(() => comparisonOf({ table, library }, id), [table, library, id]);
  const { value, error, retry } = useLoaded(load);
  const [chosen, setChosen] = useState<string>();

  function giveUp() {
    table.play({ type: 'help', kind: 'solution' });
    retry();
  }

  function content() {
    if (value === undefined) return <StorageWait error={error} retry={retry} />;
    if (!value) return <BackToGame text={missingText()} />;
    const { game, result, rivals } = value;
    const rival = rivals.find((one) => one.game.id === chosen) ?? rivals[0];
    if (!rival) return <BackToGame text={t`There is no challenge of this deal to compare with.`} />;
    if (!rival.isShown) {
      return (
        <BackToGame
          text={t`Their game stays hidden until you finish or give up. If you give up, a later win of this deal counts as assisted.`}
        >
          {table.current().id === id && <Button label={t`Give up and compare`} onClick={giveUp} />}
        </BackToGame>
      );
    }
    return (
      <>
        {rivals.length > 1 && (
          <Select
            label={t`Compare with`}
            options={rivals.map((one) => [
              one.game.id,
              `${rivalName(one.name)} · ${resultText(one.result, game.rules)}`,
            ])}
            value={rival.game.id}
            onChange={setChosen}
          />
        )}
        <Comparison game={game} result={result} rival={rival} />
      </>
    );
  }

  return (
    <Page>
      <div className="compare stack">{content()}</div>
    </Page>
  );
}
