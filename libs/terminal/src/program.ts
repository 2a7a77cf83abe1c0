import * as client from 'rollbook/client';
import * as engine from 'rollbook/engine';
import * as ink from 'ink';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as zod from 'zod';
import * as terminal from './index';

export { isScreenModule, screenFault } from './game-screen/local-game';
export { playInTerminal } from './play';

/** What a game's terminal.tsx shares with the client, by the name under which it imports it. */
export const HOST_MODULES = {
  'rollbook/client': client,
  'rollbook/engine': engine,
  'rollbook/terminal': terminal,
  'react/jsx-runtime': jsxRuntime,
  ink,
  react,
  zod,
};
