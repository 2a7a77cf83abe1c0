import type { Migrations } from '../database/migrate';
import { APPEND_COMMANDS } from './append-commands';
import { EVENT_SHAPES } from './event-shapes';
import { FIRST_TABLES } from './first';
import { shrinkReceipts } from './small-receipts';

export const storeMigrations: Migrations = {
  'store/0001': FIRST_TABLES,
  'store/0002': `
    create table followers (
      name text primary key,
      position bigint not null,
      holder text,
      leased_until timestamptz not null default now()
    )`,
  'store/0003': EVENT_SHAPES,
  'store/0004': shrinkReceipts,
  'store/0005': APPEND_COMMANDS,
};
