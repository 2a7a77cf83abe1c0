import { createClient, RollbookError } from 'rollbook/client';
import { Failure, UNUSABLE } from './failure';
import { hasTerminal } from './output';

export async function play({ url }: { readonly url: string }): Promise<void> {
  if (!hasTerminal()) {
    throw new Failure('rollbook play needs a terminal, for both its input and its output.', UNUSABLE);
  }
  // React chooses its build when it is loaded, and the one for development is too slow for 30 frames a second.
  process.env.NODE_ENV = 'production';
  const { playInTerminal } = await import('@rollbook/terminal');
  try {
    await playInTerminal(createClient({ url }));
  } catch (error) {
    if (!(error instanceof RollbookError)) throw error;
    const advice =
      error.code === 'DISCONNECTED' ? ' Start a server with "rollbook serve", or name one with --url.' : '';
    throw new Failure(error.message + advice, error.code === 'BAD_USER_INPUT' ? UNUSABLE : 1);
  }
}
