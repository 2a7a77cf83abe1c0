import * as client from 'rollbook/client';
import * as engine from 'rollbook/engine';
import * as components from 'rollbook/react';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as zod from 'zod';

/** Lends the page's own copies to the games' modules, which were bundled without them. */
export function supplyHostModules(): void {
  const rollbookModules = {
    react,
    'react/jsx-runtime': jsxRuntime,
    'react-dom': reactDom,
    zod,
    'rollbook/client': client,
    'rollbook/engine': engine,
    'rollbook/react': components,
  };
  Object.assign(globalThis, { rollbookModules });
}
