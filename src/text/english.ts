import { i18n } from '@lingui/core';
import { messages as features } from '../locales/en/features.po';
import { messages as table } from '../locales/en/table.po';
import { activate } from './locale.ts';

/** For the command, which speaks only English, and words its refusals as the app does. */
export function speakEnglish(): void {
  i18n.load('en', { ...table, ...features });
  activate('en');
}
