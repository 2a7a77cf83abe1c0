import { GraphQLSchemaHost } from '@nestjs/graphql';
import { catalog } from '@rollbook/catalog';
import { taggedShapes } from 'rollbook/engine';
import { eventsOf, playOn, readMatch, registerMany, startMatch, startNode, stranger } from '@rollbook/harness';
import { getNamedType, isLeafType, isUnionType } from 'graphql';
import { serverAudits } from 'graphql-http';

const ACTIONS = 25;

let node, schema;
beforeAll(async () => {
  node = await startNode();
  ({ schema } = node.app.get(GraphQLSchemaHost));
});

/** Selects all that these JSON values hold. A union's members may disagree on a field's type, so theirs are aliased. */
function selectionOf(wrapped, values, prefix = '') {
  const type = getNamedType(wrapped);
  const objects = values.flat(Infinity).filter((value) => value !== null && value !== undefined);
  if (isLeafType(type)) return '';
  if (objects.length === 0) return '{ __typename }';
  if (isUnionType(type)) {
    const tags = [...new Set(objects.map((object) => object.type))];
    const members = tags.map((tag) => {
      const member = schema.getType(type.resolveType({ type: tag }));
      const own = objects.filter((object) => object.type === tag);
      return `... on ${member} ${selectionOf(member, own, tags.length > 1 ? `${tag}__` : '')}`;
    });
    return `{ ${members.join(' ')} }`;
  }
  const fields = [...new Set(objects.flatMap(Object.keys))].map((name) => {
    const inner = selectionOf(
      type.getFields()[name].type,
      objects.map((object) => object[name]),
    );
    return `${prefix && name !== 'type' ? `${prefix}${name}: ` : ''}${name} ${inner}`;
  });
  return `{ ${fields.join(' ')} }`;
}

/** Without the aliases, and with null for the same as absent. */
const plain = (value) =>
  JSON.parse(JSON.stringify(value).replace(/"[A-Za-z]+__(\w+)":/g, '"$1":'), (_, part) => part ?? undefined);

