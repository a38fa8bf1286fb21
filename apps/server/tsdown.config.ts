import { defineConfig } from 'tsdown';

// SQLite and sharp are native, so the root package depends on them. Colyseus asks for the last only under PM2.
const EXTERNAL = ['better-sqlite3', 'sharp', '@pm2/io'];

// Chunks stay directly in `dist`, because `client-folder.ts` finds the client relative to itself.
export default defineConfig({
  entry: 'src/main.ts',
  platform: 'node',
  target: 'node22.18',
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: EXTERNAL, alwaysBundle: (id) => !EXTERNAL.includes(id), onlyBundle: false },
});
