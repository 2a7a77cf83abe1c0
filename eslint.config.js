import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/*.fixture.ts', 'tools/harness/**'];

// Each layer may import the layers named here and no other.
const PLATFORM = ['engine', 'event-store', 'timers', 'api', 'outbox'];
const MATCHES = [...PLATFORM, 'guard', 'folders', 'accounts', 'blocks', 'matches'];
const FEATURES = [...MATCHES, 'lobbies', 'scores', 'chat', 'presence', 'ratings', 'tournaments', 'notifications'];
const LAYERS = {
  engine: [],
  text: [],
  kit: ['engine'],
  game: ['engine', 'kit', 'client', 'react', 'terminal', 'game-server'],
  guard: ['engine'],
  folders: ['text', 'engine', 'guard'],
  workshop: ['text', 'engine', 'guard', 'folders'],
  catalog: ['engine', 'game'],
  client: ['engine'],
  'event-store': [],
  timers: ['event-store'],
  backup: ['event-store'],
  api: ['engine', 'event-store', 'timers'],
  outbox: ['event-store', 'timers', 'api'],
  accounts: PLATFORM,
  blocks: [...PLATFORM, 'accounts'],
  matches: [...PLATFORM, 'guard', 'folders', 'accounts'],
  lobbies: MATCHES,
  scores: MATCHES,
  chat: [...MATCHES, 'lobbies'],
  presence: [...MATCHES, 'lobbies'],
  ratings: [...MATCHES, 'lobbies', 'presence'],
  tournaments: [...MATCHES, 'lobbies', 'chat', 'ratings'],
  notifications: FEATURES,
  admin: FEATURES,
  webhooks: [...FEATURES, 'admin'],
  'game-server': [...FEATURES, 'admin', 'client'],
  server: ['text', ...FEATURES, 'admin', 'webhooks', 'client', 'game-server'],
  terminal: ['engine', 'client'],
  react: ['engine', 'client'],
  dashboard: ['text', 'react', 'engine', 'client', 'workshop'],
  cli: ['text', 'workshop', ...FEATURES, 'client', 'backup', 'game-server', 'server', 'terminal'],
  examples: ['engine', 'kit', 'client', 'react'],
  tools: ['text', ...FEATURES, 'kit', 'game', 'catalog', 'client', 'backup', 'server', 'tools'],
};

// Each area of the dashboard may import the areas named here. Its other folders are shared, and import no area.
const AREAS = { play: [], admin: [], replay: ['admin'], front: ['play'], explorer: [], workshop: ['play', 'replay'] };

function dashboardImports(files, allowed) {
  const others = Object.keys(AREAS).filter((area) => !allowed.includes(area));
  const patterns = [
    { regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Move what two areas need to a shared folder.' },
  ];
  return {
    files: [`apps/dashboard/src/${files}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const DEFAULT_GAMES = JSON.parse(readFileSync(new URL('libs/games/defaults.json', import.meta.url), 'utf8'));
const ENTRIES_ONLY = 'A game imports only what an outside game can: rollbook/* and npm packages.';
const IMPURE = 'Rules are pure: time and dice arrive as arguments.';

export default defineConfig(
  {
    ignores: [
      'tools/compatibility/*.cjs',
      'dist',
      'coverage',
      '.nx',
      '.rollbook',
      '**/.next',
      '**/out',
      '**/generated',
      '**/next-env.d.ts',
    ],
  },
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: TESTS,
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    // The two programs that `npm run typecheck` checks. The project service would make one for each tsconfig.json.
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'apps/dashboard/tsconfig.json'] } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The command loads these only when it needs them, to start quickly.
          checkDynamicDependenciesExceptions: ['@rollbook/folders', '@rollbook/server'],
          depConstraints: Object.entries(LAYERS).map(([layer, below]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: below.map((name) => `layer:${name}`),
          })),
        },
      ],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Nest declares GraphQL types as classes, and resolvers answer with plain objects of that shape.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // There are no enums here, and the rule is slow.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: [
      'apps/dashboard/**/*.{ts,tsx}',
      'libs/react/**/*.{ts,tsx}',
      'libs/terminal/**/*.{ts,tsx}',
      '{libs/games,templates}/*/{terminal,screen,pages}{.tsx,/**/*.{ts,tsx}}',
    ],
    ignores: TESTS,
    extends: [reactHooks.configs.flat.recommended],
  },
  dashboardImports('!(app)', []),
  ...Object.entries(AREAS).map(([area, below]) => dashboardImports(area, [area, ...below])),
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'libs/games/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=/^(${DEFAULT_GAMES.join('|')})\\b/i]`,
          message: 'The host names no game. Let its folder say this.',
        },
      ],
    },
  },
  {
    files: ['libs/games/**/*.{ts,tsx}', 'templates/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^@rollbook/', message: ENTRIES_ONLY }] }] },
  },
  {
    files: ['libs/{engine,kit}/**/*.ts', '{libs/games,templates}/*/game.ts', '{libs/games,templates}/*/rules/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|rollbook/(engine|kit)$|@noble/|zod$|chess.js$|simplex-noise$|dequal)',
              message: IMPURE,
            },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['process', 'Buffer', 'console', 'crypto', 'fetch', 'performance', 'setTimeout', 'setInterval'].map(
          (name) => ({ name, message: IMPURE }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
        { object: 'Date', property: 'now', message: IMPURE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: IMPURE },
        { selector: 'CallExpression[callee.name="Date"]', message: IMPURE },
      ],
    },
  },
  // The kit's `say` is a tagged template.
  {
    files: ['{examples,templates,libs/kit}/**/*.ts', '**/*.game.ts'],
    rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] },
  },
);
