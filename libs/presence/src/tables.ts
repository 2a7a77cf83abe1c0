import type { Migrations } from '@rollbook/event-store';

/** Unlogged, since they are written all the time and the nodes fill them again after a crash. */
export const presenceMigrations: Migrations = {
  'presence/0001': `
    create unlogged table presence_nodes (
      id text collate "C" primary key,
      alive_at bigint not null
    );

    create unlogged table presence_sockets (
      account text collate "C" not null,
      node text collate "C" not null,
      primary key (account, node)
    );

    create unlogged table presence_sightings (
      account text collate "C" primary key,
      at bigint not null
    );
    create index presence_sightings_by_time on presence_sightings (at);
  `,
};

export const PRESENCE_TABLES = ['presence_nodes', 'presence_sockets', 'presence_sightings'];

/** A node's sockets count only while it renews its row, so those of a killed node lapse by themselves. */
export const LEASE_MS = 10_000;
