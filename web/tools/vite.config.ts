import { defineConfig } from 'vite';

// The host's command travels with the site, as one file that needs only Node.
export default defineConfig({
  build: {
    ssr: 'premium.ts',
    target: 'node20',
    outDir: '../../build/site',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'premium.mjs' } },
  },
});
