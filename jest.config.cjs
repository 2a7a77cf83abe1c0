const jsc = require('./tools/swc-options.cjs');
const { paths } = require('./tsconfig.base.json').compilerOptions;

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['/\\.next/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc, module: { type: 'commonjs' } }],
    '/node_modules/.+\\.m?js$': '<rootDir>/tools/jest/esm-to-cjs.cjs',
  },
  transformIgnorePatterns: [],
  // Looking a global up through Jest's sandbox is many times slower, which simulations feel.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'Uint8Array'],
  testTimeout: 120_000,
};
