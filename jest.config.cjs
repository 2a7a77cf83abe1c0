const { availableParallelism } = require('node:os');
const jsc = require('./tools/swc-options.cjs');
const { paths } = require('./tsconfig.base.json').compilerOptions;

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/examples', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['/\\.next/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [
      `^${name.replace('*', '(.*)')}$`,
      `<rootDir>/${file.replace('*', '$1')}`,
    ]),
  ),
  transform: { '\\.ts$': ['@swc/jest', { swcrc: false, jsc, module: { type: 'commonjs' } }] },
  testEnvironment: '<rootDir>/tools/jest/environment.cjs',
  runtime: '<rootDir>/tools/jest/runtime.cjs',
  globalSetup: '<rootDir>/tools/harness/global-setup.js',
  globalTeardown: '<rootDir>/tools/harness/global-teardown.js',
  reporters: ['default', '<rootDir>/tools/harness/skipped-reporter.js'],
  // Many tests wait for a clock or for another process, so even two cores carry three workers.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  workerIdleMemoryLimit: '1500MB',
  // A worker with a large heap needs more than the default half second to exit.
  workerGracefulExitTimeout: 10_000,
  testSequencer: '<rootDir>/tools/jest/slow-first.cjs',
  testTimeout: 120_000,
};
