import { useEffect } from 'react';
import { useLibrary, useTable } from '../../ui/context.ts';
import { redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { Loading } from '../../ui/page/Placeholder.tsx';
import { startLesson } from './model/lesson.ts';

/** The lesson is played on the table, so its address only leads there. */
export default function LessonScreen() {
  const [table, library] = [useTable(), useLibrary()];
  useEffect(() => {
    void startLesson({ table, library }).then(() => {
      // The lesson's own button leads back to that game.
      notices.dismiss('set-aside');
      redirect('');
    });
  }, [table, library]);
  return <Loading />;
}
