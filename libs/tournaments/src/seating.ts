import { Injectable } from '@nestjs/common';
import { Accounts, bansProjection, inGoodStanding } from '@rollbook/accounts';
import { accepted } from '@rollbook/api';
import { EventStore, type Unit } from '@rollbook/event-store';
import { Games, isGamesFailure, MATCH_CAP, MatchCommands, Quotas, Secrets } from '@rollbook/matches';
import { sql } from 'kysely';
import { withdraw } from './rules/decide';
import type { Withdrawal } from './rules/events';
import { walkover } from './rules/scoring';
import { isActive } from './rules/tournament';
import type { OpenTournament } from './tournaments';

/** Accounts, by seat. */
type Table = readonly string[];

/** A commit holds the log's lock, so a large round starts in many small ones, and moves are stored between them. */
const SEATS_IN_COMMIT = 32;

/** Starts a tournament's matches, in the commit that notes them. */
@Injectable()
export class Seating {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly games: Games,
    private readonly matchCommands: MatchCommands,
    private readonly quotas: Quotas,
    private readonly secrets: Secrets,
  ) {}

  /** Withdraws those who are banned or erased; without `among`, of all its players. */
  async withdrawBarred(unit: Unit, tournament: OpenTournament, among?: readonly string[]): Promise<void> {
    const accounts = among ?? tournament.existing.players.filter(isActive).map(({ account }) => account);
    const { rows } = await sql<{ id: string }>`
      select id from unnest(${accounts}::text[]) id where not ${inGoodStanding('id', unit.now)}`.execute(
      await this.store.read(bansProjection),
    );
    for (const { id } of rows) dismiss(tournament, id, 'BARRED');
  }

  /** Takes the first few of the tables. */
  async seat(unit: Unit, tournament: OpenTournament, waiting: readonly Table[]): Promise<void> {
    const tables = waiting.slice(0, Math.ceil(SEATS_IN_COMMIT / tournament.existing.settings.seats));
    const accounts = tables.flat();
    await this.withdrawBarred(unit, tournament, accounts);
    for (const busy of await this.quotas.useWhereFree(unit, MATCH_CAP, accounts)) dismiss(tournament, busy, 'BUSY');

    const gone = new Set(tournament.existing.players.flatMap((player) => (isActive(player) ? [] : player.account)));
    const isWhole = (table: Table) => !table.some((account) => gone.has(account));
    for (const table of tables) if (!isWhole(table)) tournament.add(...walkover(tournament.existing, table));

    const oldestFirst = await this.accounts.oldestFirst(accounts);
    const starts = tables.filter(isWhole).map((table) => this.#start(unit, tournament, table, oldestFirst));
    const failures = (await Promise.allSettled(starts)).flatMap((start): unknown[] =>
      start.status === 'rejected' ? [start.reason] : [],
    );
    for (const failure of failures) if (!isGamesFailure(failure)) throw failure;
    if (failures.length === 0) return;
    this.store.logger.error({ err: failures[0], tournament: tournament.id }, 'A tournament cannot start a match');
    tournament.add({ type: 'TournamentStalled' });
  }

  async #start(unit: Unit, tournament: OpenTournament, table: Table, oldestFirst: readonly string[]): Promise<void> {
    const { game, options, turnSeconds, clock, password, rated } = tournament.existing.settings;
    const elders = oldestFirst.filter((account) => table.includes(account));
    const match = await this.matchCommands.start(unit, this.games.stored(game), {
      options,
      seats: table.map((account, seat) => ({ account, host: seat === 0, seniority: elders.indexOf(account) })),
      commitment: await this.secrets.draw(),
      entropy: [],
      turnSeconds,
      ...(clock && { clock }),
      onAbandon: 'BOT',
      lobby: null,
      tournament: tournament.id,
      private: password !== null,
      rated,
      daily: null,
    });
    const { teams } = match.existing.terms;
    tournament.add({ type: 'TournamentMatchBegan', match: match.id, players: [...table], ...(teams && { teams }) });
  }
}

function dismiss(tournament: OpenTournament, account: string, reason: Withdrawal): void {
  tournament.add(...accepted(withdraw(tournament.existing, account, reason)).events);
}
