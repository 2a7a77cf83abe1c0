import { randomInt, randomUUID } from 'node:crypto';
import { CreateLobby, GetMatch, JoinLobby, LeaveLobby, SetReady, StartMatch } from 'rollbook/client';
import type { Document, MatchFields } from 'rollbook/client';
import { itemAt, type Game } from 'rollbook/engine';
import type { Bot } from './bot';

const SendMessage: Document<unknown, { lobbyId: string; text: string }> = `
  mutation ($lobbyId: ID!, $text: String!, $commandId: ID) {
    sendMessage(lobbyId: $lobbyId, text: $text, commandId: $commandId) { __typename }
  }`;

const GREETINGS = ['Hello, all.', 'Ready when you are.', 'Good luck.', 'I have added my own entropy, just in case.'];
const REMARKS = ['I did not see that coming.', 'That went to plan.', 'Hmm.', 'I shall verify these dice afterwards.'];
const ACTIONS_TO_A_REMARK = 40;
const MAX_ACTIONS = 3000;

const oneOf = (lines: readonly string[]) => itemAt(lines, randomInt(lines.length));

/** One rated match, from opening its lobby to leaving it. */
export async function playTable(game: Game, bots: readonly Bot[]): Promise<void> {
  const host = itemAt(bots, 0);
  const lobbyId = (await host.ask(CreateLobby, { game: game.id, seats: bots.length, rated: true })).createLobby.id;
  const seated = [host];
  const attending = bots.map((bot) => bot.attend(lobbyId));
  try {
    for (const guest of bots.slice(1)) {
      await guest.ask(JoinLobby, { lobbyId });
      seated.push(guest);
    }
    for (const guest of bots.slice(1)) {
      await guest.pause();
      await guest.ask(SendMessage, { lobbyId, text: oneOf(GREETINGS) });
      await guest.ask(SetReady, { lobbyId, ready: true, entropy: randomUUID() });
    }
    const { startMatch } = await host.ask(StartMatch, { lobbyId, entropy: randomUUID() });
    await playOut(game, bots, lobbyId, startMatch);
    await host.ask(SendMessage, { lobbyId, text: 'Good game.' });
  } finally {
    for (const leave of attending) leave();
    for (const bot of seated) await bot.attempt(LeaveLobby, { lobbyId });
  }
}

async function playOut(game: Game, bots: readonly Bot[], lobbyId: string, started: MatchFields): Promise<void> {
  let match = started;
  try {
    for (let actions = 0; actions < MAX_ACTIONS && match.status === 'ACTIVE'; actions++) {
      const seat = itemAt(match.toAct, 0);
      const bot = itemAt(
        bots,
        bots.findIndex(({ id }) => id === match.seats[seat]?.account?.id),
      );
      // An answer holds its sender's view, so only a bot whose turn has just come must ask for its own.
      if (match.seat !== seat) match = (await bot.ask(GetMatch, { id: match.id })).match ?? match;
      match = await bot.move(game, match);
      if (randomInt(ACTIONS_TO_A_REMARK) === 0) await bot.ask(SendMessage, { lobbyId, text: oneOf(REMARKS) });
    }
  } finally {
    if (match.status === 'ACTIVE') for (const bot of bots) await bot.resign(match.id);
  }
}
