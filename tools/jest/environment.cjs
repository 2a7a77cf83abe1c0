const vm = require('node:vm');
const { ModuleMocker } = require('jest-mock');

const { compileFunction } = vm;
const NO_SANDBOX = {};

// Jest has no setting for this, and Node accepts no name for the main context.
vm.compileFunction = (code, parameters, options) =>
  compileFunction(code, parameters, options?.parsingContext === NO_SANDBOX ? { filename: options.filename } : options);

/**
 * Runs a spec file on the worker's own globals. In Jest's sandbox each use of a global goes through a proxy, and
 * `String` and `Error` would not be those of the dependencies, which runtime.cjs keeps from file to file.
 */
module.exports = class {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  #before = { console, exit: process.exit, env: { ...process.env } };

  getVmContext() {
    return NO_SANDBOX;
  }

  exportConditions() {
    return ['node', 'node-addons'];
  }

  async setup() {}

  async teardown() {
    const { console, exit, env } = this.#before;
    globalThis.console = console;
    process.exit = exit;
    for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
    Object.assign(process.env, env);
    delete globalThis[Symbol.for('EVENT_HANDLERS')];
    delete globalThis[Symbol.for('TEST_TIMEOUT_SYMBOL')];
  }
};
