// Jest on Node 20 cannot require an ES module, and Nest and several other dependencies ship nothing else.
const { createHash } = require('node:crypto');
const { transformSync, version } = require('@swc/core');

const MODULE_SYNTAX = /^\s*(import\s*[\w{*'"]|export\s*[\w{*])/m;
const COMMONJS_MARK = /^\s*(module\.exports|exports\.\w+\s*=|Object\.defineProperty\(exports)/m;

module.exports = {
  getCacheKey: (source, path) => createHash('sha1').update(version).update(path).update(source).digest('hex'),
  process(source, filename) {
    if (!MODULE_SYNTAX.test(source) || COMMONJS_MARK.test(source)) return { code: source };
    return transformSync(source, { filename, swcrc: false, jsc: { target: 'es2023' }, module: { type: 'commonjs' } });
  },
};
