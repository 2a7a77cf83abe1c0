import { catalog } from '@rollbook/catalog';
import { ACT, readMatch, register, RESIGN, startNode, stranger } from '@rollbook/harness';
import { range, verifyRecord } from 'rollbook/engine';
import { CREATE, makeCharacter, readCharacter, ROLL } from './characters.fixture';
import { MAX_LIVING_CHARACTERS } from './create-character';

describe('making a character', () => {
  let node, player;
  beforeAll(async () => (node = await startNode()));
  beforeEach(async () => (player = await register(node)));

  it('shows the same five rolls until they are used, however often they are asked for', async () => {
    const [rolls, ...again] = await Promise.all(range(4).map((n) => player.ask(ROLL, { entropy: `try ${n}` })));
    expect(rolls).toHaveLength(5);
    expect(again).toEqual([rolls, rolls, rolls]);
    expect(await player.ask('{ me { attributeRolls } }')).toEqual({ attributeRolls: rolls });

    const { id } = await player.ask(CREATE, { strength: 4, intellect: 3, agility: 1, constitution: 0 });

    const [constitution, agility, , intellect, strength] = rolls;
    const { sheet } = await readCharacter(
      player,
      id,
      'sheet { attributes { strength intellect agility constitution } }',
    );
    expect(sheet.attributes).toEqual({ strength, intellect, agility, constitution });
    expect(await player.ask('{ me { attributeRolls characters { id } } }')).toEqual({
      attributeRolls: null,
      characters: [{ id }],
    });
    expect(await player.fail(CREATE)).toMatchObject({ code: 'REFUSED', reason: 'NO_ROLLS' });
  });

  it('uses the commitment that the account showed beforehand, and leaves a record that verifies', async () => {
    const { nextCommitment } = await player.ask('{ me { nextCommitment } }');
    const { id } = await makeCharacter(player);
    await player.ask(RESIGN, { id });

    const { record, character } = await readMatch(player, id, 'record character { status }');
    expect(verifyRecord(catalog, record, nextCommitment).match.outcome.reason).toBe('RETIREMENT');
    expect(character).toEqual({ status: 'RETIRED' });
  });

  it('keeps the name and description as typed, and out of the log', async () => {
    const typed = { name: `Zoë <b>'; --`, description: 'Reads.\n\nFights Über-ducks.' };
    await player.ask(ROLL);
    const { id } = await player.ask(CREATE, typed);

    expect(await readCharacter(stranger(node), id, 'name description owner { id }')).toEqual({
      ...typed,
      owner: { id: player.id },
    });
    expect(JSON.stringify(await node.store.log.stream(`match-${id}`, 0, 100))).not.toMatch(/Zoë|Über/);
  });

  it('refuses bad choices, each for its own reason, and keeps the rolls', async () => {
    const rolls = await player.ask(ROLL);
    const head = await node.store.log.head();
    const bad = [
      [{ strength: 1 }, 'ROLL_USED_TWICE'],
      [{ strength: 5 }, 'NO_SUCH_ROLL'],
      [{ agility: -1 }, 'NO_SUCH_ROLL'],
      [{ name: ' ' }, 'TEXT_EMPTY'],
      [{ name: 'two\nlines' }, 'TEXT_UNPRINTABLE'],
      [{ name: 'n'.repeat(41) }, 'TEXT_TOO_LONG'],
      [{ description: 'd'.repeat(501) }, 'TEXT_TOO_LONG'],
    ];
    for (const [form, reason] of bad) expect(await player.fail(CREATE, form)).toMatchObject({ reason });

    expect(await node.store.log.head()).toBe(head);
    expect(await player.ask(ROLL)).toEqual(rolls);
    expect(await stranger(node).fail(ROLL)).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it('has no character before one is made, and no way round the choice', async () => {
    await player.ask(ROLL);
    const [{ id }] = (await player.ask('{ me { matches { nodes { id } } } }')).matches.nodes;

    expect(await readCharacter(player, id)).toBeNull();
    expect(await readCharacter(player, 'no\0such')).toBeNull();
    expect(await player.fail(RESIGN, { id })).toMatchObject({ reason: 'NO_CHARACTER' });
    const action = { type: 'CreateCharacter', profile: 'x', strength: 0, intellect: 1, agility: 2, constitution: 3 };
    expect(await player.fail(ACT, { id, action })).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it('gives a repeated command its first answer, although the next rolls are open by then', async () => {
    const rolls = await player.ask(ROLL, { commandId: 'roll' });
    const made = await player.ask(CREATE, { commandId: 'make' });
    await player.ask(ROLL);

    expect(await player.ask(ROLL, { commandId: 'roll' })).toEqual(rolls);
    expect(await player.ask(CREATE, { commandId: 'make' })).toEqual(made);
    expect(await player.fail(CREATE, { commandId: 'make', name: 'Bob' })).toMatchObject({
      reason: 'COMMAND_ID_REUSED',
    });
    expect((await player.ask('{ me { characters { id } } }')).characters).toHaveLength(1);
  });

  it('stops at 50 living characters, until one is gone', async () => {
    let last;
    for (let made = 0; made < MAX_LIVING_CHARACTERS; made++) last = await makeCharacter(player);
    await player.ask(RESIGN, { id: last.id });
    const burst = await Promise.all(Array.from({ length: 10 }, () => makeCharacter(player).catch(() => null)));
    [last] = burst.filter(Boolean);
    expect(burst.filter(Boolean)).toHaveLength(1);
    await player.ask(ROLL);
    expect(await player.fail(CREATE)).toMatchObject({ code: 'REFUSED', reason: 'TOO_MANY_CHARACTERS' });

    await player.ask(RESIGN, { id: last.id });
    const next = await player.ask(CREATE);

    const { characters, pastCharacters } = await player.ask(
      '{ me { characters { id } pastCharacters { nodes { id } } } }',
    );
    expect(characters).toHaveLength(52);
    expect([characters[0].id, characters[50].id]).toEqual([next.id, last.id]);
    expect(pastCharacters.nodes).toMatchObject([{ id: last.id }, {}]);
  });
});
