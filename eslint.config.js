import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/*.fixture.ts', 'tools/harness/**'];

// Each layer may import itself and the layers named here.
const PLATFORM = ['engine', 'event-store', 'timers', 'api'];
const LAYERS = {
  engine: [],
  game: ['engine'],
  catalog: ['engine', 'game'],
  client: ['engine'],
  'event-store': [],
  timers: ['event-store'],
  api: ['engine', 'event-store', 'timers'],
  accounts: PLATFORM,
  matches: [...PLATFORM, 'accounts'],
  lobbies: [...PLATFORM, 'accounts', 'matches'],
  admin: [...PLATFORM, 'accounts', 'matches', 'lobbies'],
  server: [...PLATFORM, 'catalog', 'accounts', 'matches', 'lobbies', 'admin'],
  cli: ['engine', 'event-store', 'catalog', 'server'],
  dashboard: ['engine', 'game', 'catalog', 'client'],
};

const IMPURE = 'Rules are pure: time and dice arrive as arguments.';

export default defineConfig(
  { ignores: ['dist', 'coverage', '.nx', '.rollbook', '**/.next', '**/out', '**/generated', '**/next-env.d.ts'] },
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: TESTS, extends: [ts.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: Object.entries(LAYERS).map(([layer, below]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: [layer, ...below].map((name) => `layer:${name}`),
          })),
          // Tests may reach across layers, and would otherwise count as cycles.
          ignoredCircularDependencies: [['*', '*']],
        },
      ],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['libs/games/**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^@rollbook/(?!engine$)', message: 'A game imports the engine and no other game.' }] },
      ],
    },
  },
  {
    files: ['libs/engine/**/*.ts', 'libs/games/**/*.ts', 'libs/catalog/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\.|@rollbook/|@noble/|zod$|simplex-noise$|dequal)', message: IMPURE }] },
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
);
