import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Field, ID, Int, Mutation, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, DateTime, found, IdArg, OptionalArg, type Maybe } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';
import { Accounts } from './accounts';
import { apiTokensOf, CreateApiToken, MAX_API_TOKEN_DAYS, RevokeApiToken, type ApiToken } from './api-tokens';
import { Profile } from './profile';
import { Texts } from './texts';

@ObjectType('ApiToken', { description: 'A named, long-lived token for a bot or a script. It acts as its account.' })
@Access('anyone')
class ApiTokenModel {
  @Field(() => ID, { description: 'For revokeApiToken. It is not the token.' })
  id!: string;

  @Field(() => String, { description: 'What its owner calls it.' })
  name!: string;

  @Field(() => DateTime, { description: 'When it was made.' })
  createdAt!: number;

  @Field(() => DateTime, { nullable: true, description: 'Null if it holds until it is revoked.' })
  expiresAt!: number | null;
}

@ObjectType({ description: 'An API token that has just been made.' })
@Access('anyone')
class NewApiToken {
  @Field(() => String, { description: 'Send it as "Authorization: Bearer <token>". It is shown only this once.' })
  token!: string;

  @Field(() => ApiTokenModel, { description: 'How the account lists it.' })
  apiToken!: ApiTokenModel;
}

@Resolver(() => Profile)
export class ApiTokensResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly texts: Texts,
    private readonly clock: Clock,
  ) {}

  @ResolveField(() => [ApiTokenModel], {
    nullable: true,
    description: 'Its API tokens that still hold, oldest first. Null for anyone but the owner and admins.',
  })
  @Access('owner')
  async apiTokens(@Parent() { id }: Profile) {
    const { state } = found(await this.accounts.load(id), 'account');
    return Promise.all(apiTokensOf(state, this.clock.now()).map((token) => this.#modelOf(token)));
  }

  // It takes no commandId: only the token's hash is kept, so the first answer could not be given again.
  @Mutation(() => NewApiToken, {
    description: 'Makes an API token. The caller must have logged in; an API token cannot make another.',
  })
  @Access('player')
  async createApiToken(
    @Context() request: ApiRequest,
    @Args('name') name: string,
    @OptionalArg('days', Int, `From 1 to ${MAX_API_TOKEN_DAYS}. Without it, the token never expires.`)
    days: Maybe<number>,
  ) {
    const form = { name, days: days ?? null, callersToken: request.player.token };
    const { token, apiToken } = await this.commands.execute(new CreateApiToken(request.sender(), form));
    return { token, apiToken: await this.#modelOf(apiToken) };
  }

  @Mutation(() => Boolean, { description: "Ends one of the caller's API tokens, and the sockets that use it." })
  @Access('player')
  async revokeApiToken(
    @Context() request: ApiRequest,
    @IdArg('id') id: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new RevokeApiToken(request.sender(commandId), id));
    return true;
  }

  async #modelOf({ id, expiresAt, api }: ApiToken) {
    return { id, expiresAt, createdAt: api.createdAt, name: (await this.texts.read(api.name)) ?? '' };
  }
}
