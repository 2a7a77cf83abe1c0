import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, playOn, readMatch, registerMany, ROOT, startMatch } from '@rollbook/harness';
import { newcomer } from '../../libs/games/dungeon/server/market/market.fixture';

export const DEFAULT_GAMES = JSON.parse(readFileSync(join(ROOT, 'libs/games/defaults.json'), 'utf8'));

/** Copies a default game's source, with nothing generated. Its screen says that it is the copy. */
export function copyGame(id, target) {
  cpSync(join(ROOT, 'libs/games', id), target, {
    recursive: true,
    filter: (path) => !/\/generated$|\.(spec|fixture)\.ts$/.test(path),
  });
  writeFileSync(join(target, 'screen.tsx'), `document.body.dataset.copyOf = '${id}';\n`, { flag: 'a' });
}

const spot = (page, label = '') => page.locator(`.spot[tabindex="0"]${label}`).first();

async function atTable(node, game) {
  const players = await registerMany(node, 2);
  const { id } = await startMatch(players, { game });
  await playOn(players, id, ({ toAct }) => toAct.includes(0));
  return { player: players[0], id };
}

async function alone(node, game) {
  const [player] = await registerMany(node, 1);
  return { player, ...(await player.ask(`mutation { startSolo(game: "${game}") { id } }`)) };
}

/** By game: how to get a match in which the player is to act, and a move that only the game's own screen can make. */
export const FIRST_MOVES = {
  conquest: { start: atTable, play: (page) => spot(page).press('Enter') },
  shelfie: {
    start: atTable,
    async play(page) {
      await spot(page, '[aria-label*=", row "]').press('Enter');
      await spot(page, '[aria-label^="Column "]').press('Enter');
      await page.getByText('Drop the tiles').click();
    },
  },
  dungeon: { start: (node) => newcomer(node), play: (page) => button(page, 'Start a run').click() },
  crawler: {
    start: alone,
    async play(page) {
      await button(page, 'Help').waitFor();
      await page.keyboard.type('wasd');
    },
  },
  platformer: {
    start: alone,
    async play(page) {
      await page.getByText('Move to begin').waitFor();
      await page.keyboard.down('Space');
    },
  },
};

export const versionOf = async ({ player, id }) => (await readMatch(player, id, 'version')).version;
