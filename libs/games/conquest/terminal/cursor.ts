import { bestOf } from 'rollbook/engine';
import { textMap, type Territory } from '../rules';

/** The nearest territory in a direction, with a preference for those straight ahead. */
export function territoryToward(from: Territory, across: number, down: number): Territory {
  const { labels } = textMap();
  const start = labels.find(({ territory }) => territory === from) ?? { x: 0, y: 0 };
  const ahead = labels
    .map(({ territory, x, y }) => {
      // A row is as tall as two columns are wide.
      const [right, below] = [x - start.x, 2 * (y - start.y)];
      return { territory, along: right * across + below * down, aside: Math.abs(right * down + below * across) };
    })
    .filter(({ along, aside }) => along > aside / 2);
  return bestOf(ahead, ({ along, aside }) => -(along + 2 * aside))?.territory ?? from;
}
