import { useEffect } from 'react';
import { useTable } from '../../ui/context.ts';
import { redirect } from '../../ui/navigation/addresses.ts';
import { Loading } from '../../ui/page/Placeholder.tsx';
import { LESSON } from './model/deals.ts';

/** The lesson is played on the table, so its address only leads there. */
export default function LessonScreen() {
  const table = useTable();
  useEffect(() => {
    table.start(LESSON);
    redirect('');
  }, [table]);
  return <Loading />;
}
