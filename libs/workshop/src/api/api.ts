import { readFileSync } from 'node:fs';
import { hostFile } from '@rollbook/folders';
import { dequal } from 'dequal/lite';
import { buildSchema, defaultFieldResolver, GraphQLError, type GraphQLFieldResolver } from 'graphql';
import { explainIssues, GameFault, seatsOf, z } from 'rollbook/engine';
import type { LineAction, OfferKind, Seat, Viewer } from 'rollbook/engine';
import { commandSchema, matchIdOf, type Generation } from '../protocol';
import { Refused } from '../refused';
import { snapshotOf } from '../snapshot';
import type { Workshop } from '../workshop';
import { perform } from './commands';
import { progressOf, seenGame, seenMatch, type Wanted } from './seen-match';

const OWN_FIELDS = `
  extend type Mutation { workshopCommand(command: JSON!): String }
  extend type Subscription { workshop: JSON!, workshopGeneration: JSON! }`;

/** Every seat draws its log anew after each save, so it gets only the latest events. */
const EVENTS_IN_AN_UPDATE = 100;

const actionSchema = z.looseObject({ type: z.string() });

/**
 * The part of the public API that a match's page uses, answered from the line of play. So the real page works here,
 * and so does a screen that sends its own operations.
 */
export function workshopApi(workshop: Workshop) {
  const source = readFileSync(hostFile('schema.graphql'), 'utf8') + OWN_FIELDS;
  const schema = buildSchema(source, { assumeValid: true, noLocation: true });
  const root = { ...matchFields(workshop), ...ownFields(workshop) };

  const resolve: GraphQLFieldResolver<unknown, unknown> = async (parent, args, context, info) => {
    try {
      if (parent === root && !(info.fieldName in root))
        throw new Refused(`The workshop has no "${info.fieldName}". Use the site.`);
      return await defaultFieldResolver(parent, args, context, info);
    } catch (error) {
      if (error instanceof GameFault && workshop.timeline?.isSettled) workshop.report('rules', error);
      if (!(error instanceof Refused)) throw error;
      throw new GraphQLError(error.message, { extensions: { code: 'REFUSED', reason: error.reason } });
    }
  };
  return { schema, rootValue: root, fieldResolver: resolve, subscribeFieldResolver: resolve };
}

function ownFields(workshop: Workshop) {
  return {
    workshopCommand: ({ command }: { command: unknown }) => perform(workshop, parsed(commandSchema, command)),
    workshop: () => workshop.follow(() => ({ workshop: snapshotOf(workshop) })),
    async *workshopGeneration() {
      let told: Generation | null = null;
      for await (const generation of workshop.follow(() => workshop.generation)) {
        if (generation && !dequal(generation, told)) yield { workshopGeneration: generation };
        told = generation;
      }
    },
  };
}

function matchFields(workshop: Workshop) {
  /** Null for the id of an earlier generation. */
  function find(id: string) {
    const { generation, timeline, build } = workshop;
    if (!generation || !timeline || !build) return null;
    const viewers: Viewer[] = [...seatsOf(timeline.match), 'spectator'];
    const viewer = viewers.find((each) => matchIdOf(generation.id, each) === id);
    return viewer === undefined ? null : seenMatch(id, viewer, timeline, build);
  }

  /** A page sends an action again if its change is late, and must then only get the answer. */
  const performed = new Set<string>();

  type Sent = { expectedVersion?: number | null; commandId?: string | null };
  function play(given: string, actionOf: (seat: Seat) => LineAction, { expectedVersion, commandId }: Sent = {}) {
    // A page shows its last picture until it has caught up with a save, and a click on that must count.
    const id = given.replace(/\/\d+/, `/${workshop.reloads}`);
    const match = find(id);
    if (match && commandId && performed.has(commandId)) return match;
    const { seat = null, version } = match ?? {};
    if (seat === null || version !== (expectedVersion ?? version)) {
      throw new Refused('The match has moved on.', 'VERSION_MISMATCH');
    }
    workshop.play(actionOf(seat));
    if (commandId) performed.add(commandId);
    return find(id);
  }

  type Following = { id: string; after?: number | null };
  async function* updates({ id, after }: Following) {
    let told = after ?? find(id)?.version ?? 0;
    for await (const match of workshop.follow(() => find(id))) {
      if (!match) return;
      if (match.version <= told) continue;
      const from = Math.max(told, match.version - EVENTS_IN_AN_UPDATE);
      told = match.version;
      yield { match, events: () => match.events({ after: from }) };
    }
  }

  type OfMatch = { matchId: string };
  return {
    me: null,
    games: () => (workshop.build ? [seenGame(workshop.build)] : []),
    match: ({ id }: { id: string }) => find(id),
    act: ({ matchId, action, ...sent }: OfMatch & Sent & { action: unknown }) =>
      play(matchId, (seat) => ({ seat, action: parsed(actionSchema, action) }), sent),
    resign: ({ matchId }: OfMatch) => play(matchId, (seat) => ({ command: { type: 'Resign', seat } })),
    takeSeatBack: ({ matchId }: OfMatch) => play(matchId, (seat) => ({ command: { type: 'TakeSeatBack', seat } })),
    makeOffer: ({ matchId, kind }: OfMatch & { kind: OfferKind }) =>
      play(matchId, (seat) => ({ command: { type: 'MakeOffer', seat, kind } })),
    answerOffer: ({ matchId, accept }: OfMatch & { accept: boolean }) =>
      play(matchId, (seat) => ({ command: { type: 'AnswerOffer', seat, accept } })),
    resume: ({ matchId }: OfMatch) => play(matchId, (seat) => ({ command: { type: 'Resume', seat } })),
    async *matchUpdated(following: Following) {
      for await (const matchUpdated of updates(following)) yield { matchUpdated };
    },
    // On this machine's own loopback, nothing is gained by a patch that is shorter than the whole match.
    async *matchChanged(following: Following & Wanted) {
      for await (const { match, events } of updates(following)) {
        yield {
          matchChanged: { events, patch: () => [{ op: 'replace', path: '', value: progressOf(match, following) }] },
        };
      }
    },
  };
}

function parsed<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refused(explainIssues(result.error), 'BAD_INPUT');
  return result.data;
}
