import { itemAt, jsonSchemaOf, publicDice, range, z, type Game } from 'rollbook/engine';
import type { Table } from './checked-match';
import { STYLES, type Style } from './players';

/** What is given is the same in every match. */
export interface TablePlan {
  readonly seed: string;
  readonly seats?: number | undefined;
  readonly options?: unknown;
}

const optionsShape = z.object({
  properties: z.record(z.string(), z.object({ type: z.unknown().optional(), enum: z.array(z.unknown()).optional() })),
});

/** The nth match of a test. The first few go through the styles and the numbers of seats, with the default options. */
export function nthMatch(game: Game, plan: TablePlan, index: number): { table: Table; style: Style } {
  const seed = `${plan.seed}/${index}`;
  const dice = publicDice('tables', seed);
  const { min, max } = game.seats;
  const counts = [...new Set([min, max, ...range(max - min).map((extra) => min + extra)])];
  const seats = plan.seats ?? itemAt(counts, index % counts.length);
  const options = plan.options ?? (index < 2 ? {} : dice.pick(optionSetsOf(game)));
  return { table: { seed, seats, options }, style: STYLES[index] ?? dice.pick(STYLES) };
}

/** The defaults, and each value of one switch or list. Numbers stay, since a high one may rightly make a long match. */
function optionSetsOf({ schemas }: Game): unknown[] {
  const { properties = {} } = optionsShape.safeParse(jsonSchemaOf(schemas.options)).data ?? {};
  const sets = Object.entries(properties).flatMap(([name, option]) =>
    (option.type === 'boolean' ? [true, false] : (option.enum ?? [])).map((value) => ({ [name]: value })),
  );
  return [{}, ...sets.filter((set) => schemas.options.safeParse(set).success)];
}
