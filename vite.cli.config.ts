import { defineConfig } from 'vite';
import { messages } from './scripts/vite/messages.ts';

// The command as one file with its dependencies inside, so that the installed package needs no others.
export default defineConfig({
  plugins: [messages()],
  // This leaves out Lingui's compiler, which only development needs.
  define: { 'process.env.NODE_ENV': '"production"' },
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    // The engine must read a variable again at each use, so the search is quicker while its constants stay constants.
    rolldownOptions: { output: { entryFileNames: 'gaps.js', codeSplitting: false, topLevelVar: false } },
  },
});
