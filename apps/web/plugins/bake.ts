import { runnerImport, type Plugin } from 'vite';

/** Runs each `*.baked.tsx` during the build and ships only the values it exports, without the code behind them. */
export function bake(): Plugin {
  return {
    name: 'bake',
    enforce: 'pre',
    load: {
      filter: { id: /\.baked\.tsx$/ },
      async handler(id) {
        const { module, dependencies } = await runnerImport<Record<string, unknown>>(id, {
          // The shell works out the server's address as it loads.
          define: { 'location.href': '"http://localhost/"' },
          oxc: { jsx: { development: false } },
        });
        for (const file of dependencies) this.addWatchFile(file);
        return Object.entries(module)
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join('\n');
      },
    },
  };
}
