import { randomInt, randomUUID } from 'node:crypto';
import { GetMatch, StartSolo, type Document, type MatchFields } from 'rollbook/client';
import type { Game } from 'rollbook/engine';
import type { Bot } from './bot';

const StartDaily: Document<{ startDaily: { id: string } }, { game: string }> = `
  mutation ($game: ID!, $commandId: ID) { startDaily(game: $game, commandId: $commandId) { id } }`;

const LONGEST_MS = 120_000;

/** Today's challenge, or after that a ranked match. The bot stops after a while, so that the boards fill. */
export async function playSolo(game: Game, bot: Bot): Promise<void> {
  let match = await start(game, bot);
  try {
    const stopAt = Date.now() + randomInt(LONGEST_MS / 4, LONGEST_MS);
    while (match.status === 'ACTIVE' && Date.now() < stopAt) match = await bot.move(game, match);
  } finally {
    await bot.resign(match.id);
  }
}

async function start({ id: game, daily: hasDaily }: Game, bot: Bot): Promise<MatchFields> {
  const daily = hasDaily ? await bot.attempt(StartDaily, { game }) : null;
  const challenge = daily && (await bot.ask(GetMatch, { id: daily.startDaily.id })).match;
  return challenge ?? (await bot.ask(StartSolo, { game, entropy: randomUUID() })).startSolo;
}
