import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { bake } from './plugins/bake.ts';
import { prune } from './plugins/prune.ts';

const server = 'http://127.0.0.1:2567';
const stillZoom = `${import.meta.dirname}/src/board/still-zoom.ts`;

export default defineConfig({
  // Relative links and routes in the hash let one build run under any path.
  base: './',
  plugins: [bake(), prune(), react()],
  resolve: { alias: { 'd3-transition': stillZoom, 'd3-interpolate': stillZoom } },
  build: {
    modulePreload: { polyfill: false },
    // Schemas share modules with the limits that forms show. Unused ones must not bring Zod along.
    rolldownOptions: { treeshake: { manualPureFunctions: ['z'] } },
  },
  server: { proxy: { '/api': server, '/socket': { target: server, ws: true } } },
});
