// `node tools/compatibility/add-backup.js 0.2.0` stores a backup for a release whose formats have changed.
// It holds what the spec beside it expects: an ended and a live match of each game, a listing, ratings and chat.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { withBuiltServer } from '../built-server.js';
import { root } from '../set-up.js';

const [release] = process.argv.slice(2);
if (!release) throw new Error('Name the release, such as 0.2.0.');

const ACTIONS = 3;
/** The platformer refuses ticks that are ahead of real time. */
const BETWEEN_TICKS_MS = 1500;

async function register(ask, email) {
  const form = `email: "${email}", password: "correct horse battery"`;
  const { token } = (await ask(`mutation { register(${form}) { token } }`)).register;
  const request = async (query, variables) => Object.values(await ask(query, variables, token))[0];
  return {
    request,
    send: async (mutation) => (await request(`mutation { ${mutation} { id } }`)).id,
    read: (id, fields) => request(`{ match(id: "${id}") { ${fields} } }`),
  };
}

async function startTable([host, guest], game, rated) {
  const lobby = await host.send(`createLobby(game: "${game}", rated: ${rated}, turnSeconds: ${14 * 86_400})`);
  await guest.send(`joinLobby(lobbyId: "${lobby}")`);
  await guest.send(`sendMessage(lobbyId: "${lobby}", text: "Good luck ☘")`);
  await guest.send(`setReady(lobbyId: "${lobby}", ready: true)`);
  return host.send(`startMatch(lobbyId: "${lobby}")`);
}

async function startSeller(player) {
  await player.request('mutation { rollAttributes }');
  const id = await player.send(
    'createCharacter(name: "Stored", strength: 0, intellect: 1, agility: 2, constitution: 3)',
  );
  const { view } = await player.read(id, 'view');
  await player.send(`listItem(characterId: "${id}", itemId: "${view.character.backpack.at(-1).id}", price: 5)`);
  return id;
}

async function playSome(players, id) {
  for (let played = 0; played < ACTIONS; played++) {
    await setTimeout(BETWEEN_TICKS_MS);
    const player = players[(await players[0].read(id, 'toAct')).toAct[0]];
    const { suggestedAction, legalActions } = await player.read(id, 'suggestedAction legalActions');
    const action = suggestedAction ?? legalActions[0];
    await player.request(`mutation ($action: JSON!) { act(matchId: "${id}", action: $action) { id } }`, { action });
  }
}

await withBuiltServer(async ({ ask, rollbook }) => {
  const players = [await register(ask, 'first@example.test'), await register(ask, 'second@example.test')];
  const [first] = players;
  for (const over of [true, false]) {
    const character = await startSeller(first);
    const matches = [];
    for (const game of ['conquest', 'shelfie']) matches.push(await startTable(players, game, over));
    for (const game of ['crawler', 'platformer'])
      matches.push(await first.send(`startSolo(game: "${game}", entropy: "stored")`));
    // A character cannot retire in the middle of a run.
    await Promise.all((over ? matches : [...matches, character]).map((id) => playSome(players, id)));
    if (over) for (const id of [...matches, character]) await first.send(`resign(matchId: "${id}")`);
  }
  await rollbook('backup', join(root, `tools/compatibility/${release}.backup`));
});
