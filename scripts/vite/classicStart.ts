import type { Plugin } from 'vite';

/** Where the script leaves what the later chunks import from it. */
const SHARED = 'globalThis.gapsStart';

/**
 * Ships the first bundle as a classic script. Chromium keeps the compiled code of a script that a service worker has
 * stored, but compiles a module again at every start. The module stays as a list of names for the later chunks.
 */
export const classicStart: Plugin = {
  name: 'classic-start',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['index.html'];
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      if (page?.type !== 'asset' || entry?.type !== 'chunk') return this.error('The page or its entry is missing');
      const exported = /export\s*\{([^}]*)\};?\s*$/.exec(entry.code);
      if (!exported || entry.imports.length > 0)
        return this.error('The entry is not one module that ends in its exports');

      const names = exported[1].split(',').map((item) => item.trim().split(' as '));
      const values = names.map(([local, name = local]) => `${name}:${local}`);
      const body = entry.code.slice(0, exported.index).replaceAll('import.meta', 'importMeta');
      const code = `((importMeta)=>{'use strict';${body}\n${SHARED}={${values}}})({url:document.currentScript.src})`;
      const script = this.getFileName(this.emitFile({ type: 'asset', name: 'start.js', source: code }));

      entry.code = `const {${values}}=${SHARED};${exported[0]}`;
      const tag = `<script type="module" crossorigin src="./${entry.fileName}">`;
      if (!String(page.source).includes(tag)) return this.error('The page does not load its entry as expected');
      // Painting the empty page first would hold the script up by several frames.
      page.source = String(page.source).replace(tag, `<script defer blocking="render" src="./${script}">`);
    },
  },
};
