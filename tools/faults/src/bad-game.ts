import { inspect } from 'node:util';
import { Act, AddBot, CreateLobby, Resign, RollbookError, StartMatch } from 'rollbook/client';
import type { Dice } from 'rollbook/engine';
import type { Player } from './player';

const FLAWS = ['scoreIsNaN', 'oneScore', 'nobodyToAct', 'random', 'pushInPlace', 'mapInState', 'viewThrows'];
const HANGS = ['decideHangs', 'viewHangs'];

/** Each of a game's mistakes must fail its command and store nothing, while the other games are played. */
export async function playBadGame(player: Player, dice: Dice): Promise<void> {
  const lobbyId = (await player.commandAtOnce(CreateLobby, { game: 'flawed', turnSeconds: 3600 })).createLobby.id;
  await player.commandAtOnce(AddBot, { lobbyId });
  const matchId = (await player.commandAtOnce(StartMatch, { lobbyId })).startMatch.id;
  const { version } = await player.look(matchId);
  for (const flaw of dice.shuffle([...FLAWS, dice.pick(HANGS)])) {
    const answer = await player
      .commandAtOnce(Act, { matchId, action: { type: 'Move', flaw } })
      .catch((error: unknown) => error);
    if (!(answer instanceof RollbookError && answer.reason === 'GAME_FAULT'))
      throw new Error(`The flaw ${flaw} was not caught: ${inspect(answer)}`);
  }
  if ((await player.look(matchId)).version !== version) throw new Error('A faulty command was stored.');
  await player.commandAtOnce(Resign, { matchId });
}
