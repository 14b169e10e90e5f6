import { observable } from '../ui/common/observable.ts';
import type { Notice, Notices } from '../ui/services.ts';

export function createNotices(): Notices & { endScreen(): void } {
  const notices = observable<readonly Notice[]>([]);
  function remove(isOver: (notice: Notice) => boolean) {
    if (notices.get().some(isOver)) notices.set(notices.get().filter((notice) => !isOver(notice)));
  }
  return {
    ...notices,
    show: (notice) => notices.set([...notices.get().filter(({ key }) => key !== notice.key), notice]),
    endScreen: () => remove(({ lasts }) => lasts === 'screen'),
    dismiss: (key) => remove((notice) => notice.key === key),
  };
}
