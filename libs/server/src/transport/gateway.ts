import type { IncomingMessage } from 'node:http';
import { Injectable, Module } from '@nestjs/common';
import { AccountsModule, Tokens } from '@rollbook/accounts';
import { Activity, ApiRequest, explainError, type Caller } from '@rollbook/api';
import type { GraphQLSchema } from 'graphql';
import { Documents, type Admitted } from '../limits/documents';
import { Door } from './door';

/** What HTTP and the socket do alike for each operation. */
@Injectable()
export class Gateway {
  #documents: Documents | undefined;

  constructor(
    readonly door: Door,
    readonly tokens: Tokens,
    readonly activity: Activity,
  ) {}

  /** The schema is built from the modules, so it comes after them. */
  serve(schema: GraphQLSchema): void {
    this.#documents = new Documents(schema);
  }

  admit(query: string, variables: Readonly<Record<string, unknown>> | null | undefined): Admitted {
    if (!this.#documents) throw new Error('There is no schema yet.');
    return this.#documents.admit(query, variables);
  }

  /** An operation that confirms its caller as it commits needs no query before it. */
  async requestFrom(source: IncomingMessage, token: string | null, id: string, confirmsCaller: boolean) {
    const presumed = confirmsCaller && token !== null ? this.tokens.presume(token) : undefined;
    if (presumed) this.activity.emit('seen', presumed.id);
    return new ApiRequest(id, presumed ?? (await this.identify(token)), () => this.door.addressOf(source));
  }

  /** A token that does not hold gives an error, which only the fields that ask for the caller throw. */
  async identify(token: string | null): Promise<Caller | Error | null> {
    if (token === null) return null;
    try {
      const caller = await this.tokens.authenticate(token);
      this.activity.emit('seen', caller.id);
      return caller;
    } catch (error) {
      const explained = explainError(error);
      if (!explained) throw error;
      return explained;
    }
  }
}

@Module({ imports: [AccountsModule], providers: [Gateway], exports: [Gateway] })
export class GatewayModule {}
