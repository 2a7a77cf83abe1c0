import { readMatch, register, startNode } from '@rollbook/harness';
import { causes, CTRL_U, ENTER, ESC, lastEvent, latestMatch, look, playAs } from '../../../terminal/src/player.fixture';
import { borders, placeName } from '../rules';

let node;
beforeAll(async () => (node = await startNode()));

it('plays Conquest without colour: places by cursor and by name, attacks, and ends the turn', async () => {
  const [visitor, rival] = [await register(node), await register(node)];
  await rival.ask('mutation { joinQuickMatch(game: "conquest") { status } }');
  const player = playAs(visitor, { NO_COLOR: '1' });
  await player.choose('Conquest');
  await player.choose('Quick match');
  await player.sees(/Placing.*Your turn +\d+:\d\d/);
  const id = await latestMatch(visitor);
  const { seat, view } = await readMatch(visitor, id, 'seat view');
  const own = view.board.filter(({ owner }) => owner === seat).map(({ territory }) => territory);
  const enemiesAround = (land) =>
    view.board.filter(({ owner, territory }) => owner !== seat && borders(land, territory));
  const from = own.find((land) => enemiesAround(land).length > 1);
  const [to, next] = enemiesAround(from).map(({ territory }) => territory);
  const order = (who, action) =>
    who.ask('mutation ($id: ID!, $action: JSON!) { act(matchId: $id, action: $action) { id } }', { id, action });

  expect(await causes(player, visitor, id, '\tp', 'Reinforced')).toMatchObject({ territory: own[1], units: 1 });
  player.press('/', 'end', ENTER);
  await player.sees(/You still have \d+ units in reserve/);
  player.press('n', '/', 'place nowhere', ENTER);
  await player.sees('! No territory is called "nowhere".');
  const placed = await causes(player, visitor, id, `${CTRL_U}place ${from.slice(0, 4)}${ENTER}`, 'Reinforced');
  expect(placed).toMatchObject({ territory: from, units: view.players[seat].reserve - 1 });
  await causes(player, visitor, id, 'e', 'PlacingFinished');
  await order(rival, { type: 'FinishPlacing' });
  if (!(await look(visitor, id)).toAct.includes(seat)) await order(rival, { type: 'Pass' });

  await player.sees(/Round 1.*Your turn/);
  player.press(`/${from}${ENTER}${ENTER}/${to}${ENTER}`);
  await player.sees(`${placeName(from)} → ${placeName(to)}  3 against 1: kill 1 66%, lose 1 34%`);
  await causes(player, visitor, id, 'b', 'TerritoryCaptured');
  await player.sees(`Move from ${placeName(from)} to ${placeName(to)}`);
  const battle = await lastEvent(visitor, id, 'BattleFought');
  expect(player.screen).toContain(`[${battle.attackDice.join('][')}] against [${battle.defendDice[0]}]`);
  expect(await causes(player, visitor, id, `1${ENTER}`, 'UnitsMoved')).toMatchObject({ from, to, units: 1 });

  player.press(`/${from}${ENTER}${ENTER}/${next}${ENTER}`);
  while ((await look(visitor, id)).view.board.find(({ territory }) => territory === next).owner !== seat) {
    await causes(player, visitor, id, ENTER, 'BattleFought');
  }
  player.press(ENTER, ENTER);
  await player.sees(`${placeName(next)} is yours. M moves more units in.`);
  expect(await causes(player, visitor, id, `m2${ENTER}`, 'UnitsMoved')).toMatchObject({ to: next, units: 2 });
  player.press('t');
  await player.sees(/Cards: [A-Z]/);
  await causes(player, visitor, id, `${ESC}ey`, 'TurnPassed');
  expect(player.output).not.toMatch(/\p{Cc}\[(3\d|4\d|9\d)[;m]/u);
  await player.quit();
});
