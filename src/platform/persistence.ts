import type { Persistence } from '../play/services.ts';
import { slot } from './webStorage.ts';

export function createPersistence(): Persistence {
  const reminded = slot('localStorage', 'backup-suggested');
  let answer: Promise<boolean> | undefined;
  return {
    request: () => (answer ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false)),
    isFirstReminder() {
      if (reminded.read()) return false;
      reminded.write(true);
      return true;
    },
  };
}
