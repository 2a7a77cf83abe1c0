const { availableParallelism } = require('node:os');
const jsc = require('./tools/swc-options.cjs');
const { paths } = require('./tsconfig.base.json').compilerOptions;

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/examples', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['/\\.next/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc, module: { type: 'commonjs' } }],
    '/(node_modules|tools/services)/.+\\.m?js$': '<rootDir>/tools/jest/esm-to-cjs.cjs',
  },
  transformIgnorePatterns: [],
  // Looking a global up through Jest's sandbox is many times slower, which simulations feel.
  sandboxInjectedGlobals: ['Math'],
  globalSetup: '<rootDir>/tools/harness/global-setup.js',
  globalTeardown: '<rootDir>/tools/harness/global-teardown.js',
  reporters: ['default', '<rootDir>/tools/harness/skipped-reporter.js'],
  // Tests mostly wait for other processes, so even two cores carry two workers.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  workerIdleMemoryLimit: '1500MB',
  testSequencer: '<rootDir>/tools/jest/slow-first.cjs',
  testTimeout: 120_000,
};
