import { JOIN, playOn, playOnce, register, SET_READY, startNode, until } from '@rollbook/harness';
import {
  causes,
  DOWN,
  ENTER,
  inboxSettlesAt,
  latestMatch,
  LEFT,
  look,
  playAs,
  RIGHT,
  TAB,
  UP,
} from '../../../terminal/src/player.fixture';
import { selectableCells } from '../rules';

/** The rest of the match is played through the API. */
const TURNS_BY_KEYS = 4;

const repeated = (count, forward, back) => (count < 0 ? back : forward).repeat(Math.abs(count));

let node;
beforeAll(async () => (node = await startNode()));

it('plays Shelfie from a new lobby to its end, with chat, and goes back to the lobby for more', async () => {
  const [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
  const player = playAs(ann);
  await player.choose('Shelfie');
  await player.choose('Create a lobby');
  player.press(ENTER);
  await player.sees('Shelfie lobby');
  const [lobby] = (await bob.ask('{ lobbies(game: "shelfie") { nodes { id } } }')).nodes;
  await bob.ask(JOIN, { id: lobby.id });
  await bob.ask(SET_READY, { id: lobby.id });
  await player.sees(/Starts in[^]*Bob +ready/);
  player.press('c', '@bob good luck', ENTER);
  await player.sees('Ann to Bob: good luck');
  player.press('r');
  const id = await latestMatch(ann);
  await player.sees('Board');
  await bob.ask('mutation ($id: ID!) { sendMessage(lobbyId: $id, text: "and you") { id } }', { id: lobby.id });
  await player.sees('Bob: and you');

  let cursor;
  let [turns, hasReordered] = [0, false];
  for (let match = await look(ann, id); match.status === 'ACTIVE'; match = await look(ann, id)) {
    if (turns >= TURNS_BY_KEYS && hasReordered) break;
    if (!match.toAct.includes(0)) {
      await playOnce(bob, id);
      continue;
    }
    await player.sees(/Your turn[^]*Space pick/);
    await player.sees(new RegExp(`turn ${match.view.turn},|Last round`));
    const { tiles, column } = match.suggestedAction;
    // A line is picked from one end, and then put in the wanted order at the shelf.
    let order = tiles.toSorted((one, other) => one.row - other.row || one.column - other.column);
    let keys = cursor ? '' : TAB;
    cursor ??= selectableCells(match.view.board, match.view.players[0].shelf, [])[0];
    for (const tile of order) {
      keys += `${repeated(tile.row - cursor.row, DOWN, UP)}${repeated(tile.column - cursor.column, RIGHT, LEFT)} `;
      cursor = tile;
    }
    keys += ENTER;
    for (let swaps = 0; order.some((tile, index) => tile !== tiles[index]); swaps++) {
      const at = order.length === 3 ? swaps % 2 : 0;
      order = order.toSpliced(at, 2, order[at + 1], order[at]);
      keys += UP;
      hasReordered = true;
    }
    const roomy = [0, 1, 2, 3, 4].filter((each) => match.view.players[0].shelf[tiles.length - 1][each] === null);
    const taken = await causes(player, ann, id, keys + RIGHT.repeat(roomy.indexOf(column)) + ENTER, 'TilesTaken');
    expect({ tiles: taken.tiles.map(({ cell }) => cell), column: taken.column }).toEqual({ tiles, column });
    await until(() => !player.screen.includes(`turn ${match.view.turn},`) && !player.screen.includes('Enter drop'));
    turns++;
  }
  await playOn([ann, bob], id);

  const { scores } = (await look(ann, id)).outcome;
  await player.sees(new RegExp(`\\d\\. +${scores[0]}  Ann`));
  expect(player.screen).toMatch(new RegExp(`\\d\\. +${scores[1]}  Bob`));
  await inboxSettlesAt(0, node, ann);
  player.press('r');
  await player.sees(/Shelfie lobby[^]*R ready/);
  await player.quit();
});
