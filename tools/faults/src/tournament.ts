import { setTimeout } from 'node:timers/promises';
import { Resign, RollbookError, type Document } from 'rollbook/client';
import { itemAt, sum } from 'rollbook/engine';
import type { Player } from './player';
import type { Site } from './site';
import type { SeenTournament, Witness } from './witness';

/** An odd number, so that each round has a bye. */
export const ENTRANTS = 5;
const STARTS_IN_MS = 3000;
const LOOK_EVERY_MS = 500;

const Create: Document<{ createTournament: { id: string } }, { startsAt: string }> = `
  mutation ($startsAt: DateTime!, $commandId: ID) {
    createTournament(
      game: "shelfie", name: "Swiss", format: SWISS, startsAt: $startsAt, rounds: 3, turnSeconds: 3600, commandId: $commandId
    ) { id } }`;
const Join: Document<unknown, { id: string }> = `
  mutation ($id: ID!, $commandId: ID) { joinTournament(tournamentId: $id, commandId: $commandId) { id } }`;
const Look: Document<{ tournament: SeenTournament }, { id: string }> = `query ($id: ID!) { tournament(id: $id) {
  version status standings { nodes { points played account { id } } } tables { matchId players { account { id } } } } }`;

/** One Swiss, in whose matches the first seat moves and then one seat resigns. */
export async function playSwiss(players: readonly Player[], over: AbortSignal): Promise<void> {
  const host = itemAt(players, 0);
  const startsAt = new Date(Date.now() + STARTS_IN_MS).toISOString();
  const created = await host.command(Create, { startsAt }).catch((error: unknown) => {
    // A fault may hold the command up until its start has passed.
    if (error instanceof RollbookError && error.message.includes('in the future')) return null;
    throw error;
  });
  if (!created) return;
  const { id } = created.createTournament;
  await Promise.all(players.map((player) => player.attempt(Join, { id })));

  while (!over.aborted) {
    const { tournament } = await host.client.request(Look, { id });
    host.witness.tournaments.set(id, tournament);
    if (tournament.status === 'FINISHED' || tournament.status === 'CANCELLED') return;
    for (const { matchId, players: placings } of tournament.tables) {
      const seated = placings.flatMap(({ account }) => players.find((player) => player.account === account.id) ?? []);
      await itemAt(seated, 0).move(await itemAt(seated, 0).look(matchId));
      await itemAt(seated, tournament.version % 2).attempt(Resign, { matchId });
    }
    await setTimeout(LOOK_EVERY_MS);
  }
}

export function hasSeenAResult({ tournaments }: Witness): boolean {
  return [...tournaments.values()].some(({ standings }) => standings.nodes.some(({ played }) => played > 0));
}

interface StoredMatch {
  readonly id: string;
  readonly seats: readonly { account: string }[];
  readonly winners: readonly number[] | null;
  readonly noted: number;
  /** The versions of the tournament at which it was scored. */
  readonly scored: readonly number[];
}

/** Holds the last standings that a client was told of each tournament against the events of its matches. */
export async function tournamentsAddUp(site: Site, { tournaments }: Witness): Promise<string[]> {
  const breaches: string[] = [];
  for (const [id, { version, standings }] of tournaments) {
    const matches = await site.query<StoredMatch>(
      `with own as (select version, type, data ->> 'match' as match from events where stream = 'tournament-' || $1)
      select data ->> 'id' as id, data -> 'seats' as seats,
        (select data -> 'winners' from events where stream = m.stream and type = 'MatchEnded') as winners,
        (select count(*)::int from own where type = 'TournamentMatchBegan' and match = data ->> 'id') as noted,
        array(select version from own where type = 'TournamentScored' and match = data ->> 'id') as scored
      from events m where type = 'MatchStarted' and data ->> 'tournament' = $1`,
      [id],
    );
    const byes = await site.query<{ account: string }>(
      `select data #>> '{seats,0,account}' as account from events
      where stream = 'tournament-' || $1 and version <= $2 and data #>> '{seats,0,result}' = 'BYE'`,
      [id, version],
    );

    const pairs = matches.map(({ seats }) => String(seats.map(({ account }) => account).sort()));
    const paired = [...pairs, ...byes.map(({ account }) => account)];
    if (new Set(paired).size < paired.length) breaches.push(`The tournament ${id} repeated a pair or a bye.`);
    for (const { id: match, noted, scored } of matches) {
      if (noted === 1 && scored.length <= 1) continue;
      breaches.push(`The match ${match} was noted ${noted} times, and scored ${scored.length} times.`);
    }
    const counted = matches.filter(({ scored }) => scored.some((at) => at <= version));
    for (const { account, points } of standings.nodes) {
      const shares = counted.map(({ seats, winners }) =>
        winners?.some((seat) => itemAt(seats, seat).account === account.id) ? 1 / winners.length : 0,
      );
      const recount = sum(shares) + byes.filter((bye) => bye.account === account.id).length;
      if (points !== recount) breaches.push(`In ${id}, ${account.id} had ${points} points, and a recount ${recount}.`);
    }
  }
  return breaches;
}
