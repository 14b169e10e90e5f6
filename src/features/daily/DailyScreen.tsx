import { t } from '@lingui/core/macro';
import { useId, useState } from 'react';
import { dayOfDeal } from '../../rules/index.ts';
import { IconButton } from '../../ui/kit/buttons.tsx';
import { back, next } from '../../ui/kit/icons.ts';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { ChallengeList } from '../challenges/ChallengeList.tsx';
import { Calendar } from './Calendar.tsx';
import { monthAndYear } from './dates.ts';
import { Legend } from './marks.tsx';
import { Today } from './Today.tsx';
import { useDaily } from './useDaily.ts';

function Months() {
  const daily = useDaily();
  const [monthsBack, setMonthsBack] = useState(0);
  const labelId = useId();
  const now = dayOfDeal(daily.today) as Date;
  const month = new Date(now.getFullYear(), now.getMonth() - monthsBack, 1, 12);
  return (
    <section className="panel">
      <header className="month directed row">
        <IconButton icon={back} label={t`Previous month`} onClick={() => setMonthsBack(monthsBack + 1)} />
        <h2 id={labelId} aria-live="polite">
          {monthAndYear(month)}
        </h2>
        <IconButton
          icon={next}
          label={t`Next month`}
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        />
      </header>
      <Calendar month={month} labelId={labelId} {...daily} />
      <Legend />
    </section>
  );
}

export function DailyScreen() {
  const { error, retry } = useListing();
  return (
    <Page>
      {Boolean(error) && <StorageWait error={error} retry={retry} />}
      <div className="daily columns">
        <div className="stack">
          <Today />
          <ChallengeList />
        </div>
        <Months />
      </div>
    </Page>
  );
}
