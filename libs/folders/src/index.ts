export { bundleForBrowser, type BrowserFiles } from './browser/bundle-for-browser';
export { placeOf } from './esbuild';
export { FolderError } from './folder-error';
export { compileInto, fromCompiled, fromSource, type GameFiles } from './game-files';
export { hostFile } from './host';
export { gamesIn, loadPart } from './load';
export { hashOfRules, nameInStacks, thrownAt, withSourceLines, type Bundle, type HostModules } from './run-bundle';
export { searchesInPool, searchInPool } from './search/pool';
