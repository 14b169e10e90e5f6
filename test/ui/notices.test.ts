import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { notices } from '../../src/ui/notices/notices.ts';

const keys = () => notices.get().map(({ key }) => key);
const reminder = { key: 'reminder', text: 'Back up.', lasts: 'screen', isSaidOnce: true };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  for (const key of keys()) notices.dismiss(key);
  vi.useRealTimers();
});

test('a new screen ends the notices of the old one, but not one that is said once and is still unread', () => {
  notices.show({ key: 'lasting', text: 'Not saved.' });
  notices.show({ key: 'link', text: 'A bad link.', lasts: 'screen' });
  notices.show(reminder);
  vi.advanceTimersByTime(4999);
  notices.endScreen();
  expect(keys()).toEqual(['lasting', 'reminder']);
  vi.advanceTimersByTime(1);
  expect(keys()).toEqual(['lasting', 'reminder']);
  notices.endScreen();
  expect(keys()).toEqual(['lasting']);
});

test('the player can dismiss it at once', () => {
  notices.show(reminder);
  notices.dismiss('reminder');
  expect(keys()).toEqual([]);
});
