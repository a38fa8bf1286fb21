import { defineConfig } from 'tsdown';

// SQLite is native, so the root package depends on it. Colyseus asks for the other only under PM2.
const EXTERNAL = ['better-sqlite3', '@pm2/io'];

// Chunks stay directly in `dist`, because `client-folder.ts` finds the client relative to itself.
export default defineConfig({
  entry: 'src/main.ts',
  platform: 'node',
  target: 'node22.18',
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: EXTERNAL, alwaysBundle: (id) => !EXTERNAL.includes(id), onlyBundle: false },
});
