import { publicDice } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import crawler from '../../game';
import { TakeDoor, viewOf } from '../scenes.fixture';
import { OPPOSITE } from '../world/grid';
import { stateOnLevel } from './descent';

const dice = publicDice('descent');
const deep = stateOnLevel(12, dice);
const storedRooms = ({ levels }) => levels.flatMap(({ rooms }) => rooms.filter(Boolean));

it('stands in the last room of the level, having been through all 78', () => {
  expect(deep.room).toMatchObject({ level: 12, number: 12 });
  expect(storedRooms(deep)).toHaveLength(77);
  expect(viewOf(deep).chart.flatMap(({ exits }) => exits.filter(({ to }) => to === null))).toEqual([]);
});

it('leaves the other rooms alone on an action within a room', () => {
  const [step] = crawler.legalActions(viewOf(deep), 0).filter(({ type }) => type === 'Step');
  const { state } = given(crawler, deep).when(step, { dice });
  expect(state.levels).toBe(deep.levels);
  expect(viewOf(state).chart).toBe(viewOf(deep).chart);
});

it('copies no room and no other level at a door', () => {
  const [{ direction }] = crawler.legalActions(viewOf(deep), 0).filter(({ type }) => type === 'TakeDoor');
  const { state } = given(crawler, deep)
    .when(TakeDoor(direction), { dice })
    .when(TakeDoor(OPPOSITE[direction]), { dice });
  expect(storedRooms(state).filter((room, index) => room !== storedRooms(deep)[index])).toEqual([]);
  expect(state.levels.filter((level, index) => level !== deep.levels[index])).toHaveLength(1);
});

it('keeps a room in under 2.5 kB of JSON', () => {
  expect(JSON.stringify(deep).length / 78).toBeLessThan(2500);
});

it.each([0, 1.5, 201])('refuses level %d', (level) => {
  expect(() => stateOnLevel(level, dice)).toThrow('from 1 to 200');
});
