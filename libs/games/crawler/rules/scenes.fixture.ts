import { Dice, numberedSeats, publicDice } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import crawler from '../game';
import { glyphRows, GLYPHS } from './text/glyphs';
import { forgeWeapon } from './world/weapons';

export const weapon = (kind, level = 1, spread = 0) => forgeWeapon(kind, level, spread);

/** Every draw comes out lowest, so every chance comes true. Or highest, so that none does. */
class LoadedDice extends Dice {
  constructor(private readonly high) {
    super();
  }
  below(bound) {
    return this.high ? bound - 1 : 0;
  }
  for(...key) {
    return publicDice('world', ...key);
  }
}
export const LOW = { dice: new LoadedDice(false) };
export const HIGH = { dice: new LoadedDice(true) };

/** A drawn monster has 40 HP, and its mace always deals this much. */
export const BLOW = 11;

const MONSTER = {
  hp: 40,
  maxHp: 40,
  stats: { strength: 2, dexterity: 2, constitution: 2, luck: 0 },
  weapon: weapon('MACE'),
};
const VENDOR = { stock: [weapon('SWORD'), weapon('MACE'), weapon('DAGGER')], potionPrice: 30 };

export const drawn = ([picture]) => picture.trim().replace(/^ +/gm, '');
export const pictureOf = (state) => glyphRows(state).join('\n');

/** Reads a picture in the game's own signs. Things get their ids in reading order. */
export function roomOf(picture, { level = 1, number = 1, monster = {}, vendor = {} } = {}) {
  const lines = picture.split('\n');
  const cells = lines.flatMap((line, y) => [...line].map((glyph, x) => ({ glyph, at: { x, y } })));
  const showing = (glyphs) => cells.filter(({ glyph }) => glyphs.includes(glyph));
  const kindOf = (kinds, glyph) => Object.keys(kinds).find((kind) => kinds[kind] === glyph);
  const sideOf = ({ x, y }) => (y === 0 ? 'NORTH' : y === lines.length - 1 ? 'SOUTH' : x === 0 ? 'WEST' : 'EAST');
  const room = {
    level,
    number,
    rows: lines.map((line) => line.replace(/[<>]/g, '+').replace(/[^#+]/g, '.')),
    doors: showing('+<>').map(({ glyph, at }) => ({ side: sideOf(at), at, kind: kindOf(GLYPHS.doors, glyph) })),
    monsters: showing('BOT').map(({ glyph, at }, id) => ({
      ...MONSTER,
      id,
      at,
      kind: kindOf(GLYPHS.monsters, glyph),
      ...monster,
    })),
    chests: showing('=').map(({ at }, id) => ({ id, at })),
    vendors: showing('$').map(({ at }, id) => ({ ...VENDOR, id, at, ...vendor })),
  };
  return { room, at: showing('@')[0]?.at };
}

export function newState(options = {}) {
  return crawler.initial({ options: crawler.schemas.options.parse(options) });
}

/** A new warrior in a drawn room, at the start of a turn unless `changes` say otherwise. */
export function stateIn(picture, { options, player, level, number, monster, vendor, ...changes } = {}) {
  const { room, at } = roomOf(picture, { level, number, monster, vendor });
  const start = newState(options);
  const stats = { ...start.player.stats, ...player?.stats };
  return { ...start, room, player: { ...start.player, at, ...player, stats }, ...changes };
}

export const inRoom = (picture, changes) => given(crawler, stateIn(picture, changes));

export const viewOf = (state) => crawler.view(state, 0);
export const typesOf = ({ events }) => events.map(({ type }) => type);
export const sentencesOf = ({ events }) =>
  events.map((event) => crawler.describe(crawler.redact(event, 0), () => 'Ada'));
export const screenOf = (state) => crawler.render(viewOf(state), numberedSeats);

export const Step = (direction) => ({ type: 'Step', direction });
export const Attack = (direction) => ({ type: 'Attack', direction });
export const TakeDoor = (direction) => ({ type: 'TakeDoor', direction });
export const EndTurn = { type: 'EndTurn' };
export const DrinkPotion = { type: 'DrinkPotion' };

export const FULL_PACK = [weapon('SWORD'), weapon('MACE'), weapon('DAGGER')];
export const ALONE = drawn`
  #########
  #@......#
  #########`;
export const FACING_ORC = drawn`
  #####
  #@O.#
  #####`;
