import { GetMatch, RollbookError, type Document } from 'rollbook/client';
import { itemAt, type Game } from 'rollbook/engine';
import type { Bot } from './bot';

const Create: Document<{ createTournament: { id: string } }, { game: string; name: string; startsAt: string }> = `
  mutation ($game: ID!, $name: String!, $startsAt: DateTime!, $commandId: ID) {
    createTournament(
      game: $game, name: $name, format: ARENA, startsAt: $startsAt, minutes: 20, turnSeconds: 60, commandId: $commandId
    ) { id }
  }`;

const command = (field: string): Document<unknown, { id: string }> =>
  `mutation ($id: ID!, $commandId: ID) { ${field}(tournamentId: $id, commandId: $commandId) { id } }`;

const Look: Document<
  { tournament: { status: string; placing: { matchId: string | null } | null } },
  { id: string; account: string }
> = `query ($id: ID!, $account: ID!) { tournament(id: $id) { status placing(accountId: $account) { matchId } } }`;

const STARTS_IN_MS = 5000;
const LOOK_EVERY_MS = 1000;

/** One arena, which people may join too. */
export async function playArena(game: Game, bots: readonly Bot[]): Promise<void> {
  const host = itemAt(bots, 0);
  const startsAt = new Date(Date.now() + STARTS_IN_MS).toISOString();
  const { id } = (await host.ask(Create, { game: game.id, name: `The bots’ ${game.title} arena`, startsAt }))
    .createTournament;
  const ends = await Promise.allSettled(bots.map((bot) => takePart(game, bot, id)));
  await host.attempt(command('callOffTournament'), { id });
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

async function takePart(game: Game, bot: Bot, id: string): Promise<void> {
  const look = async () => (await bot.ask(Look, { id, account: bot.id })).tournament;
  try {
    await bot.attempt(command('joinTournament'), { id });
    for (let seen = await look(); ; seen = await look()) {
      if (seen.placing?.matchId) await play(game, bot, seen.placing.matchId);
      else if (seen.status === 'FINISHED' || seen.status === 'CANCELLED') return;
      await bot.pause(LOOK_EVERY_MS);
    }
  } finally {
    await bot.attempt(command('withdrawFromTournament'), { id });
    const left = (await look()).placing?.matchId;
    if (left) await bot.resign(left);
  }
}

async function play(game: Game, bot: Bot, id: string): Promise<void> {
  const read = async () => (await bot.ask(GetMatch, { id })).match;
  let match = await read();
  while (match?.status === 'ACTIVE') {
    if (match.toAct.includes(match.seat ?? -1)) match = await bot.move(game, match).catch(unlessOver);
    else match = await bot.pause(LOOK_EVERY_MS).then(read);
  }
}

/** A rival may resign while the bot thinks. */
function unlessOver(error: unknown): null {
  if (error instanceof RollbookError && error.reason === 'MATCH_OVER') return null;
  throw error;
}
