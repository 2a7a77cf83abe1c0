import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { ApiRequest, bearerToken, enforceAccess } from '@rollbook/api';
import { MatchesModule, TypedGames } from '@rollbook/matches';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, OperationTypeNode, type GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Rates } from '../limits/rates';
import { execute } from './execute';
import { formatError, formatResult } from './format-error';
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
          describeRoots(schema);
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
          executing(logger),
          disabled.ApolloServerPluginCacheControlDisabled(),
          disabled.ApolloServerPluginSchemaReportingDisabled(),
          disabled.ApolloServerPluginUsageReportingDisabled(),
        ],
      };
    },
  });
}

const ROOTS = [
  [OperationTypeNode.QUERY, 'Reads. Each holds all that was committed before it was asked.'],
  [OperationTypeNode.MUTATION, 'Commands. Each is stored before it is answered.'],
  [OperationTypeNode.SUBSCRIPTION, 'Changes as they happen, over graphql-ws.'],
] as const;

/** Nest has no decorator for these. */
function describeRoots(schema: GraphQLSchema): void {
  for (const [operation, description] of ROOTS) Object.assign(schema.getRootType(operation) ?? {}, { description });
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
    const admitted = operation && gateway.admit(operation.query, operation.variables);
    const confirmsCaller = !!admitted && 'document' in admitted && admitted.confirmsCaller;
    const token = bearerToken(request.headers.authorization);
    return await gateway.requestFrom(request.raw, token, request.id, confirmsCaller);
  } catch (error) {
    const originalError = error instanceof Error ? error : undefined;
    throw new GraphQLError('The request was not let in.', {
      originalError,
      extensions: { http: { status: statusOf(error) } },
    });
  }
}

/** Apollo reads, parses and validates a request, and then it is executed as on the socket. */
function executing(logger: Logger): ApolloServerPlugin<ApiRequest> {
  const listener: GraphQLRequestListener<ApiRequest> = {
    async responseForOperation({ schema, document, request, contextValue }) {
      const { operationName, variables: variableValues } = request;
      const result = await execute({ schema, document, operationName, variableValues, contextValue });
      return {
        http: { status: result.data === undefined ? 400 : undefined, headers: new HeaderMap() },
        body: { kind: 'single', singleResult: formatResult(result, contextValue, logger) },
      };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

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