function playTyped(player, game, matchId, { type, ...fields }, selection, more = {}) {
  const { name, args } = schema.getMutationType().getFields()[game + type];
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`);
  const passed = args.map((arg) => `${arg.name}: $${arg.name}`);
  return player.send(`mutation (${declared}) { result: ${name}(${passed}) { ${selection} } }`, {
    matchId,
    ...fields,
    ...more,
  });
}

async function start(game, players) {
  const [first] = players;
  if (game === 'dungeon') {
    await first.ask('mutation { rollAttributes }');
    const attributes = 'strength: 0, intellect: 1, agility: 2, constitution: 3';
    return first.ask(`mutation { createCharacter(name: "Typed", ${attributes}) { id } }`);
  }
  const solo = catalog.find(({ id }) => id === game).seats.max === 1;
  return solo ? first.ask(`mutation { startSolo(game: "${game}") { id } }`) : startMatch(players, { game });
}

describe.each(catalog.map((game) => [game.id, game]))('the typed API of %s', (id, game) => {
  it("has a mutation for each of a player's actions, and none for the house's", () => {
    const namesOf = (action) => taggedShapes(action, '').map(({ tag }) => id + tag);
    const mutations = Object.values(schema.getMutationType().getFields());
    const typed = mutations.filter(({ type }) => String(type).toLowerCase() === `${id}result!`).map(({ name }) => name);
    expect(typed.sort()).toEqual(namesOf(game.schemas.action).sort());
    const forTheHouse = game.house ? namesOf(game.house.action) : [];
    expect(mutations.filter(({ name }) => forTheHouse.includes(name))).toEqual([]);
  });

  it('plays, and shows each viewer just what the JSON fields show it', async () => {
    const players = await registerMany(node, 2);
    const { id: matchId } = await start(id, players);
    let match = await readMatch(players[0], matchId);
    for (let played = 0; played < ACTIONS && match.status === 'ACTIVE'; played++) {
      const player = players[match.toAct[0]];
      // A game in real time refuses inputs that are ahead of the clock.
      if (id === 'platformer') node.clock.advance(5000);
      const { suggestedAction } = await readMatch(player, matchId, 'suggestedAction');
      const { data, errors } = await playTyped(player, id, matchId, suggestedAction, 'match { version status toAct }');
      expect(errors).toBeUndefined();
      expect(data.result.match.version).toBeGreaterThan(match.version);
      ({ match } = data.result);
    }

    for (const viewer of [players[0], stranger(node)]) {
      const { view } = await readMatch(viewer, matchId, 'view');
      const viewType = schema.getType('Match').getFields()[`${id}View`].type;
      const typed = await readMatch(viewer, matchId, `view: ${id}View ${selectionOf(viewType, [view])}`);
      expect(plain(typed.view)).toEqual(plain(view));

      const events = await eventsOf(viewer, matchId);
      for (const { version, type, data } of new Map(events.map((event) => [event.type, event])).values()) {
        const event = { ...data, type: type.replace(`${id}.`, '') };
        const field = schema.getType('TableEvent').resolveType(event) ? 'tableEvent' : `${id}Event`;
        const selection = selectionOf(schema.getType('MatchEvent').getFields()[field].type, [event]);
        const read = await readMatch(
          viewer,
          matchId,
          `events(after: ${version - 1}, first: 1) { ${field} ${selection} }`,
        );
        expect(plain(read.events[0][field])).toEqual(plain(event));
      }
    }
  });
});

describe('conquestAttack', () => {
  const BATTLE =
    'match { version } view { lastBattle { attackDice } } events { ... on ConquestBattleFought { attackDice defendDice } }';
  let players, id, attacker, attack;
  beforeAll(async () => {
    players = await registerMany(node, 2);
    ({ id } = await startMatch(players));
    while (!attack) {
      const { version } = await readMatch(players[0], id);
      const { toAct } = await playOn(players, id, (match) => match.version > version);
      attacker = players[toAct[0]];
      attack = (await readMatch(attacker, id, 'legalActions')).legalActions.find(({ type }) => type === 'Attack');
    }
  });

  it.each([
    ['a stranger', () => [stranger(node), attack], { code: 'UNAUTHENTICATED' }],
    [
      'a waiting seat',
      () => [players.find((p) => p !== attacker), attack],
      { code: 'REFUSED', reason: 'NOT_YOUR_TURN' },
    ],
    ['a number outside the schema', () => [attacker, { ...attack, units: -1 }], { code: 'BAD_USER_INPUT' }],
    ['an unknown territory', () => [attacker, { ...attack, to: 'ATLANTIS' }], { code: 'BAD_USER_INPUT' }],
    ['a stale version', () => [attacker, { ...attack, expectedVersion: 1 }], { code: 'CONFLICT' }],
  ])('refuses %s, and stores nothing', async (_, attempt, error) => {
    const before = await readMatch(attacker, id);
    const [player, action] = attempt();
    expect((await playTyped(player, 'conquest', id, action, BATTLE)).errors[0].extensions).toMatchObject(error);
    expect(await readMatch(attacker, id)).toEqual(before);
  });

  it("does not reach another game's match, whose view has no Conquest in it", async () => {
    const solo = await start('crawler', [attacker]);
    const { errors } = await playTyped(attacker, 'conquest', solo.id, attack, BATTLE);
    expect(errors[0].extensions.reason).toBe('WRONG_GAME');
    expect(await readMatch(attacker, solo.id, 'conquestView { round }')).toEqual({ conquestView: null });
  });

  it('answers with the dice, and with the same dice when it is sent again', async () => {
    const send = () => playTyped(attacker, 'conquest', id, attack, BATTLE, { commandId: 'attack' });
    const { data } = await send();
    const [{ attackDice, defendDice }] = data.result.events;
    expect(attackDice).toHaveLength(attack.units - 1);
    expect([...attackDice, ...defendDice].join('')).toMatch(/^[1-6]{2,6}$/);
    expect(data.result.view.lastBattle.attackDice).toEqual(attackDice);
    expect(await send()).toEqual({ data });
  });
});

it('passes the MUST checks of the GraphQL over HTTP audit', async () => {
  const audits = serverAudits({ url: `${node.url}/graphql` }).filter(({ name }) => name.startsWith('MUST'));
  const results = await Promise.all(audits.map(({ fn }) => fn()));
  expect(results.length).toBeGreaterThan(10);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});
