import { observable } from '../ui/common/observable.ts';
import type { Notice, Notices } from '../ui/services.ts';

export function createNotices(): Notices & { endScreen(): void } {
  const notices = observable<readonly Notice[]>([]);
  const without = (key: string) => notices.get().filter((notice) => notice.key !== key);
  return {
    ...notices,
    show: (notice) => notices.set([...without(notice.key), notice]),
    endScreen: () => notices.set(notices.get().filter(({ lasts }) => lasts !== 'screen')),
    dismiss(key) {
      if (without(key).length < notices.get().length) notices.set(without(key));
    },
  };
}
