import { logOf } from '@rollbook/react/match/log';
import { screenIn } from './screen-module';

describe("a screen's module", () => {
  it.each([
    [{ Screen: () => null }, 'must export a component as its default'],
    [{ default: () => null, omit: true }, /export of screen.tsx is wrong.*omit/],
  ])('is refused when it exports %p', (exports, message) => {
    expect(() => screenIn(exports)).toThrow(message);
  });

  it("gets the game's events alone, even one that is named like an event of the table", () => {
    const events = [
      { type: 'BotStoodIn', seat: 0 },
      { type: 'BotStoodIn', penalty: 3 },
      { type: 'Rolled', face: 6 },
    ].map((data, index) => ({ version: index + 1, text: '', data }));
    expect(logOf(events, 2).map(({ event, live }) => [event, live])).toEqual([
      [events[1].data, false],
      [events[2].data, true],
    ]);
  });
});
