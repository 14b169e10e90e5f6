import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const licence = readFileSync(createRequire(import.meta.url).resolve('workbox-precaching/LICENSE'), 'utf8');

/** The service worker is built apart, after licenses.txt is written, so it carries the notice of its one library itself. */
export const workboxNotice: Plugin = {
  name: 'workbox-notice',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code += `\n/*! Workbox\n\n${licence}*/\n`;
    }
  },
};
