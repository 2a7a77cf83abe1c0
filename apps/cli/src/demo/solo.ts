import { randomInt, randomUUID } from 'node:crypto';
import { GetMatch, StartSolo, type Document, type MatchFields } from 'rollbook/client';
import { sum, type Game } from 'rollbook/engine';
import { z } from 'zod';
import type { Bot } from './bot';

const StartDaily: Document<{ startDaily: { id: string } }, { game: string }> = `
  mutation ($game: ID!, $commandId: ID) { startDaily(game: $game, commandId: $commandId) { id } }`;

const TICK_MS = 1000 / 30;
const batchSchema = z.object({ inputs: z.array(z.object({ ticks: z.number() })) });

/** A batch of Platformer is refused until its ticks have passed. Other actions take no time. */
function msFor(action: unknown): number {
  const inputs = batchSchema.safeParse(action).data?.inputs ?? [];
  return Math.ceil(sum(inputs.map(({ ticks }) => ticks)) * TICK_MS) + 1;
}

/** Today's challenge, or after that a ranked match. The bot stops after some actions, so that the boards fill. */
export async function playSolo(game: Game, bot: Bot, maxActions: number): Promise<void> {
  let match = await start(game, bot);
  try {
    for (let left = randomInt(maxActions / 4, maxActions); left > 0 && match.status === 'ACTIVE'; left--) {
      match = await bot.move(game, match, msFor);
    }
  } finally {
    await bot.resign(match.id);
  }
}

async function start({ id: game }: Game, bot: Bot): Promise<MatchFields> {
  const daily = await bot.attempt(StartDaily, { game });
  const challenge = daily && (await bot.ask(GetMatch, { id: daily.startDaily.id })).match;
  return challenge ?? (await bot.ask(StartSolo, { game, entropy: randomUUID() })).startSolo;
}
