import { defineConfig, type OxlintOverride } from 'oxlint';

interface Ban {
  readonly group: string[];
  readonly message: string;
  readonly allowTypeImports?: boolean;
}

const GAMES = ['department', 'section9'];

const workspaces = (...names: string[]): string[] =>
  names.flatMap((name) => [`@stakeout/${name}`, `@stakeout/${name}/**`]);

const gameFolder = (game: string): string[] => [`**/${game}`, `**/${game}/**`];

const BY_NAME: Ban = {
  group: ['**/../**/src/**'],
  message: 'Import another workspace by its package name.',
};

const NO_GAME: Ban = {
  group: ['@stakeout/engine', ...workspaces('bots'), ...GAMES.flatMap(gameFolder)],
  message: 'This code serves every game, so it imports none.',
};

const NO_APP: Ban = { group: workspaces('server', 'web'), message: 'Nothing imports an app.' };

const NO_FRAMEWORK: Ban = {
  group: ['react', 'react/**', 'react-*', 'react-*/**', 'colyseus', '@colyseus/**'],
  message: 'Rules and the engine know nothing of React or Colyseus.',
};

const oneWay = (...names: string[]): Ban => ({
  group: workspaces(...names),
  message: 'Imports run one way: rules ← engine ← bots ← apps, and protocol ← apps.',
});

// No `!` patterns here: oxlint lets one of them excuse an import from every other ban too.
const LAYERS: Record<string, Ban[]> = {
  'packages/rules/src': [oneWay('engine', 'bots', 'protocol'), NO_FRAMEWORK],
  'packages/engine/src': [oneWay('bots', 'protocol'), NO_FRAMEWORK],
  'packages/bots/src': [oneWay('protocol')],
  'packages/protocol/src': [
    oneWay('rules', 'bots'),
    {
      group: workspaces('engine'),
      allowTypeImports: true,
      message: 'The protocol takes only types from the engine.',
    },
  ],
  'apps/server/src': [],
  'apps/web/src': [
    {
      group: ['@stakeout/engine', '@stakeout/engine/section9', ...workspaces('bots')],
      allowTypeImports: true,
      message: 'That would put the GM’s NPCs and maps in every player’s browser.',
    },
  ],
};

const GAMELESS = [
  'packages/rules/src/core',
  'packages/rules/src/geometry',
  'packages/engine/src/table',
  'apps/server/src/storage',
  'apps/server/src/tables',
];

const restrict = (folder: string, bans: Ban[]): OxlintOverride => ({
  files: [`${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: [BY_NAME, NO_APP, ...bans] }] },
});

// An override replaces a rule's options instead of adding to them, so each folder repeats its layer's bans.
const importDirections = Object.entries(LAYERS).flatMap(([layer, bans]) => [
  restrict(layer, bans),
  ...GAMES.map((game) =>
    restrict(`${layer}/${game}`, [
      ...bans,
      {
        group: ['@stakeout/engine', ...GAMES.filter((other) => other !== game).flatMap(gameFolder)],
        message: 'The games never import each other.',
      },
    ]),
  ),
  ...GAMELESS.filter((folder) => folder.startsWith(layer)).map((folder) =>
    restrict(folder, [...bans, NO_GAME]),
  ),
]);

const IMPURE_GLOBALS = [
  'Date',
  'Temporal',
  'performance',
  'setTimeout',
  'setInterval',
  'setImmediate',
  'queueMicrotask',
  'crypto',
  'console',
  'fetch',
  'WebSocket',
  'process',
  'require',
  'globalThis',
  'window',
  'document',
];

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'prefer-const': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'import/no-duplicates': 'error',
    // `void` is how a one-line immer recipe or handler returns nothing.
    'typescript/no-meaningless-void-operator': 'off',
    'typescript/no-misused-promises': 'error',
  },
  overrides: [
    {
      files: ['{apps,packages}/*/src/**'],
      rules: {
        'typescript/ban-ts-comment': 'error',
        'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
        'typescript/no-explicit-any': 'error',
        'typescript/no-import-type-side-effects': 'error',
        'typescript/no-non-null-assertion': 'error',
        'typescript/no-unsafe-argument': 'error',
        'typescript/no-unsafe-assignment': 'error',
        'typescript/no-unsafe-call': 'error',
        'typescript/no-unsafe-member-access': 'error',
        'typescript/no-unsafe-return': 'error',
        'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      },
    },
    {
      files: ['apps/web/src/**'],
      plugins: ['react'],
      rules: { 'react/rules-of-hooks': 'error', 'react/exhaustive-deps': 'error', 'react/jsx-key': 'error' },
    },
    {
      files: ['packages/{rules,engine}/src/**'],
      rules: {
        'import/no-nodejs-modules': 'error',
        'no-restricted-globals': [
          'error',
          ...IMPURE_GLOBALS.map((name) => ({
            name,
            message: 'Rules and the engine have no I/O and no clock.',
          })),
        ],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Roll the dice that `apply` is handed.' },
        ],
      },
    },
    ...importDirections,
  ],
});
