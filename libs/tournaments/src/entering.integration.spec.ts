import { CREATE_TOURNAMENT, JOIN_TOURNAMENT, logIn, openTournament, race, readTournament } from '@rollbook/harness';
import { register, registerMany, startNode, StoppedClock, stranger, TO_START_MS } from '@rollbook/harness';
import { playAsGuest, tournamentForm, until } from '@rollbook/harness';
import { crawler } from '@rollbook/crawler';
import { THE_SERVER } from '@rollbook/event-store';
import { shelfie } from '@rollbook/shelfie';
import { range } from 'rollbook/engine';
import { MAX_PLAYERS } from './rules/decide';
import { Tournaments } from './tournaments';
import { advance, WITHDRAW } from './tournaments.fixture';

const CALL_OFF = 'mutation ($id: ID!) { callOffTournament(tournamentId: $id) { status endReason } }';

let node, admin, ada, bob, cy;
beforeAll(async () => {
  node = await startNode(undefined, { games: [await race(), shelfie, crawler], clock: new StoppedClock() });
  [admin, [bob, cy]] = [await logIn(node), await registerMany(node, 2)];
});
beforeEach(async () => (ada = await register(node)));

const open = (host, form) => host.ask(CREATE_TOURNAMENT, tournamentForm(node, form));
const refusalOf = (host, form) => host.fail(CREATE_TOURNAMENT, tournamentForm(node, form));
const moderate = (mutation, id) =>
  admin.ask(`mutation { ${mutation}(tournamentId: "${id}", reason: "A test.") { name status endReason } }`);

it('refuses a form that makes no sense, with the reason', async () => {
  const refusals = [
    [{ minutes: 5, startsAt: new Date(node.clock.now()).toISOString() }, 'must start in the future'],
    [{}, 'An arena takes minutes'],
    [{ minutes: 0 }, 'minutes must be from 1 to 10080'],
    [{ rounds: 3, minutes: 5 }, 'A Swiss takes rounds, and no minutes'],
    [{ rounds: 0 }, 'rounds must be from 1 to 32'],
    [{ rounds: 33 }, 'rounds must be from 1 to 32'],
    [{ rounds: 3, game: 'shelfie', seats: 3 }, 'tables of 2 seats'],
    [{ minutes: 5, game: 'shelfie', seats: 5 }, 'seats must be from 2 to 4'],
    [{ minutes: 5, game: 'crawler' }, 'is played alone'],
    [{ minutes: 5, game: 'chess' }, 'no such game'],
    [{ minutes: 5, clock: { seconds: 4 } }, 'must be from 5'],
    [{ minutes: 5, clock: { seconds: 60 }, turnSeconds: 60 }, 'not both'],
    [{ minutes: 5, options: 7 }, 'An option is not valid'],
    [{ minutes: 5, name: ' ' }, 'cannot be empty'],
    [{ minutes: 5, name: 'x'.repeat(61) }, 'at most 60 characters'],
    [{ minutes: 5, password: '' }, 'A password must have'],
  ];
  for (const [form, message] of refusals) expect((await refusalOf(ada, form)).message).toContain(message);
  expect((await ada.ask('{ tournaments { nodes { id } } }')).nodes).toEqual([]);
});

it('is opened by no guest and no muted player, though a guest can join', async () => {
  const guest = await playAsGuest(node);
  expect(await refusalOf(guest, { minutes: 5 })).toMatchObject({ code: 'FORBIDDEN', reason: 'GUEST' });
  expect((await guest.ask(JOIN_TOURNAMENT, await open(ada, { minutes: 5 }))).playerCount).toBe(1);

  const end = new Date(node.clock.now() + 60_000).toISOString();
  await admin.ask(`mutation { muteAccount(accountId: "${ada.id}", until: "${end}", reason: "A test.") { id } }`);
  expect((await refusalOf(ada, { minutes: 5 })).reason).toBe('MUTED');
});

it('lets an account have five open, and lists the soonest first', async () => {
  const forms = range(8).map((n) => ({ game: 'shelfie', minutes: 5, startsAt: `210${9 - n}-01-01T00:00:00.000Z` }));
  const answers = await Promise.all(forms.map((form) => ada.send(CREATE_TOURNAMENT, tournamentForm(node, form))));
  expect(answers.flatMap(({ errors }) => errors?.[0].extensions.reason ?? [])).toEqual(
    range(3).map(() => 'TOO_MANY_TOURNAMENTS'),
  );
  const ids = answers.flatMap(({ data }) => data?.createTournament.id ?? []).reverse();
  const LIST = `query ($after: String) {
    tournaments(game: "shelfie", status: WAITING, first: 3, after: $after) { nodes { id } pageInfo { endCursor } }
  }`;
  const first = await ada.ask(LIST);
  const second = await ada.ask(LIST, { after: first.pageInfo.endCursor });
  expect([...first.nodes, ...second.nodes].map(({ id }) => id)).toEqual(ids);

  expect((await bob.fail(CALL_OFF, { id: ids[0] })).reason).toBe('NOT_HOST');
  expect(await ada.ask(CALL_OFF, { id: ids[0] })).toEqual({ status: 'CANCELLED', endReason: 'HOST' });
  expect((await open(ada, { minutes: 5 })).status).toBe('WAITING');
});

