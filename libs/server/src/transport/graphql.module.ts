import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { ApiError, enforceAccess } from '@rollbook/api';
import { MatchesModule, TypedGames } from '@rollbook/matches';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, OperationTypeNode, type ExecutionResult, type GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { z } from 'zod';
import { meterFields } from '../limits/meter-fields';
import type { Rates } from '../limits/rates';
import { execute, type AdmittedRequest } from './execute';
import { formatError, formatResult } from './format-error';
import { Gateway } from './gateway';
import { COST_HEADER } from './http';
import { statusOf } from './http-errors';

/** The schema, and GraphQL over HTTP. */
export function graphqlModule(logger: Logger, rates: Rates | null): DynamicModule {
  return GraphQLModule.forRootAsync<ApolloDriverConfig>({
    driver: ApolloDriver,
    imports: [MatchesModule],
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
          meterFields(schema);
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
        // The gateway has already validated and cached the document, within the limits.
        dangerouslyDisableValidation: true,
        documentStore: null,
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
/** Lenient, because Apollo reports a malformed request itself. This only extracts what the limits must check. */
const operationSchema = z.object({
  query: z.string(),
  operationName: z.string().nullable().catch(null),
  variables: z.preprocess(
    (given) => (typeof given === 'string' ? jsonOrNull(given) : given),
    variablesSchema.nullable().catch(null),
  ),
});

async function contextOf(gateway: Gateway, request: FastifyRequest, reply: FastifyReply): Promise<AdmittedRequest> {
  try {
    const payload = operationSchema.safeParse(request.method === 'GET' ? request.query : request.body).data;
    return await gateway.admitRoute(request.raw, reply.raw, request.id, payload);
  } catch (error) {
    const originalError = error instanceof Error ? error : undefined;
    throw new GraphQLError('The request was not let in.', {
      originalError,
      extensions: { http: { status: statusOf(error) } },
    });
  }
}

/** Apollo checks the form of a request, and then it is executed as on the socket. */
function executing(logger: Logger): ApolloServerPlugin<AdmittedRequest> {
  const listener: GraphQLRequestListener<AdmittedRequest> = {
    async responseForOperation({ schema, contextValue: request }) {
      const result = await resultOf(schema, request);
      const headers = new HeaderMap([[COST_HEADER, String(request.cost)]]);
      return {
        http: { status: statusOfResult(result), headers },
        body: { kind: 'single', singleResult: formatResult(result, request, logger) },
      };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

async function resultOf(schema: GraphQLSchema, request: AdmittedRequest): Promise<ExecutionResult> {
  const { operation } = request;
  if ('errors' in operation) return operation;
  if (operation.type !== OperationTypeNode.SUBSCRIPTION) return execute(schema, request, operation);
  return { errors: [new GraphQLError('A subscription needs a WebSocket to this same address, with graphql-ws.')] };
}

/** Without data, the request as a whole was refused or stopped. */
function statusOfResult({ data, errors }: ExecutionResult): number {
  if (data !== undefined) return 200;
  const cause = errors?.[0]?.originalError;
  return cause instanceof ApiError ? statusOf(cause) : 400;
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
