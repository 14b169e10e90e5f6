import './compare.css';
import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { isOwnAttempt } from '../../game/index.ts';
import { recordHelp } from '../../play/help.ts';
import { sameSetup } from '../../rules/index.ts';
import { resultText, rivalName } from '../../text/results.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { missingText } from '../../ui/library/faults.ts';
import { StorageWait } from '../../ui/library/storageStates.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import { playChallenge } from './arriving.ts';
import { Comparison } from './Comparison.tsx';
import { comparisonOf } from './model/rivals.ts';

/** The player's best at a deal, beside one of its challenges. */
export default function CompareScreen({ subject: id }: { subject: string }) {
  const [table, library] = [useTable(), useLibrary()];
  const load = useCallback(() => comparisonOf({ table, library }, id), [table, library, id]);
  const { value, error, retry } = useLoaded(load);
  const [chosen, setChosen] = useState<string>();

  function giveUp() {
    void recordHelp({ table, library }, table.current(), 'solution');
    retry();
  }

  function content() {
    if (value === undefined) return <StorageWait error={error} retry={retry} />;
    if (!value) return <Placeholder text={missingText()} />;
    const { setup, mine, rivals } = value;
    const rival = rivals.find((one) => one.game.id === chosen) ?? rivals[0];
    if (!rival) return <Placeholder text={t`There is no challenge of this deal to compare with.`} />;
    const play = () => playChallenge({ table, library }, rival.game);
    if (!mine) {
      const isOnTable = sameSetup(table.current(), setup) && isOwnAttempt(table.current());
      return (
        <Placeholder
          text={t`Their game stays hidden until you finish or give up. If you give up and win this deal later, it counts as won with the solution.`}
        >
          <Button label={isOnTable ? t`Play on` : t`Play this deal`} isPrimary onClick={play} />
          {isOnTable && <Button label={t`Give up and compare`} onClick={giveUp} />}
        </Placeholder>
      );
    }
    return (
      <>
        {rivals.length > 1 && (
          <Select
            label={t`Compare with`}
            options={rivals.map((one) => [
              one.game.id,
              `${rivalName(one.name)} · ${resultText(one.result, setup.rules)}`,
            ])}
            value={rival.game.id}
            onChange={setChosen}
          />
        )}
        <Comparison {...mine} rival={rival} onPlay={play} />
      </>
    );
  }

  return (
    <Page>
      <div className="compare stack">{content()}</div>
    </Page>
  );
}
