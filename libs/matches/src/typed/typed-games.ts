import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { badInput, COMMAND_ID_DESCRIPTION, parsed, type ApiRequest } from '@rollbook/api';
import { ShapeError, shapeOf, tableEventUnion, taggedShapes } from 'rollbook/engine';
import type { Game, GameQuery, ObjectShape } from 'rollbook/engine';
import { CannotStart, messageOf } from '@rollbook/event-store';
import type { GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { Games } from '../games';
import { Play } from '../play';
import { EXPECTED_VERSION_DESCRIPTION } from '../play.resolver';
import { SeenEvent } from '../seen-event';
import { SeenMatch } from '../seen-match';
import { Visibility } from '../visibility';
import { ActionResult } from './action-result';
import { extended, type AddedField } from './extension';
import { typedEvent, typedView } from './other-builds';
import { capitalised, described, TypeWriter, withoutNullsForOptionals } from './type-writer';

const envelopeSchema = z.object({
  matchId: z.string(),
  expectedVersion: z.int().nullish(),
  commandId: z.string().nullish(),
});

/** Gives each game GraphQL types, mutations and queries of its own, all from its schemas. */
@Injectable()
export class TypedGames {
  constructor(
    private readonly games: Games,
    private readonly commands: CommandBus,
    private readonly visibility: Visibility,
  ) {}

  addTo(schema: GraphQLSchema): GraphQLSchema {
    return this.games.all.reduce((growing, game) => {
      try {
        const types = new TypeWriter(capitalised(game.id), growing);
        return extended(growing, types, this.#fieldsOf(game, types));
      } catch (error) {
        const problems = messageOf(error).replace(/\s+/g, ' ');
        throw new CannotStart(`The game "${game.id}" has no sound GraphQL schema: ${problems}`);
      }
    }, withTableEvents(schema));
  }

  #fieldsOf(game: Game, types: TypeWriter): AddedField[] {
    const prefix = capitalised(game.id);
    const viewShape = objectShape(game.schemas.view, 'schemas.view');
    const description = viewShape.description ?? `What a viewer may see of a match of ${game.title}.`;
    const view = types.name({ ...viewShape, title: 'View', description }, prefix, 'output');
    const members = taggedShapes(game.schemas.seenEvent, 'schemas.seenEvent');
    const event = types.union(`${prefix}Event`, { description: `An event of ${game.title}.` }, members, prefix);
    types.define(
      `${prefix}Result`,
      { description: `What came of an action in ${game.title}.` },
      `type ${prefix}Result { "The match just after the action." match: Match! }`,
    );

    return [
      {
        on: `${prefix}Result`,
        name: 'view',
        description: 'What the caller then sees.',
        type: `${view}!`,
        access: 'anyone',
        resolve: (result) => (result instanceof ActionResult ? typedView(game, result.match) : null),
      },
      {
        on: `${prefix}Result`,
        name: 'events',
        description: "The game's events that the action caused.",
        type: `[${event}!]!`,
        access: 'anyone',
        resolve: (result) =>
          result instanceof ActionResult ? result.events((event, rules) => typedEvent(game, rules, event)) : null,
      },
      {
        on: 'Match',
        name: `${game.id}View`,
        description: `The view, typed. Null unless the game is ${game.title}.`,
        type: view,
        access: 'anyone',
        resolve: (seen) =>
          seen instanceof SeenMatch && seen.summary.terms.game === game.id ? typedView(game, seen) : null,
      },
      {
        on: 'MatchEvent',
        name: `${game.id}Event`,
        description: `The data, typed. Null unless it is an event of ${game.title}.`,
        type: event,
        access: 'anyone',
        resolve: (shown) =>
          shown instanceof SeenEvent && shown.game.id === game.id && shown.seen.type === 'Played'
            ? typedEvent(game, shown.game, shown.seen.event)
            : null,
      },
      ...taggedShapes(game.schemas.action, 'schemas.action').map((action) => this.#mutation(game, action, types)),
      ...Object.entries(game.queries ?? {}).map(([name, query]) =>
        queryField(game.id + capitalised(name), query, types),
      ),
    ];
  }

  #mutation(game: Game, action: ObjectShape, types: TypeWriter): AddedField {
    const name = game.id + capitalised(action.tag ?? '');
    return {
      on: 'Mutation',
      name,
      description: action.description,
      args: [
        `${described(`A match of ${game.title}.`)}matchId: ID!`,
        ...types.fields(action, capitalised(name), 'input'),
        `${described(EXPECTED_VERSION_DESCRIPTION)}expectedVersion: Int`,
        `${described(COMMAND_ID_DESCRIPTION)}commandId: ID`,
      ],
      type: `${capitalised(game.id)}Result!`,
      access: 'player',
      confirmsCaller: true,
      resolve: (_, args, request) => this.#play(game, withoutNullsForOptionals(action, args), args, request),
    };
  }

  async #play(game: Game, action: unknown, args: unknown, request: ApiRequest) {
    const { matchId, expectedVersion, commandId } = envelopeSchema.parse(args);
    const move = { type: 'Act' as const, game: game.id, action, expectedVersion };
    const played = await this.commands.execute(new Play(request.sender(commandId), matchId, move));
    return new ActionResult(this.visibility, played, this.visibility.of(played.match, request.caller));
  }
}

function queryField(name: string, query: GameQuery, types: TypeWriter): AddedField {
  const args = objectShape(query.args, `${name}.args`);
  return {
    on: 'Query',
    name,
    description: query.description,
    args: types.fields(args, capitalised(name), 'input'),
    type: types.reference(shapeOf(query.answer, `${name}.answer`), capitalised(name), 'output'),
    access: 'anyone',
    resolve(_, given) {
      const result = query.ask(parsed(query.args, withoutNullsForOptionals(args, given), 'An argument'));
      if (!result.accepted) throw badInput(result.message, result.reason);
      return result.answer;
    },
  };
}

function withTableEvents(schema: GraphQLSchema): GraphQLSchema {
  const types = new TypeWriter('', schema);
  const about = { description: 'An event that a match of any game can have.' };
  const type = types.union('TableEvent', about, taggedShapes(tableEventUnion, 'TableEvent'), '');
  return extended(schema, types, [
    {
      on: 'MatchEvent',
      name: 'tableEvent',
      description: "The data, typed. Null for one of the game's own events.",
      type,
      access: 'anyone',
      resolve: (shown) => (shown instanceof SeenEvent && shown.seen.type !== 'Played' ? shown.seen : null),
    },
  ]);
}

function objectShape(schema: z.ZodType, path: string): ObjectShape {
  const shape = shapeOf(schema, path);
  if (shape.kind !== 'object') throw new ShapeError(`${path} must be an object.`);
  return shape;
}
