import { range } from 'rollbook/engine';
import { LIMITS } from '@rollbook/server';
import { getNamedType, isLeafType, isObjectType, parse, SchemaMetaFieldDef, validate } from 'graphql';
import type { GraphQLObjectType, GraphQLSchema } from 'graphql';
import { callOf, type Field } from './sample-arguments';
import type { World } from './world';

export interface WorstQuery {
  /** Such as "Match.frames" or "cycle Account.characters Character.owner". */
  readonly name: string;
  readonly query: string;
}

/** Gives a query's data, or nothing if it has errors. */
export type Ask = (query: string) => Promise<unknown>;

interface Step {
  readonly from: GraphQLObjectType;
  readonly field: Field;
}

/** A way from the root to a type, and how many objects it really leads to. */
interface Route {
  readonly steps: readonly Step[];
  readonly count: number;
}

const LONGEST_ROUTE = 5;
/** A longer route is not looked for once one leads to so many objects. */
const ENOUGH_OBJECTS = 50;

/**
 * The costliest queries that the limits on a query's shape accept, for any schema: one for each field that can be
 * large, one for each type's other fields, and one for the shortest cycle through each field that lies on any.
 */
export async function worstQueries(schema: GraphQLSchema, world: World, ask: Ask): Promise<WorstQuery[]> {
  const write = (steps: readonly Step[], inner: string) =>
    steps.reduceRight((text, { field }) => `${callOf(field, world)} { ${text} }`, inner);
  const routes = await findRoutes(schema, async (steps) => {
    const data = await ask(`{ ${write(steps, '__typename')} }`);
    return data === undefined ? null : JSON.stringify(data).split('"__typename"').length - 1;
  });

  const queries = new Map<string, string>();
  for (const [type, { steps: route }] of [...routeOf(world.longMatches, schema), ...routes]) {
    const add = (name: string, parts: readonly string[]) => {
      const query = `{ ${write(route, withMostAliases(parts))} }`;
      if (!queries.has(name) && validate(schema, parse(`{ ${write(route, parts.join(' '))} }`)).length === 0)
        queries.set(name, query);
    };
    const steps = stepsFrom(type, schema);
    const select = ({ field }: Step) =>
      callOf(field, world) + (isLeafType(getNamedType(field.type)) ? '' : ' { __typename }');
    // Only a type that leads back to itself or takes arguments is more than data that its parent has made.
    const cycles = steps.flatMap((step) => [cycleThrough(step, schema)].filter((cycle) => cycle !== null));
    const isPlain = cycles.length === 0 && steps.every(({ field }) => field.args.length === 0);
    const [together, alone] = [true, false].map((wanted) =>
      steps.filter((step) => (isPlain || isSmall(step)) === wanted),
    );
    if (together?.length) add(type.name, together.map(select));
    for (const step of alone ?? []) add(nameOf(step), [select(step)]);

    for (const cycle of cycles) {
      const name = `cycle ${cycle.map(nameOf).toSorted().join(' ')}`;
      // GraphQL itself bounds the depth of introspection, so the deepest that is valid is taken.
      for (let depth = LIMITS.depth - route.length - 1; depth > 0 && !queries.has(name); depth--) {
        const round = range(depth).flatMap((index) => cycle[index % cycle.length] ?? []);
        add(name, [write(round, '__typename')]);
      }
    }
  }
  return [...queries].map(([name, query]) => ({ name, query }));
}

/** As many copies of these fields as the limits allow, with room left for a route. */
function withMostAliases(parts: readonly string[]): string {
  const count = (pattern: RegExp) => parts.join(' ').match(pattern)?.length ?? 0;
  const bySelections = (LIMITS.selections - LIMITS.depth) / (parts.length + count(/{/g));
  const byTokens = (0.95 * LIMITS.tokens) / (2 * parts.length + count(/"[^"]*"|\w+|\S/g));
  const copies = Math.max(1, Math.floor(Math.min(LIMITS.aliases / parts.length, bySelections, byTokens)));
  const aliased = range(copies).flatMap((copy) => parts.map((part, index) => `a${copy}_${index}: ${part}`));
  return aliased.slice(0, LIMITS.aliases).join(' ');
}

const nameOf = ({ from, field }: Step) => `${from.name}.${field.name}`;

function isSmall({ field }: Step): boolean {
  const type = getNamedType(field.type);
  return field.args.length === 0 && isLeafType(type) && type.name !== 'String' && type.name !== 'JSON';
}

/** The type and the route that these fields lead to from the root. */
function routeOf(names: readonly string[], schema: GraphQLSchema): [GraphQLObjectType, Pick<Route, 'steps'>][] {
  const steps: Step[] = [];
  let from = schema.getQueryType() ?? undefined;
  for (const name of names) {
    const field = from?.getFields()[name];
    if (!from || !field) return [];
    steps.push({ from, field });
    from = targetOf({ from, field });
  }
  return from ? [[from, { steps }]] : [];
}

function stepsFrom(from: GraphQLObjectType, schema: GraphQLSchema): Step[] {
  const fields = [...Object.values(from.getFields()), ...(from === schema.getQueryType() ? [SchemaMetaFieldDef] : [])];
  return fields.map((field) => ({ from, field }));
}

function targetOf({ field }: Step): GraphQLObjectType | undefined {
  const type = getNamedType(field.type);
  return isObjectType(type) ? type : undefined;
}

/** For each type that the caller can reach, the route to the most objects. `count` gives null for one that fails. */
async function findRoutes(schema: GraphQLSchema, count: (steps: readonly Step[]) => Promise<number | null>) {
  const routes = new Map<GraphQLObjectType, Route>();
  const root = schema.getQueryType();
  let frontier = new Map(root ? [[root, { steps: new Array<Step>(), count: 1 }]] : []);
  for (let length = 0; frontier.size > 0; length++) {
    for (const [type, route] of frontier) routes.set(type, route);
    const next = new Map<GraphQLObjectType, Route & { steps: Step[] }>();
    for (const [type, route] of frontier) {
      for (const step of stepsFrom(type, schema)) {
        const target = targetOf(step);
        const best = target && (next.get(target) ?? routes.get(target));
        if (!target || (best && (best.count >= ENOUGH_OBJECTS || length >= LONGEST_ROUTE))) continue;
        const steps = [...route.steps, step];
        const found = await count(steps);
        if (found !== null && found > (best?.count ?? -1)) next.set(target, { steps, count: found });
      }
    }
    frontier = next;
  }
  return routes;
}

/** The shortest way from a step back to its own type. */
function cycleThrough(first: Step, schema: GraphQLSchema): Step[] | null {
  const seen = new Set<GraphQLObjectType>();
  const ways = [{ steps: [first], end: targetOf(first) }];
  for (const { steps, end } of ways) {
    if (end === first.from) return steps;
    if (!end || seen.has(end)) continue;
    seen.add(end);
    for (const step of stepsFrom(end, schema)) ways.push({ steps: [...steps, step], end: targetOf(step) });
  }
  return null;
}
