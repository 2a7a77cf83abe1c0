import { range } from 'rollbook/engine';
import pg from 'pg';
import { drive, IN_FLIGHT, type Throughput } from './load/closed-loop';

const TABLES = `
  create table head (position bigint not null);
  insert into head values (0);
  create table events (position bigint primary key, stream text, version int, data jsonb, unique (stream, version))`;
const INSERT = `
  with moved as (update head set position = position + cardinality($1::text[]) returning position)
  insert into events select moved.position - cardinality($1) + n, stream, version, $3
  from moved, unnest($1, $2::int[]) with ordinality batch(stream, version, n)`;
const DATA = JSON.stringify({ seat: 0, from: 'ALASKA', to: 'KAMCHATKA', attackerDice: [6, 3, 2], defenderDice: [4] });

/** What a gapless log could do on this machine if a command cost nothing but its row. */
export async function measureLimit(databaseUrl: string): Promise<Throughput> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(TABLES);
  const waiting: { stream: string; version: number; done: () => void }[] = [];
  let flushing: Promise<void> | undefined;

  async function flush(): Promise<void> {
    do {
      await new Promise(setImmediate);
      const batch = waiting.splice(0);
      const values = [batch.map(({ stream }) => stream), batch.map(({ version }) => version), DATA];
      await client.query({ name: 'insert', text: INSERT, values });
      for (const { done } of batch) done();
    } while (waiting.length > 0);
    flushing = undefined;
  }

  const movers = range(IN_FLIGHT).map((index) => {
    let version = 0;
    return () =>
      new Promise<void>((done) => {
        waiting.push({ stream: `match-${index}`, version: ++version, done });
        flushing ??= flush();
      });
  });
  return drive(movers).finally(() => client.end());
}
