import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, ProfileConnection, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, DateTime, IdArg, Json, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { Admin, ReasonArgs, ReasonedArgs, RoutineArgs } from '../models';
import { ActOnAccount, type AccountAction } from './act-on-account';
import { ExportAccount } from './export-account';
import { ResetPassword } from './reset-password';
import { SearchAccounts } from './search-accounts';
import { StrikeResults } from './strike-results';

@Resolver(() => Admin)
export class PlayersResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly profiles: Profiles,
  ) {}

  @ResolveField(() => ProfileConnection, { description: 'Accounts in the order of their names.' })
  @Access('admin')
  players(
    @OptionalArg('search', String, 'A part of a name, or a whole email or id.') search: Maybe<string>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new SearchAccounts(search, page));
  }

  @Mutation(() => Profile, { description: 'Admins only. Refuses the account everything, on every node, at once.' })
  @Access('admin')
  banAccount(
    @Context() request: ApiRequest,
    @IdArg('accountId') id: string,
    @OptionalArg('until', DateTime, 'For good by default.') until: Maybe<Date>,
    @Args() args: ReasonedArgs,
  ) {
    return this.#act(request, id, { type: 'BanAccount', until: until?.getTime() ?? null }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. Its tokens hold again.' })
  @Access('admin')
  liftBan(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'LiftBan' }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. The account may play, but not chat.' })
  @Access('admin')
  muteAccount(
    @Context() request: ApiRequest,
    @IdArg('accountId') id: string,
    @Args('until', { type: () => DateTime, description: 'When the mute ends.' }) until: Date,
    @Args() args: ReasonedArgs,
  ) {
    return this.#act(request, id, { type: 'MuteAccount', until: until.getTime() }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. The account may chat again.' })
  @Access('admin')
  liftMute(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'LiftMute' }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. Logs the account out everywhere.' })
  @Access('admin')
  endTokens(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'EndTokens' }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. Makes the account an admin.' })
  @Access('admin')
  grantAdmin(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'GrantAdmin' }, args);
  }

  @Mutation(() => Profile, { description: 'Admins only. Makes an admin a player, unless it is the last.' })
  @Access('admin')
  revokeAdmin(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'RevokeAdmin' }, args);
  }

  @Mutation(() => Profile, {
    description: 'Admins only. Deletes all that the player typed, its password and its tokens. Its matches stay.',
  })
  @Access('admin')
  eraseAccount(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: ReasonedArgs) {
    return this.#act(request, id, { type: 'EraseAccount' }, args);
  }

  @Mutation(() => Profile, {
    description:
      "Admins only. Deletes the account's ratings and high scores for good, and gives its rivals back what they lost in its matches.",
  })
  @Access('admin')
  async strikeResults(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() args: ReasonedArgs) {
    await this.commands.execute(new StrikeResults(request.sender(args.commandId), id, args.reason));
    return this.profiles.get(id);
  }

  @Mutation(() => String, { description: 'Admins only. Ends all tokens, and answers, once, with a new password.' })
  @Access('admin')
  resetPassword(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() { reason }: ReasonArgs) {
    return this.commands.execute(new ResetPassword(request.sender(), id, reason));
  }

  @Mutation(() => Json, { description: "Admins only. A player's data, with times in milliseconds since 1970." })
  @Access('admin')
  exportAccount(@Context() request: ApiRequest, @IdArg('accountId') id: string, @Args() { reason }: ReasonArgs) {
    return this.commands.execute(new ExportAccount(request.sender(), id, reason));
  }

  async #act(request: ApiRequest, id: string, action: AccountAction, { reason, commandId }: RoutineArgs) {
    await this.commands.execute(new ActOnAccount(request.sender(commandId), id, action, reason));
    return this.profiles.get(id);
  }
}
