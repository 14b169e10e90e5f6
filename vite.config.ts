import react from '@vitejs/plugin-react';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { buildTargets } from './scripts/compat/floor.ts';
import { classicEntry } from './scripts/vite/classicEntry.ts';
import { contentSecurityPolicy } from './scripts/vite/contentSecurityPolicy.ts';
import { linkPreview } from './scripts/vite/linkPreview.ts';
import { manifestName } from './scripts/vite/manifestName.ts';
import { messages } from './scripts/vite/messages.ts';
import { notFoundPage } from './scripts/vite/notFoundPage.ts';
import { startCheck } from './scripts/vite/startCheck.ts';
import { workboxNotice } from './scripts/vite/workboxNotice.ts';
import { SHARE_ACTION } from './src/platform/shareInbox.ts';

/** Where the app will be served, if that is known. */
const publicUrl = process.env.PUBLIC_URL?.replace(/\/?$/, '/');

const manifest: Partial<ManifestOptions> = {
  // There is no `id`, as any would be resolved against the host's root. Without one, the app's folder is its id.
  ...(await manifestName()),
  short_name: 'Gaps',
  // Only names, which need no translation. Every player would fetch a sentence in all languages.
  description: 'Gaps, Montana, Spaces, Addiction, Blue Moon',
  categories: ['games'],
  display: 'standalone',
  theme_color: '#f6f3ea',
  background_color: '#17604a',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    { src: 'screenshots/narrow.png', sizes: '390x844', form_factor: 'narrow', label: 'A game on a phone' },
    { src: 'screenshots/wide.png', sizes: '1440x900', form_factor: 'wide', label: 'A game on a desktop' },
  ],
  shortcuts: [{ name: 'Daily deal', url: './#/daily' }],
  share_target: {
    action: SHARE_ACTION,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      title: 'title',
      text: 'text',
      url: 'url',
      files: [{ name: 'files', accept: ['text/plain', 'application/json', '.txt', '.json'] }],
    },
  },
};

export default defineConfig({
  base: './',
  plugins: [
    react(),
    messages(),
    contentSecurityPolicy,
    linkPreview(publicUrl),
    startCheck,
    classicEntry,
    notFoundPage(publicUrl),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*.{js,css,html,svg,png,jpg,txt}'],
        // A host may answer for `404.html` with that status, which would fail the whole install.
        globIgnores: ['screenshots/**', '404.html'],

        rollupFormat: 'iife',
        buildPlugins: { vite: [workboxNotice] },
      },
      manifest,
    }),
  ],
  // React has had this hook since version 18, so the libraries need no stand-in for it.
  resolve: { alias: [{ find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' }] },
  worker: { format: 'es' },
  build: {
    // The styles, the worker and the service worker all take their target from this.
    target: buildTargets(),
    license: { fileName: 'licenses.txt' },
    // The later parts come from the service worker, where a list of what to preload costs more than it saves.
    modulePreload: false,
    // The page's policy allows no pictures inside styles.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // These files only define things. Knowing that, an index does not pull all of its folder into the first file.
      treeshake: { moduleSideEffects: [{ test: /\/src\/(rules|game|puzzles|share)\/|icons/, sideEffects: false }] },
      // A number in place is shorter than a name that the first file must export.
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // One file for the table and one for the features that join it compress best. Each other screen has its own.
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'features', test: /src\/app\/features\.ts/ },
          ],
        },
      },
    },
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{smoke,package}/**'],
    setupFiles: 'test/support/english.ts',
    testTimeout: 60_000,
    // The default keeps a core free, which on a machine with two is half of it.
    maxWorkers: '100%',
  },
});
