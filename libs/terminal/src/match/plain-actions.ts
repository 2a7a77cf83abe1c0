import { actionLabel, wordsOf, type SeatNames } from 'rollbook/engine';
import { z } from 'zod';
import { MOST_NUMBERED } from '../widgets/use-digits';

const actionsSchema = z.array(z.looseObject({ type: z.string() }));
type Action = z.infer<typeof actionsSchema>[number];

/** One legal action, or several that differ only in a number, which the player then types. */
export interface ActionRow {
  readonly id: string;
  readonly label: string;
  readonly action: Action;
  readonly number?: { readonly field: string; readonly question: string };
}

const FEWEST_TO_MERGE = 3;

/** A list that is short enough for the digit keys stays as it is. */
export function actionRows(legalActions: readonly unknown[], nameOf: SeatNames): ActionRow[] {
  const actions = actionsSchema.parse(legalActions);
  const row = (action: Action): ActionRow => ({
    id: JSON.stringify(action),
    label: actionLabel(action, nameOf),
    action,
  });
  if (actions.length <= MOST_NUMBERED) return actions.map(row);

  return groupsOf(actions, ({ type }) => type).flatMap((ofType) => {
    const field = widestNumberIn(ofType);
    if (field === undefined) return ofType.map(row);
    const without = ({ [field]: _, ...others }: Action) => others;
    return groupsOf(ofType, (action) => JSON.stringify(without(action))).flatMap((alike) => {
      const [first] = alike;
      if (!first || alike.length < FEWEST_TO_MERGE) return alike.map(row);
      const numbers = alike.map((action) => Number(action[field])).sort((one, other) => one - other);
      const range = `${numbers[0] ?? 0} to ${numbers.at(-1) ?? 0}`;
      const number = { field, question: `${wordsOf(field)} (${range}):` };
      return { ...row({ ...first, [field]: `${range}…` }), action: first, number };
    });
  });
}

/** The field that holds a number in every action, and the most different ones. A seat is chosen by its name instead. */
function widestNumberIn(actions: readonly Action[]): string | undefined {
  const spread = (field: string) => new Set(actions.map((action) => action[field])).size;
  return Object.keys(actions[0] ?? {})
    .filter((field) => !/^seat$|Seat$/.test(field) && actions.every((action) => typeof action[field] === 'number'))
    .sort((one, other) => spread(other) - spread(one))[0];
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  }
  return [...groups.values()];
}
