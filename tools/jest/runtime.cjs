const { createRequire } = require('node:module');
const { default: Runtime } = require('jest-runtime');

const THROUGH_JEST = /^(\.|\/|[A-Za-z]:|@?rollbook\/|@jest\/)/;

/**
 * Jest makes an AsyncLocalStorage for each spec file and never disables it, and on Node 20 every promise then pays for
 * each of them. Without one, a stray error fails its file and not one test in it.
 */
class NoStorage {
  run = (_, work) => work();
  getStore = () => undefined;
}

/**
 * Our own modules are fresh in each spec file, but Node loads the dependencies, once for each worker. That saves seconds
 * for each file, and Jest on Node 20 could not load those that are only ES modules, such as Nest.
 */
module.exports = class extends Runtime {
  requireModuleOrMock(from, name) {
    if (name === '@rollbook/services') return require('../services/index.js');
    return THROUGH_JEST.test(name) ? super.requireModuleOrMock(from, name) : createRequire(from)(name);
  }

  requireInternalModule(from, name) {
    return name === 'node:async_hooks' ? { AsyncLocalStorage: NoStorage } : super.requireInternalModule(from, name);
  }
};
