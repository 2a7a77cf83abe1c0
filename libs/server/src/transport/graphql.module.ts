import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import {
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { AccountsModule, Tokens } from '@rollbook/accounts';
import { Activity, ApiRequest, bearerToken, enforceAccess } from '@rollbook/api';
import { MatchesModule, TypedGames } from '@rollbook/matches';
import type { FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { formatError } from './format-error';
import { identify } from './identify';

/** The schema, and GraphQL over HTTP. */
export function graphqlModule(logger: Logger): DynamicModule {
  return GraphQLModule.forRootAsync<ApolloDriverConfig>({
    driver: ApolloDriver,
    imports: [AccountsModule, MatchesModule],
    inject: [Tokens, TypedGames, Activity],
    useFactory(tokens: Tokens, typedGames: TypedGames, activity: Activity): ApolloDriverConfig {
      const resolved = new Set<string>();
      return {
        autoSchemaFile: true,
        transformResolvers(resolvers) {
          for (const field of fieldsIn(resolvers)) resolved.add(field);
          return resolvers;
        },
        transformSchema(declared) {
          const schema = typedGames.addTo(declared);
          enforceAccess(schema, resolved);
          return schema;
        },
        context: async ({ headers, ip }: FastifyRequest) =>
          new ApiRequest(await identify(tokens, activity, bearerToken(headers.authorization)), ip),
        formatError: (_, error) => formatError(error, logger),
        autoTransformHttpErrors: false,
        includeStacktraceInErrorResponses: false,
        introspection: true,
        // The dashboard bundles GraphiQL; Nest's loads from a CDN.
        graphiql: false,
        logger,
        plugins: [
          ApolloServerPluginCacheControlDisabled(),
          ApolloServerPluginSchemaReportingDisabled(),
          ApolloServerPluginUsageReportingDisabled(),
        ],
      };
    },
  });
}

function fieldsIn(resolvers: object | object[]): string[] {
  return [resolvers]
    .flat()
    .flatMap((byType: object) => Object.entries(byType))
    .flatMap(([type, fields]: [string, object]) => Object.keys(fields).map((field) => `${type}.${field}`));
}
