const { availableParallelism } = require('node:os');
const jsc = require('./tools/swc-options.cjs');
const { paths } = require('./tsconfig.base.json').compilerOptions;

const compileWith = (changes) => [
  '@swc/jest',
  { swcrc: false, jsc: { ...jsc, ...changes }, module: { type: 'commonjs' } },
];

const everyTier = {
  modulePathIgnorePatterns: ['/\\.next/', '<rootDir>/(dist|\\.nx|\\.rollbook)/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [
      `^${name.replace('*', '(.*)')}$`,
      `<rootDir>/${file.replace('*', '$1')}`,
    ]),
  ),
  transform: {
    '\\.ts$': compileWith({}),
    '\\.tsx$': compileWith({
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic' } },
    }),
  },
};

/** On Node 20, Jest loads a package that is only an ES module once that has been compiled. */
const ES_ONLY = ['@exodus', '@noble', 'kysely', 'leven', 'nanoid', 'p-limit', 'yocto-queue'];

/** The sandbox looks up any other global through a proxy, which halves the speed of zod and of the rules. */
const BUSY_GLOBALS =
  'Array Boolean DataView Error Infinity JSON Map Math Number Object Promise RegExp Set String Uint8Array';

/** Every spec that names no other tier. */
const pure = {
  ...everyTier,
  displayName: 'pure',
  testMatch: ['**/*.spec.ts?(x)'],
  testPathIgnorePatterns: ['/node_modules/', '\\.(integration|system)\\.spec\\.tsx?$'],
  moduleNameMapper: {
    '^@rollbook/(harness|services)$': '<rootDir>/tools/jest/not-pure.cjs',
    ...everyTier.moduleNameMapper,
  },
  transform: { ...everyTier.transform, '\\.m?js$': compileWith({ parser: { syntax: 'ecmascript' } }) },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_ONLY.join('|')})/)`],
  sandboxInjectedGlobals: BUSY_GLOBALS.split(' '),
};

const withServices = (tier) => ({
  ...everyTier,
  displayName: tier,
  testMatch: [`**/*.${tier}.spec.ts?(x)`],
  testEnvironment: '<rootDir>/tools/jest/environment.cjs',
  runtime: '<rootDir>/tools/jest/runtime.cjs',
  globalSetup: '<rootDir>/tools/harness/global-setup.js',
  globalTeardown: '<rootDir>/tools/harness/global-teardown.js',
});

module.exports = {
  projects: [pure, withServices('integration'), withServices('system')],
  reporters: ['default', '<rootDir>/tools/harness/skipped-reporter.js'],
  // Many tests wait for another process, so even two cores carry three workers.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  workerIdleMemoryLimit: '1500MB',
  // A worker with a large heap needs more than the default half second to exit.
  workerGracefulExitTimeout: 10_000,
  testSequencer: '<rootDir>/tools/jest/slow-first.cjs',
  testTimeout: 120_000,
};
