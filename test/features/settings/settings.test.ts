import { describe, expect, test } from 'vitest';
import { restoredSettings } from '../../../src/features/backup/model/restoredSettings.ts';
import {
  DEFAULT_SETTINGS,
  isLargeAndSimple,
  largeAndSimple,
  parseSettings,
  switchLargeAndSimple,
  withChoices,
} from '../../../src/game/index.ts';
import { exported } from '../../support/releases.ts';

const stored = (settings) => parseSettings(JSON.parse(JSON.stringify(settings)));
const chosen = (at, patch, before = DEFAULT_SETTINGS) => stored(withChoices(before, patch, at));
const switched = (settings, isOn) => chosen(5, switchLargeAndSimple(settings, isOn), settings);
const restored = (here, backedUp) => stored(restoredSettings(here, backedUp, true));

describe('restoring', () => {
  const phone = chosen(4, { felt: 'blue', sound: false }, chosen(1, { theme: 'dark', clock: false }));
  const tablet = chosen(3, { theme: 'light', felt: 'red', sound: true, language: 'de' });

  test('takes the newest choice of each setting, whichever way round and however often', () => {
    const merged = restored(phone, tablet);
    expect(merged).toMatchObject({ theme: 'light', felt: 'blue', sound: false, clock: false, language: 'de' });
    for (const again of [restored(tablet, phone), restored(merged, phone), restored(merged, tablet)])
      expect(again).toEqual(merged);
  });

  test('is not held up by a name or the lesson', () => {
    const here = { ...chosen(9, { name: 'Zoë' }), lessonDone: true };
    expect(restored(here, tablet)).toMatchObject({ name: 'Zoë', lessonDone: true, theme: 'light', language: 'de' });
  });

  test('never takes away an aid that was chosen here', () => {
    const aids = { ...largeAndSimple(true), fourColours: true, hold: 'long', speed: 'slow', markMovable: true };
    const none = { ...largeAndSimple(false), fourColours: false, hold: 'short', speed: 'fast', markMovable: false };
    expect(restored(chosen(1, aids), chosen(2, { ...none, theme: 'dark' }))).toMatchObject({ ...aids, theme: 'dark' });
    expect(restored(DEFAULT_SETTINGS, chosen(2, none))).toMatchObject(none);
    expect(restored(chosen(1, none), chosen(2, aids))).toMatchObject(aids);
  });

  describe('with settings that have one time for all', () => {
    const old = parseSettings(JSON.parse(exported('backup.json')).settings);

    test('counts those off their default as chosen then', () => {
      const before = chosen(old.changedAt - 1, { theme: 'light', felt: 'red' });
      for (const merged of [restored(before, old), restored(old, before)])
        expect(merged).toMatchObject({ theme: 'dark', felt: 'red', name: 'Anna' });
      expect(restored(chosen(old.changedAt + 1, { theme: 'system' }), old).theme).toBe('system');
    });

    test('does not make them newer by a later change of another', () => {
      const here = chosen(old.changedAt + 2, { sound: true }, old);
      expect(restored(here, chosen(old.changedAt + 1, { theme: 'light' })).theme).toBe('light');
      expect(restored(here, chosen(old.changedAt - 1, { theme: 'light' })).theme).toBe('dark');
    });

    test('keeps Large and simple', () => {
      const newer = chosen(old.changedAt + 1, largeAndSimple(false));
      expect(isLargeAndSimple(restored({ ...old, ...largeAndSimple(true) }, newer))).toBe(true);
    });
  });
});

describe('switching Large and simple off', () => {
  const simple = chosen(1, { deck: 'simple' });

  test.each(['classic', 'simple', 'large'])('gives back the deck from before: %s', (deck) => {
    expect(switched(switched(chosen(1, { deck }), true), false)).toMatchObject({ ...largeAndSimple(false), deck });
  });

  test('gives it back after the switch was put on twice', () => {
    const partly = chosen(6, { calmMenu: false }, switched(simple, true));
    expect(switched(switched(partly, true), false).deck).toBe('simple');
  });

  test('gives it back after a backup switched it on', () => {
    expect(switched(restored(simple, chosen(2, largeAndSimple(true))), false).deck).toBe('simple');
    expect(switched(restored(DEFAULT_SETTINGS, switched(simple, true)), false).deck).toBe('simple');
  });
});
