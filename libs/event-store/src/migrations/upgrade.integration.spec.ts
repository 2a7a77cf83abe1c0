import { hash } from 'node:crypto';
import { describeEach, embedded, postgres } from '@rollbook/harness';
import { sql } from 'kysely';
import { pino } from 'pino';
import { openBank, openDatabase, times } from '../bank.fixture';
import { CommandIdReused, migrateOn, storeMigrations } from '../index';

/** What the first release stored for `bank.move('old', 5, sender)`. */
const sender = { account: 'one', commandId: 'first' };
const payloadHash = hash('sha256', '[["purse-old"],5]', 'base64url');
const FIRST_COMMAND = `select append_commands(
  '[{"n": 1, "account": "one", "commandId": "first", "hash": "${payloadHash}", "versions": {"purse-old": [0, 1]}}]', '[]',
  '[{"n": 1, "index": 0, "size": 1, "account": "one", "requestId": "r", "stream": "purse-old", "version": 1,
    "type": "Moved", "schemaVersion": 1, "at": 1000, "data": {"amount": 5}, "cause": {"by": "hand"}}]')`;
/** Wide, so that a few fill the pages of two steps. */
const MORE_RECEIPTS = `
  insert into receipts select 'two', n, rpad('-_', 1900, 'a'), '{}' from generate_series(1, 9000) n;
  insert into receipts values ('', 'supplied by the server', '', '{}')`;

describeEach([embedded, postgres], 'a store of the first release', (way) => {
  it('is left as it was by an upgrade that dies, and is upgraded once by two nodes, with progress', async () => {
    const database = await openDatabase(await way.create());
    const rows = async (text) => (await sql.raw(text).execute(database.sql)).rows;
    await migrateOn(database.sql, { 'store/0001': storeMigrations['store/0001'] });
    await rows(`${FIRST_COMMAND}; ${MORE_RECEIPTS}`);
    const events = await rows('select * from events');
    const onLine = (write) => pino({}, { write: (line) => write(JSON.parse(line).msg) });

    const dying = onLine(() => {
      throw new Error('Dead');
    });
    await expect(openBank(database, { logger: dying })).rejects.toThrow('Dead');
    expect(await rows('select name from migrations')).toEqual([{ name: 'store/0001' }]);
    expect(await rows('select count(command_id) from receipts')).toEqual([{ count: 9002 }]);

    const told = [];
    const [bank, other] = await times(2, () => openBank(database, { logger: onLine((line) => told.push(line)) }));
    expect(told).toEqual([expect.stringMatching(/: \d\d% of/), expect.stringMatching(/: 100% of/)]);
    expect(await rows('select * from events')).toEqual(events);
    expect(await rows('select count(*) from receipts')).toEqual([{ count: 9001 }]);

    await other.move('old', 2);
    expect(await bank.move('old', 5, sender)).toEqual({ 'purse-old': [0, 1] });
    await expect(bank.move('old', 6, sender)).rejects.toThrow(CommandIdReused);
    expect(await bank.coins('old')).toBe(7);
  });
});
