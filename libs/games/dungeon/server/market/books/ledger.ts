import { sql } from 'kysely';
import { rowsOf, type Sql } from 'rollbook/server';
import { coinChangeOf, type Event } from '../../../rules';
import type { LifeEvent } from '../../characters/life';
import type { LedgerRow } from './tables';

export async function keepLedger(db: Sql, events: readonly LifeEvent[]): Promise<void> {
  const lines = events.flatMap(({ character, position, at, event }) => {
    const change = coinChangeOf(event);
    if (!change) return [];
    const line = { position, character, at, ...change, ...purposeOf(event) };
    // A trade at a price of 0 gets a line, but an enemy that drops no coins does not.
    return line.amount !== 0 || line.listing ? line : [];
  });
  if (lines.length > 0) await sql`insert into coin_ledger select * from ${rowsOf('coin_ledger', lines)}`.execute(db);
}

function purposeOf(event: Event): Pick<LedgerRow, 'kind'> & Partial<LedgerRow> {
  switch (event.type) {
    case 'EnemyDefeated':
      return { kind: 'LOOT', enemy: event.enemy.type };
    case 'ItemBought':
      return { kind: 'PURCHASE', listing: event.listing, counterparty: event.seller };
    case 'ItemSold':
      return { kind: 'SALE', listing: event.listing, counterparty: event.buyer };
    case 'CoinsCorrected':
      return { kind: 'CORRECTION', reason: event.reason };
    case 'CharacterDied':
    case 'CharacterRetired':
    case 'CharacterExpelled':
      return { kind: 'FORFEIT' };
    default:
      throw new Error(`The ledger has no kind of line for ${event.type}.`);
  }
}
