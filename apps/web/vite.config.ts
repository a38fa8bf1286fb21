import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = 'http://127.0.0.1:2567';

export default defineConfig({
  // Relative links and routes in the hash let one build run under any path.
  base: './',
  plugins: [react()],
  build: { chunkSizeWarningLimit: 1200 },
  server: { proxy: { '/api': server, '/socket': { target: server, ws: true } } },
});
