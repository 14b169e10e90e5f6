import { describe, expect, test } from 'vitest';
import { restoredSettings } from '../../../src/features/backup/model/restoredSettings.ts';
import {
  DEFAULT_SETTINGS,
  guidance,
  guidanceOf,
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

    test('a name that either release saved later holds up none of them', () => {
      const later = old.changedAt + 1;
      const earlierRelease = stored({ ...DEFAULT_SETTINGS, name: 'Zoë', changedAt: later });
      for (const here of [chosen(later, { name: 'Zoë' }), earlierRelease])
        expect(restored(here, old)).toMatchObject({ name: 'Zoë', theme: 'dark' });
    });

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

    test('brings the marks that were then on by default, unless others were chosen here', () => {
      expect(guidanceOf(old)).toBe('all');
      expect(guidanceOf(restored(DEFAULT_SETTINGS, old))).toBe('all');
      expect(guidanceOf(restored(old, DEFAULT_SETTINGS))).toBe('all');
      const here = chosen(old.changedAt - 1, guidance('some'));
      for (const merged of [restored(here, old), restored(old, here)]) expect(guidanceOf(merged)).toBe('some');
    });

    test('counts a mark that was then switched off as chosen', () => {
      const without = { ...old, warnDeadGaps: false };
      for (const merged of [restored(old, without), restored(without, old)]) expect(merged.warnDeadGaps).toBe(false);
    });

    test('keeps Large and simple', () => {
      const newer = chosen(old.changedAt + 1, largeAndSimple(false));
      expect(isLargeAndSimple(restored({ ...old, ...largeAndSimple(true) }, newer))).toBe(true);
    });
  });
});

describe('guidance', () => {
  test('is some at first, and each level can be told from its switches', () => {
    expect(guidanceOf(DEFAULT_SETTINGS)).toBe('some');
    for (const level of ['none', 'some', 'all']) expect(guidanceOf(chosen(1, guidance(level)))).toBe(level);
    expect(guidanceOf(chosen(1, { markRuns: false }))).toBe(undefined);
  });

  test('leaves alone what counts as a hint', () => {
    expect(chosen(1, guidance('all'))).toMatchObject({ meter: false, warnCostly: false });
    expect(chosen(2, guidance('none'), chosen(1, { meter: true })).meter).toBe(true);
  });
});

test('Large and simple is still on for a player who stored it with a calm menu', () => {
  const { settings } = JSON.parse(exported('backup.json'));
  const large = { deck: 'large', largeText: true, wholeCards: true, slowTaps: true, calmMenu: true };
  expect(isLargeAndSimple(parseSettings({ ...settings, ...large }))).toBe(true);
});

describe('switching Large and simple off', () => {
  const simple = chosen(1, { deck: 'simple' });

  test.each(['classic', 'simple', 'large'])('gives back the deck from before: %s', (deck) => {
    expect(switched(switched(chosen(1, { deck }), true), false)).toMatchObject({ ...largeAndSimple(false), deck });
  });

  test('gives it back after the switch was put on twice', () => {
    const partly = chosen(6, { slowTaps: false }, switched(simple, true));
    expect(switched(switched(partly, true), false).deck).toBe('simple');
  });

  test('gives it back after a backup switched it on', () => {
    expect(switched(restored(simple, chosen(2, largeAndSimple(true))), false).deck).toBe('simple');
    expect(switched(restored(DEFAULT_SETTINGS, switched(simple, true)), false).deck).toBe('simple');
  });
});
