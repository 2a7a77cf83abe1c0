import { setTimeout } from 'node:timers/promises';
import { Resign, RollbookError, type Document } from 'rollbook/client';
import { itemAt, range } from 'rollbook/engine';
import type { Pastime } from '../play';
import { nullIfRefused, type Player } from '../player';
import type { SeenTournament } from '../witness';

type Format = SeenTournament['format'];

/** An odd number, so that somebody always has a bye or must wait. */
const ENTRANTS = 5;
const STARTS_IN_MS = 2000;
const LOOK_EVERY_MS = 1000;
const LENGTHS = { SWISS: { rounds: 3 }, ARENA: { minutes: 1 } };

const Create: Document<
  { createTournament: { id: string } },
  { format: Format; startsAt: string; rounds?: number; minutes?: number }
> = `
  mutation ($format: TournamentFormat!, $startsAt: DateTime!, $rounds: Int, $minutes: Int, $commandId: ID) {
    createTournament(
      game: "shelfie", name: "Open", format: $format, startsAt: $startsAt, rounds: $rounds, minutes: $minutes, seats: 2,
      turnSeconds: 3600, commandId: $commandId
    ) { id } }`;
const Join: Document<unknown, { id: string }> = `
  mutation ($id: ID!, $commandId: ID) { joinTournament(tournamentId: $id, commandId: $commandId) { id } }`;
const Look: Document<{ tournament: SeenTournament }, { id: string }> = `query ($id: ID!) { tournament(id: $id) {
  version format status endsAt
  standings { nodes { points played account { id } } } tables { matchId players { account { id } } } } }`;

/** The players whom a pair has brought along, by its host. */
const friends = new WeakMap<Player, Player[]>();

/** One tournament, in whose matches the first seat moves and then one seat resigns. */
export const holdTournament =
  (format: Format): Pastime =>
  async (play, host, guest) => {
    const others = friends.get(host) ?? (await Promise.all(range(ENTRANTS - 2).map(() => play.newGuest(host.turn))));
    friends.set(host, others);
    const players = [host, guest, ...others];
    await host.turn();
    const id = await open(play.admin, format, players);

    while (id !== null && !play.isOver) {
      const { tournament } = await host.client.request(Look, { id });
      const { version, status, standings, tables } = tournament;
      const before = play.witness.tournaments.get(id);
      play.witness.tournaments.set(id, tournament);
      const results = resultsIn(standings) - (before ? resultsIn(before.standings) : 0);
      play.witness.count(format === 'SWISS' ? 'Swiss results' : 'arena results', results);
      for (const { matchId, players: placings } of tables) {
        const seated = placings.flatMap(({ account }) => players.find((each) => each.account === account.id) ?? []);
        await itemAt(seated, 0).move(matchId);
        await itemAt(seated, version % 2).attempt(Resign, { matchId });
      }
      if (status === 'FINISHED' || status === 'CANCELLED') return;
      await setTimeout(LOOK_EVERY_MS);
    }
  };

const resultsIn = ({ nodes }: SeenTournament['standings']) => nodes.reduce((sum, { played }) => sum + played / 2, 0);

/** Null if a fault held the command up until its start had passed. */
async function open(admin: Player, format: Format, players: readonly Player[]): Promise<string | null> {
  const form = { format, startsAt: new Date(Date.now() + STARTS_IN_MS).toISOString(), ...LENGTHS[format] };
  const created = await admin.commandAtOnce(Create, form).catch((error: unknown) => {
    if (error instanceof RollbookError && error.message.includes('in the future')) return null;
    throw error;
  });
  if (!created) return null;
  const { id } = created.createTournament;
  await Promise.all(players.map((player) => player.commandAtOnce(Join, { id }).catch(nullIfRefused)));
  return id;
}
