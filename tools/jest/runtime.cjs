const { createRequire } = require('node:module');
const { default: Runtime } = require('jest-runtime');

const THROUGH_JEST = /^(\.|\/|[A-Za-z]:|@?rollbook\/)/;
/** These register hooks and hold the state of one spec file. */
const TEST_CODE = /\.(spec|fixture)\.tsx?$|[\\/]tools[\\/]harness[\\/]/;

/**
 * Jest makes an AsyncLocalStorage for each spec file and never disables it, and on Node 20 every promise then pays for
 * each of them. Without one, a stray error fails its file and not one test in it.
 */
class NoStorage {
  run = (_, work) => work();
  getStore = () => undefined;
}

const exportsByPath = new Map();
const sourceMaps = new Map();
let current;

/**
 * Only test code is fresh in each spec file. The rest is loaded once for each worker, which saves seconds for each file.
 * Node loads the dependencies, since Jest on Node 20 could not load those that are only ES modules, such as Nest.
 */
module.exports = class extends Runtime {
  constructor(...args) {
    super(...args);
    current = this;
    this.transformCache.sourceMaps = sourceMaps;
  }

  requireModuleOrMock(from, name) {
    // A module that an earlier file loaded may import another only now.
    if (this !== current) return current.requireModuleOrMock(from, name);
    if (name === '@rollbook/services') return require('../services/index.js');
    if (name.startsWith('@jest/')) return super.requireModuleOrMock(from, name);
    if (!THROUGH_JEST.test(name)) return createRequire(from)(name);

    const path = this._resolution.resolveCjs(from, name);
    if (TEST_CODE.test(path)) return this.requireModule(from, name);
    if (!exportsByPath.has(path)) exportsByPath.set(path, this.requireModule(from, name));
    return exportsByPath.get(path);
  }

  requireInternalModule(from, name) {
    return name === 'node:async_hooks' ? { AsyncLocalStorage: NoStorage } : super.requireInternalModule(from, name);
  }
};
