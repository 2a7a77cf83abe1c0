import { encodeEvent, sum } from 'rollbook/engine';
import platformer from '../../game';
import { botAtTheKeys, Session } from './session.fixture';

const ASKED_MINUTES = process.env.ROLLBOOK_TEST_MINUTES;
const MINUTES = Number(ASKED_MINUTES ?? 3);

const kilobytes = (values) => sum(values.map((value) => JSON.stringify(value).length)) / 1000;

it(`keeps ${MINUTES} minutes of unbroken play small`, () => {
  const session = new Session('hour');
  session.frameMs = 33;
  session.run(MINUTES * 60, botAtTheKeys());
  const { entries, match } = session.local;
  const size = {
    levels: match.state.deepestLevel,
    events: entries.length,
    eventKb: kilobytes(entries.map(({ event }) => encodeEvent(platformer, event).data)),
    recordKb: session.local.record().length / 1000,
    stateKb: kilobytes([match.state]),
    viewKb: kilobytes([session.serverView]),
  };
  if (ASKED_MINUTES) console.log(size);

  expect(match.state.tick / MINUTES).toBeGreaterThan(1750);
  expect(size.events / MINUTES).toBeLessThan(190);
  expect(size.eventKb / MINUTES).toBeLessThan(35);
  expect(size.stateKb / MINUTES).toBeLessThan(12);
  expect(size.viewKb).toBeLessThan(4);
});
