import { neighbour, type Cell, type ChartedRoom } from '../rules';

/** A level need not fit on a flat map, so a room whose place is taken lies further out in the same direction. */
export function layOutChart(chart: readonly ChartedRoom[]): Map<number, Cell> {
  const places = new Map<number, Cell>();
  const isTaken = ({ x, y }: Cell) => [...places.values()].some((place) => place.x === x && place.y === y);
  if (chart[0]) places.set(chart[0].number, { x: 0, y: 0 });
  for (const [number, from] of places) {
    for (const { side, to } of chart.find((room) => room.number === number)?.exits ?? []) {
      if (to === null || places.has(to)) continue;
      let place = neighbour(from, side);
      while (isTaken(place)) place = neighbour(place, side);
      places.set(to, place);
    }
  }
  return places;
}
