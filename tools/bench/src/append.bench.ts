import { randomUUID } from 'node:crypto';
import { conquest, type ConquestView } from '@rollbook/conquest';
import { range, type Game, type Tagged } from 'rollbook/engine';
import { THE_SERVER, type Unit } from '@rollbook/event-store';
import { MatchCommands, Matches } from '@rollbook/matches';
import type { Server } from '@rollbook/server';
import { compare } from './compare';
import { measureLimit } from './limit';
import { drive, IN_FLIGHT, type Mover } from './load/closed-loop';
import { Skirmish } from './load/skirmish';
import { runPeer } from './peers';
import { withPostgres, withServer } from './stage';
import { startConquest } from './store-match';

async function openMatch(server: Server): Promise<Mover> {
  const { app, store } = server;
  const [matches, matchCommands] = [app.get(Matches), app.get(MatchCommands)];
  const decide = (unit: Unit) => startConquest(server, unit, 300);
  const { id } = await matches.after(await store.execute({ sender: THE_SERVER, locks: [], decide }));
  const skirmish = new Skirmish();
  const game: Game<unknown, unknown, Tagged, Tagged, ConquestView> = conquest;
  return () => {
    const { seat, action } = skirmish.next(game.view(matches.cached(id)?.state.state, 'spectator'));
    const sender = { account: `player${seat}`, commandId: randomUUID() };
    return matches.change(sender, id, action, async (stream, unit) => {
      await matchCommands.decide(unit, stream, { type: 'Act', seat, by: 'PLAYER', action });
    });
  };
}

/** With no projections, since Emmett runs none either. */
const inProcess = (url: string) =>
  withServer(url, async (server) => drive(await Promise.all(range(IN_FLIGHT).map(() => openMatch(server)))), {
    role: 'api',
  });

await compare('commands', [
  { name: "Emmett's command handler", run: () => withPostgres((url) => runPeer('emmett', url)) },
  { name: 'Rollbook: load, decide and append, with a receipt (target: 10 x)', run: () => withPostgres(inProcess) },
  {
    name: 'the limit: batched inserts under one lock, with no checks',
    once: true,
    run: () => withPostgres(measureLimit),
  },
]);
