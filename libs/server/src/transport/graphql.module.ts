import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { ApiRequest, bearerToken, enforceAccess } from '@rollbook/api';
import { MatchesModule, TypedGames } from '@rollbook/matches';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Rates } from '../limits/rates';
import { formatError, noteRequest } from './format-error';
import { Gateway, GatewayModule } from './gateway';
import { statusOf } from './http-errors';

/** The schema, and GraphQL over HTTP. */
export function graphqlModule(logger: Logger, rates: Rates | null): DynamicModule {
  return GraphQLModule.forRootAsync<ApolloDriverConfig>({
    driver: ApolloDriver,
    imports: [GatewayModule, MatchesModule],
    inject: [Gateway, TypedGames],
    useFactory(gateway: Gateway, typedGames: TypedGames): ApolloDriverConfig {
      const resolved = new Set<string>();
      return {
        autoSchemaFile: true,
        transformResolvers(resolvers) {
          for (const field of fieldsIn(resolvers)) resolved.add(field);
          return resolvers;
        },
        transformSchema(declared) {
          const schema = typedGames.addTo(declared);
          rates?.applyTo(schema);
          enforceAccess(schema, resolved);
          gateway.serve(schema);
          return schema;
        },
        context: (request: FastifyRequest, reply: FastifyReply) => contextOf(gateway, request, reply),
        formatError: (_, error) => formatError(error, logger),
        autoTransformHttpErrors: false,
        includeStacktraceInErrorResponses: false,
        introspection: true,
        // A query that arrives as a hash would pass the limits unread.
        persistedQueries: false,
        // The dashboard bundles GraphiQL; Nest's loads from a CDN.
        graphiql: false,
        logger,
        plugins: [
          requestNoter,
          disabled.ApolloServerPluginCacheControlDisabled(),
          disabled.ApolloServerPluginSchemaReportingDisabled(),
          disabled.ApolloServerPluginUsageReportingDisabled(),
        ],
      };
    },
  });
}

const variablesSchema = z.record(z.string(), z.unknown());
/** Apollo explains a request that is malformed, so here that is only a request with less to check. */
const operationSchema = z.object({
  query: z.string(),
  variables: z.preprocess(
    (given) => (typeof given === 'string' ? jsonOrNull(given) : given),
    variablesSchema.nullable().catch(null),
  ),
});

async function contextOf(gateway: Gateway, request: FastifyRequest, reply: FastifyReply): Promise<ApiRequest> {
  try {
    reply.raw.once('close', gateway.door.enter());
    const operation = operationSchema.safeParse(request.method === 'GET' ? request.query : request.body).data;
    if (operation) gateway.admit(operation.query, operation.variables);
    return await gateway.requestFrom(request.raw, bearerToken(request.headers.authorization), request.id);
  } catch (error) {
    const originalError = error instanceof Error ? error : undefined;
    throw new GraphQLError('The request was not let in.', {
      originalError,
      extensions: { http: { status: statusOf(error) } },
    });
  }
}

const noteErrors: GraphQLRequestListener<ApiRequest> = {
  didEncounterErrors: ({ errors, contextValue }) => Promise.resolve().then(() => noteRequest(errors, contextValue.id)),
};
const requestNoter: ApolloServerPlugin<ApiRequest> = { requestDidStart: () => Promise.resolve(noteErrors) };

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function fieldsIn(resolvers: object | object[]): string[] {
  return [resolvers]
    .flat()
    .flatMap((byType: object) => Object.entries(byType))
    .flatMap(([type, fields]: [string, object]) => Object.keys(fields).map((field) => `${type}.${field}`));
}
