import type { Client } from 'rollbook/client';
import { render } from 'ink';
import { App } from './app';
import type { LocalGame } from './game-screen/local-game';
import { Keyboard } from './keys/keyboard';
import { readKeys } from './keys/read-keys';
import { KeyboardProvider } from './keys/use-keys';
import { Terminal } from './screen/terminal';
import { Window } from './screen/window';
import { Exit } from './session/exit';
import { openSession } from './session/open-session';
import { TokenFile } from './session/token-file';

/** Resolves when the player quits. A server that cannot be used at all is a RollbookError, before anything is drawn. */
export async function playInTerminal(client: Client, localGames: readonly LocalGame[]): Promise<void> {
  const tokens = new TokenFile(client.url);
  const session = await openSession(client, tokens);

  const byId = new Map(localGames.map((local) => [local.game.id, local]));
  const terminal = new Terminal(process.stdin, process.stdout);
  const keyboard = new Keyboard();
  const exit = new Exit();
  const anywhere: Partial<Record<string, () => void>> = {
    'ctrl-c': () => exit.ask(),
    'ctrl-l': () => terminal.repaint(),
    'ctrl-z': () => terminal.suspend(),
  };
  terminal.take();
  const stopReading = readKeys(process.stdin, (key) => (anywhere[key.name] ?? (() => keyboard.press(key)))());
  try {
    const ink = render(
      <KeyboardProvider keyboard={keyboard}>
        <Window>
          <App client={client} tokens={tokens} session={session} exit={exit} terminal={terminal} localGames={byId} />
        </Window>
      </KeyboardProvider>,
      // With `debug` Ink hands over each whole frame, whatever CI says. Its own painting clears a full screen each time.
      { stdout: terminal.frames, debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false },
    );
    await Promise.race([exit.done, ink.waitUntilExit()]);
    terminal.restore();
    ink.unmount();
  } finally {
    terminal.restore();
    stopReading();
    client.close();
  }
}
