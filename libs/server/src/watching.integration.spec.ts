import { NodeStats } from '@rollbook/api';
import {
  ACT,
  ADMIN,
  fetchMetrics,
  logIn,
  PASSWORD,
  playOn,
  readMatch,
  registerMany,
  RESIGN,
  startMatch,
  startNode,
  until,
} from '@rollbook/harness';
import { sql } from 'kysely';
import { createLogger } from './logger';

describe('watching a node', () => {
  const lines = [];
  let node, players, id;
  beforeAll(async () => {
    node = await startNode(undefined, { logger: createLogger('debug', { write: (line) => lines.push(line) }) });
    players = await registerMany(node, 2);
    ({ id } = await startMatch(players, { password: 'a lobby password' }));
    await playOn(players, id, ({ version }) => version > 10);
    await players[0].fail(ACT, { id, action: { type: 'Fly' } });
  });

  it('leads from an answer, by its request id, to a log line and to its events', async () => {
    const response = await fetch(`${node.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${players[1].token}` },
      body: JSON.stringify({ query: RESIGN, variables: { id } }),
    });
    const requestId = response.headers.get('x-request-id');
    const { rows } = await sql`select type from events where request_id = ${requestId} order by position`.execute(
      node.store.sql,
    );

    expect(lines.map((line) => JSON.parse(line)).find((line) => line.requestId === requestId)).toMatchObject({
      msg: 'Command accepted',
      account: players[1].id,
    });
    expect([rows[0].type, rows.at(-1).type]).toEqual(['SeatResigned', 'MatchEnded']);
  });

  it('logs a fault under the request id that the client is told, and tells the client nothing else', async () => {
    // The lobby draws a new secret as it reopens.
    await until(async () => (await readMatch(players[0], id, 'lobby { status }')).lobby.status === 'OPEN');
    await sql`alter table match_secrets rename to mislaid`.execute(node.store.sql);
    const told = await players[0].fail(`{ match(id: "${id}") { secret } }`);
    await sql`alter table mislaid rename to match_secrets`.execute(node.store.sql);

    expect(told).toEqual({
      code: 'INTERNAL_SERVER_ERROR',
      requestId: expect.any(String),
      message: expect.not.stringMatching(/match_secrets/),
    });
    expect(lines.find((line) => line.includes(told.requestId))).toMatch('match_secrets');
  });

  it('logs no password, token or secret, even at the debug level', async () => {
    const { secret } = await readMatch(players[0], id, 'secret');
    for (const hidden of [PASSWORD, 'a lobby password', players[0].token, secret])
      expect(lines.join('')).not.toContain(hidden);
  });

  it('gives Prometheus its commands, batches, lag, timers, sockets and pool', async () => {
    await players[0].sendOverSocket('{ me { id } }');
    const metrics = await (await fetchMetrics(node)).text();
    for (const line of [
      /^rollbook_command_seconds_count\{outcome="accepted"\} \d\d/m,
      /^rollbook_command_seconds_count\{outcome="refused"\} 1$/m,
      /^rollbook_batch_commands_count [1-9]/m,
      /^rollbook_projection_lag_events\{projection="matches"\} \d/m,
      /^rollbook_timers_overdue 0$/m,
      /^rollbook_sockets 1$/m,
      /^rollbook_pool_connections\{state="idle"\} \d/m,
      /^process_resident_memory_bytes \d/m,
    ]) {
      expect(metrics).toMatch(line);
    }
  });

  it("gives them only for the operator's token, or an admin's", async () => {
    const admin = await logIn(node, ADMIN);
    const answers = await Promise.all([
      fetch(`${node.url}/metrics`),
      ...['the-tests-metrics-tokem', players[0].token, admin.token, undefined].map((token) =>
        fetchMetrics(node, token),
      ),
    ]);
    const told = await Promise.all(
      answers.map(async (answer) => [answer.status, /rollbook_/.test(await answer.text())]),
    );
    expect(told).toEqual([
      [401, false],
      [401, false],
      [403, false],
      [200, true],
      [200, true],
    ]);
    expect(answers.at(-1).headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8');
  });

  it('reports its commands where every node can read them', async () => {
    const sampled = await until(async () =>
      (await node.app.get(NodeStats).recent(600))[0].samples.find(({ refusals }) => refusals > 0),
    );
    expect(sampled).toMatchObject({ refusals: 1, failures: 0, p50: expect.any(Number) });
  });
});
