import type { Plugin } from 'vite';

const EXPORTS = 'self.gapsEntry';

/** `a as b, c` gives `[['a', 'b'], ['c', 'c']]`. */
const renamesIn = (list: string) =>
  list.split(',').map((item) => {
    const [from, to = from] = item.trim().split(' as ');
    return [from, to];
  });

function asScript(code: string): string {
  const body = code
    .replaceAll('import.meta', 'importMeta')
    .replace(
      /export ?\{([^}]*)\};?\s*$/,
      (_, list) => `${EXPORTS}={${renamesIn(list).map(([own, exported]) => `${exported}:${own}`)}}`,
    );
  return `'use strict';(importMeta=>{${body}})({url:document.currentScript.src})`;
}

const withoutImportOf = (entry: string, code: string) =>
  code.replace(/import ?\{([^}]*)\} ?from ?"\.\/([^"]+)"/g, (statement, list, file) =>
    entry.endsWith(`/${file}`)
      ? `const{${renamesIn(list).map(([exported, own]) => `${exported}:${own}`)}}=${EXPORTS}`
      : statement,
  );

/**
 * Chromium compiles a classic script once, as the service worker stores it, but a module at each cold start. The bundler
 * can split only modules, so the first file becomes a script afterwards, and the later ones get its exports from a global.
 */
export const classicEntry: Plugin = {
  name: 'classic-entry',
  apply: 'build',
  transform: {
    filter: { code: /^export let /m },
    handler() {
      this.error('Export a function in place of this variable. Later files would not see it change.');
    },
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const [entry] = chunks.filter(({ isEntry }) => isEntry);
      for (const chunk of chunks) {
        chunk.code = chunk === entry ? asScript(chunk.code) : withoutImportOf(entry.fileName, chunk.code);
      }
    },
  },
  transformIndexHtml: { order: 'post', handler: (html) => html.replace('type="module" crossorigin', 'defer') },
};
