import { logIn, startNode } from '@rollbook/harness';
import { sql } from 'kysely';
import { act, champion, mutation, newcomer, read, searchToDeath, winRun } from '../../../../../admin/src/admin.fixture';

describe('dungeons and their dice', () => {
  let node, admin;
  const dice = (filter = 'null') => read(admin, `dice(account: ${filter}) { game { id } sides counts }`);
  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
  });

  it('shows the rooms that a spectator saw and no roll, until the life is over', async () => {
    const hero = await champion(node);
    await winRun(node, hero);
    await act(hero, { type: 'StartRun' });
    const map = (run) =>
      read(admin, `runMap(character: "${hero.id}", run: ${run}) { whole at rooms { visited } passages { hidden } }`);

    expect(await map(2)).toMatchObject({ whole: false, at: 0, rooms: [{ visited: true }] });
    const won = await map(1);
    expect(won).toMatchObject({ whole: false, at: 31 });
    expect(won.rooms).not.toContainEqual({ visited: false });
    expect(won.passages).not.toContainEqual({ hidden: true });
    expect(await map(3)).toBeNull();
    expect(await dice()).toEqual([]);

    await admin.ask(mutation('abortMatch', { matchId: hero.id, reason: 'A test.' }));
    for (const run of [1, 2]) expect((await map(run)).rooms).toHaveLength(32);
    expect((await map(1)).passages).toContainEqual({ hidden: true });
    expect(
      (await read(admin, `runs(character: "${hero.id}") { nodes { character { id } run { number result } } }`)).nodes,
    ).toEqual([
      { character: { id: hero.id }, run: { number: 2, result: 'ABORTED' } },
      { character: { id: hero.id }, run: { number: 1, result: 'FINISHED' } },
    ]);
  });

  it("counts deaths by cause and room, and each player's rolls as the log has them", async () => {
    const doomed = await newcomer(node);
    await searchToDeath(doomed);
    expect(await read(admin, 'deaths { enemy room deaths }')).toEqual([{ enemy: null, room: 0, deaths: 1 }]);

    const stored = await node.store.log.select(sql`cause is not null`);
    const tallies = (events) =>
      [6, 20].map((sides) => {
        const faces = events.flatMap(({ cause }) =>
          cause.rolls.filter((roll) => roll[0] === sides).map((roll) => roll[1]),
        );
        const counts = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length);
        return { game: { id: 'dungeon' }, sides, counts };
      });
    expect(await dice()).toEqual(tallies(stored));
    expect(await dice(`"${doomed.player.id}"`)).toEqual(
      tallies(stored.filter(({ account }) => account === doomed.player.id)),
    );
  });
});
