/**
 * For processes that live for seconds, as those of the tests and the linter do. By default V8 spends a third of their
 * processor time on optimising code that is about to end, and on collecting a heap that is only growing.
 */
export const SHORT_LIVED = [
  '--interrupt-budget=400000',
  '--wasm-tiering-budget=500000000',
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
];