it('answers a repeated command as the first, even once its start has passed', async () => {
  const form = tournamentForm(node, { minutes: 5, commandId: 'once' });
  const { id } = await ada.ask(CREATE_TOURNAMENT, form);
  await advance([node], id, TO_START_MS);
  expect((await ada.ask(CREATE_TOURNAMENT, form)).id).toBe(id);
});

it('is cancelled with too few players at its start, and says so', async () => {
  const id = await openTournament(node, [ada, bob, cy], { minutes: 5 });
  await admin.ask(`mutation { eraseAccount(accountId: "${ada.id}", reason: "A test.") { id } }`);
  expect(await cy.ask(WITHDRAW, { id })).toEqual({ playerCount: 2 });
  await advance([node], id, TO_START_MS);
  const cancelled = { status: 'CANCELLED', endReason: 'TOO_FEW_PLAYERS', playerCount: 1, podium: [] };
  expect(await readTournament(bob, id)).toMatchObject({ ...cancelled, name: 'Race arena' });
  expect((await cy.fail(JOIN_TOURNAMENT, { id })).reason).toBe('TOURNAMENT_OVER');
});

it('takes no more than its limit of players', async () => {
  const { id } = await open(ada, { minutes: 5, startsAt: '2200-01-01T00:00:00Z' });
  const others = range(MAX_PLAYERS - 1).map((n) => ({ type: 'TournamentJoined', account: `a${n}`, rating: 0 }));
  await node.app.get(Tournaments).execute(THE_SERVER, id, null, (tournament) => tournament.add(...others));
  const JOIN = `mutation { joinTournament(tournamentId: "${id}") { playerCount } }`;
  expect([await ada.ask(JOIN), await ada.ask(JOIN)]).toEqual([{ playerCount: 2000 }, { playerCount: 2000 }]);
  expect((await bob.fail(JOIN)).reason).toBe('TOURNAMENT_FULL');
});

it('shows outsiders nobody of a private one, by any route', async () => {
  const id = await openTournament(node, [ada, bob], { minutes: 5, password: 'sesame' });
  const WATCH = `subscription { tournamentUpdated(id: "${id}") { status standings { nodes { rank } } } }`;
  const [inside, outside] = [bob.subscribe(WATCH), cy.subscribe(WATCH)];
  await until(() => inside.values.length > 0 && outside.values.length > 0);
  await advance([node], id, TO_START_MS);

  const FIELDS = `name playerCount playersHidden host { id } standings { nodes { rank } } tables { matchId }
    placing(accountId: "${ada.id}") { rank } matches { nodes { id } }`;
  const nobody = { host: null, standings: { nodes: [] }, tables: [], placing: null, matches: { nodes: [] } };
  for (const outsider of [stranger(node), cy]) {
    const seen = await readTournament(outsider, id, FIELDS);
    expect(seen).toEqual({ name: 'The Friday Open', playerCount: 2, playersHidden: true, ...nobody });
  }
  const { tables, matches } = await readTournament(bob, id, FIELDS);
  expect(matches.nodes).toEqual([{ id: tables[0].matchId }]);
  expect((await cy.fail(`{ match(id: "${tables[0].matchId}") { id } }`)).code).toBe('FORBIDDEN');
  await until(() => [inside, outside].every(({ values }) => values.at(-1).status === 'RUNNING'));
  expect([inside, outside].map(({ values }) => values.at(-1).standings.nodes.length)).toEqual([2, 0]);

  for (const password of [undefined, 'Sesame']) {
    expect((await cy.fail(JOIN_TOURNAMENT, { id, password })).reason).toBe('WRONG_PASSWORD');
  }
  expect((await cy.ask(JOIN_TOURNAMENT, { id, password: 'sesame' })).standings.nodes).toHaveLength(3);
  expect(JSON.stringify(await node.store.log.stream(`tournament-${id}`, 0, 100))).not.toMatch(/sesame|Friday/);
});

it('lets admins remove its name, end it and cancel it, in the audit', async () => {
  const ids = [];
  for (const rounds of [1, 1]) ids.push(await openTournament(node, [ada, bob], { rounds }));
  const [ended, cancelled] = ids;
  expect(await moderate('removeTournamentName', ended)).toMatchObject({ name: 'Race Swiss' });
  await expect(moderate('endTournament', ended)).rejects.toMatchObject({ reason: 'NOT_STARTED' });
  expect(await moderate('cancelTournament', cancelled)).toMatchObject({ status: 'CANCELLED', endReason: 'ADMIN' });
  await advance([node], ended, TO_START_MS);
  expect((await ada.fail(CALL_OFF, { id: ended })).reason).toBe('ALREADY_STARTED');
  expect(await moderate('endTournament', ended)).toMatchObject({ status: 'FINISHED', endReason: 'ADMIN' });

  const auditOf = async (id) =>
    (await admin.ask(`{ admin { audit(subject: "tournament-${id}") { nodes { action } } } }`)).audit.nodes;
  expect(await Promise.all(ids.map(auditOf))).toEqual([
    [{ action: 'EndTournament' }, { action: 'RemoveTournamentName' }],
    [{ action: 'CancelTournament' }],
  ]);
});
