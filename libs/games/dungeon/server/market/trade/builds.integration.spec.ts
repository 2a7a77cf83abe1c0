import { gamesIn } from '@rollbook/folders';
import { hosted, readMatch, startNode } from '@rollbook/harness';
import dungeon from '../../../game';
import { buy, customer, emptyBackpack, offer, readCharacter } from '../market.fixture';

/** The same rules, with the whole state one level further down. */
const WRAPPED = `
const inner = module.exports.default;
const onState = (part) => ({ inside }, ...rest) => part(inside, ...rest);
module.exports = { default: { ...inner,
  ...Object.fromEntries(['decide', 'view', 'toAct', 'outcome', 'turn', 'resign', 'abort'].filter((name) => inner[name]).map((name) => [name, onState(inner[name])])),
  house: { ...inner.house, decide: onState(inner.house.decide) },
  initial: (config) => ({ inside: inner.initial(config) }),
  evolve: ({ inside }, event) => ({ inside: inner.evolve(inside, event) }),
} };`;

it('lets characters trade whose builds keep their states in different forms', async () => {
  const current = await hosted(dungeon);
  const rules = { code: current.rules.code + WRAPPED };
  const first = await startNode(undefined, { games: [current] });
  const second = await startNode(first.env, {
    games: [{ game: gamesIn(rules, 'wrapped')[0], rules, server: undefined }],
  });
  const onWrapped = await customer(first, 50);
  await second.stop();
  const onCurrent = await customer(first, 50);
  const builds = await Promise.all([onWrapped, onCurrent].map(({ player, id }) => readMatch(player, id, 'build')));
  expect(builds[0]).not.toEqual(builds[1]);

  for (const character of [onWrapped, onCurrent]) await emptyBackpack(character);
  await buy(onWrapped, await offer(first, onCurrent, 20, 'LAB_COAT'));
  await buy(onCurrent, await offer(first, onWrapped, 5, 'HEADSET'));

  expect(await readCharacter(onWrapped.player, onWrapped.id)).toMatchObject({
    coins: 35,
    backpack: [{ type: 'LAB_COAT' }],
  });
  expect(await readCharacter(onCurrent.player, onCurrent.id)).toMatchObject({
    coins: 65,
    backpack: [{ type: 'HEADSET' }],
  });
});
