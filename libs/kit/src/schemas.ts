// The engine's schemas, and so the game's GraphQL types, as they follow from its parts and moves.
import { anyJson, wordsOf, z } from 'rollbook/engine';
import type { Action, State } from './checked';
import type { Event, SeenEvent } from './events';
import type { Part, Rules } from './rules';
import { seat } from './seats';
import { innerOf } from './values';

export interface Schemas {
  readonly options: z.ZodType;
  readonly action: z.ZodType<Action>;
  readonly event: z.ZodType<Event>;
  readonly seenEvent: z.ZodType<SeenEvent>;
  readonly view: z.ZodType<State>;
}

type Shape = Record<string, z.core.$ZodType>;

/** A default is for the start of a state or for a missing argument. In a view or an event the value is always there. */
function present(schema: z.ZodType): z.core.$ZodType {
  const inner = schema instanceof z.ZodNullable ? null : innerOf(schema);
  if (!(inner instanceof z.ZodType)) return schema;
  return present(schema.description === undefined ? inner : inner.describe(schema.description));
}

function seenPart({ schema, secret, isList }: Part): z.core.$ZodType {
  if (!secret) return present(schema);
  const item = z.nullable(present(secret.schema));
  return isList ? z.array(item) : item;
}

const shapeOf = (parts: readonly Part[]): Shape => Object.fromEntries(parts.map((part) => [part.name, seenPart(part)]));

function unionOf([first, ...others]: z.ZodObject[]): z.ZodType {
  return first ? z.discriminatedUnion('type', [first, ...others]) : z.never();
}

export function schemasOf(rules: Rules): Schemas;
export function schemasOf(rules: Rules): Record<keyof Schemas, z.ZodType> {
  const moves = [...rules.moves.values()];
  const phase = z.enum([...rules.phases.keys()]).meta({ title: 'Phase', description: 'A phase of the game.' });
  const says = z.array(anyJson).describe('What the rules said: pieces of text, and seats where names belong.');
  const by = seat.describe('Whose move it was.');

  function eventsWith(shared: Shape, seen: boolean): z.ZodType {
    const event = (type: string, description: string, fields: Shape) =>
      z.object({ type: z.literal(type), ...fields, says, ...shared }).describe(description);
    const ofMoves = moves.map(({ name, event: type, open, choices }) => {
      const args = choices.map(({ name, of, optional }) => {
        const lacking = optional || (seen && !open);
        return [name, lacking ? z.nullable(present(of)) : of] as const;
      });
      const about = `A seat played ${name}.${open || args.length === 0 ? '' : ' Only it sees its choices.'}`;
      return event(type, about, { seat: by, ...Object.fromEntries(args) });
    });
    const move = anyJson.nullable().describe('The action; null for the other seats.');
    return unionOf([
      event('SetUp', 'The game was set up.', {}),
      ...ofMoves,
      ...(rules.seals ? [event('MoveSealed', 'A seat put in or changed a sealed move.', { seat: by, move })] : []),
      event('PhaseEnded', 'A phase ended, and the next began unless the match is over.', { phase }),
    ]);
  }

  const flow = z.object({
    phase,
    turn: z.int().meta({ description: 'Goes up whenever the clock starts again.', internal: true }),
    queue: z.array(seat).describe('The seats that have yet to act in this phase.'),
    sealed: z
      .array(anyJson.nullable())
      .meta({ description: "By seat, in a sealed phase: the viewer's own move, once it is in.", internal: true }),
  });
  const player = z.object({ seat: seat.describe('Where the player sits.'), ...shapeOf(rules.own) });
  const options = Object.entries(rules.given.options).map(([name, option]) => [name, present(option)] as const);
  const change = z.tuple([z.array(z.union([z.string(), z.int()])), z.unknown().optional()]);

  return {
    options: z.strictObject(rules.given.options),
    action: unionOf(
      moves.map(({ name, description = `${wordsOf(name)}.`, choices }) => {
        const args = Object.fromEntries(choices.map((choice) => [choice.name, choice.of]));
        return z.strictObject({ type: z.literal(name), ...args }).describe(description);
      }),
    ),
    event: eventsWith({ changes: z.array(change) }, false),
    seenEvent: eventsWith({}, true),
    view: z.object({
      ...shapeOf(rules.shared),
      players: z.array(player.meta({ title: 'Player', description: 'What a seat has.' })).describe('By seat.'),
      ...(rules.hasOptions && { options: z.object(Object.fromEntries(options)).describe('What the lobby chose.') }),
      flow: flow.describe('Where the match stands in its phases.'),
    }),
  };
}
