import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { parse, print, separateOperations } from 'graphql';
import { catchUp, logInAsAdmin, multiplyHistory, playSample, type Sample } from './history';
import { median, report, scaled, timeEach } from './measure';
import { withPostgres, withServer } from './stage';

const EVENTS = scaled(1_000_000);
const READS = 9;
const OPEN_LOBBIES = 40;
const DASHBOARD = 'apps/dashboard/src';

/** The dashboard's own documents, by name, so that what is timed is what the pages send. */
function dashboardOperations() {
  const documents = readdirSync(DASHBOARD, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(admin|matches)\b.*\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(DASHBOARD, file), 'utf8').matchAll(/graphql\(\s*`([^`]*)`/g)]);
  return separateOperations(parse(documents.map(([, text]) => text).join('\n')));
}

/** Each page's operations, with their variables. The sample is the oldest part of the log, and so the last found. */
function pagesOf({ account, character, item, listing, match, dead }: Sample): Record<string, Record<string, object>> {
  const until = new Date(Date.now() - 20 * 86_400_000).toISOString();
  const log = (filter: object) => ({ AdminEvents: { first: 31, ...filter } });
  return {
    Overview: {
      AdminNodes: {},
      AdminPulse: {},
      AdminMatchCounts: {},
      AdminTimerCounts: {},
      AdminLobbies: { status: 'OPEN', first: 8 },
      MatchList: { first: 8 },
    },
    Matches: { AdminMatches: {} },
    'Matches, by game and time': { AdminMatches: { game: 'shelfie', until } },
    'Matches, by player': { AdminMatches: { account } },
    Lobbies: { AdminLobbies: {} },
    'Lobbies, by player': { AdminLobbies: { account } },
    'Event log': log({}),
    'Event log, by stream': log({ stream: `match-${match}` }),
    'Event log, by a common type': log({ type: 'conquest.BattleFought' }),
    'Event log, by a rare type': log({ type: 'ReportFiled' }),
    'Event log, by account': log({ account }),
    'Event log, by time': log({ until }),
    'Event log, by filters that nothing meets': log({ account, type: 'NameChanged' }),
    'An event': { AdminCommit: { position: EVENTS / 2 } },
    Projections: { AdminProjections: {} },
    Players: { AdminPlayers: {} },
    'Players, by a name that nobody has': { AdminPlayers: { search: 'nobody' } },
    'A player': { AdminPlayer: { id: account }, AdminMatches: { account } },
    'Economy, over 30 days': { AdminEconomy: { hours: 720 }, AdminListings: {} },
    Ledger: { AdminLedger: {} },
    'Ledger, by a rare kind': { AdminLedger: { kind: 'REMOVAL' } },
    'A trade': { AdminLedger: { listing } },
    'A character': { AdminCharacter: { id: character }, AdminLedger: { character } },
    'An item': { AdminItem: { id: item } },
    Dungeons: { AdminDeaths: {}, AdminRuns: {} },
    'A run': { AdminRunMap: { character: dead, run: 1 } },
    Dice: { AdminDice: {} },
    'Dice, by player': { AdminDice: { account } },
    Timers: { AdminTimers: {}, AdminTimerCounts: {} },
    Moderation: { AdminReports: {} },
    Audit: { AdminAudit: {} },
  };
}

async function timePages(admin: Client, sample: Sample): Promise<void> {
  const operations = dashboardOperations();
  const medians = [];
  for (const [page, queries] of Object.entries(pagesOf(sample))) {
    const requests = Object.entries(queries).map(([name, variables]) => {
      const operation = operations[name];
      if (!operation) throw new Error(`The dashboard has no operation ${name}.`);
      return { text: print(operation), variables };
    });
    const load = () => Promise.all(requests.map(({ text, variables }) => admin.request(text, { ...variables })));
    const ms = median(await timeEach(READS, load));
    medians.push(ms);
    report(`${page}, median`, ms, 'ms');
  }
  report('the slowest of these (the target is under 100)', Math.max(...medians), 'ms');
}

await withPostgres(async (url) => {
  const sample = await withServer(url, async (server) => {
    const played = await playSample(server);
    await multiplyHistory(server, EVENTS);
    return played;
  });
  await withServer(url, async (server) => {
    await catchUp(server);
    const admin = await logInAsAdmin(server);
    // The history has no timer left to run.
    await Promise.all(range(OPEN_LOBBIES).map(() => admin.request('mutation { createLobby(game: "shelfie") { id } }')));
    const events = (await server.store.log.head()).toLocaleString('en');
    console.log(`  All queries of a page together, over HTTP, with ${events} events:`);
    await timePages(admin, sample);
  });
});
