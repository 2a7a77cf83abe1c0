import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, found, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { typedText } from '@rollbook/api';
import { Accounts } from './accounts';
import { ChangeEmail } from './change-email';
import { ChangeName } from './change-name';
import { ChangePassword } from './change-password';
import { Claims } from './claims';
import { FindPlayers } from './find-players';
import { MAX_NAME_LENGTH } from './names';
import { EraseMe } from './own-data/erase-me';
import { PasswordArg, proofOf } from './ownership';
import { Profile, ProfileConnection } from './profile';
import { Profiles } from './profiles';

@Resolver(() => Profile)
export class AccountsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly profiles: Profiles,
  ) {}

  @ResolveField(() => Boolean, { nullable: true, description: 'Null for anyone but the owner and admins.' })
  @Access('owner')
  async hasPassword(@Parent() { id }: Profile) {
    return found(await this.accounts.load(id), 'account').state.password !== null;
  }

  @Query(() => Profile, { nullable: true, description: 'The caller, or null without a token.' })
  @Access('anyone')
  me(@Context() { caller }: ApiRequest) {
    return this.profiles.find(caller?.id ?? null);
  }

  @Query(() => Profile, { nullable: true, description: 'One account.' })
  @Access('anyone')
  player(@IdArg('id') id: string) {
    return this.profiles.find(id);
  }

  @Query(() => Profile, { nullable: true, description: 'The account with this very name, in any case.' })
  @Access('anyone')
  async playerNamed(@Args('name') name: string) {
    return this.profiles.find(
      await this.claims.holderOf('name', typedText(name, { what: 'A name', max: MAX_NAME_LENGTH })),
    );
  }

  @Query(() => ProfileConnection, { description: 'Accounts in the order of their names.' })
  @Access('anyone')
  players(@OptionalArg('search', String, 'A part of the name.') search: Maybe<string>, @Args() page: PageArgs) {
    return this.queries.execute(new FindPlayers(search, page));
  }

  @Mutation(() => Profile, { description: "Changes the caller's display name, and frees the old one." })
  @Access('player')
  async changeName(
    @Context() request: ApiRequest,
    @Args('name') name: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new ChangeName(request.sender(commandId), name));
    return this.profiles.get(request.player.id);
  }

  @Mutation(() => Profile, {
    description:
      'Changes the email with which the caller logs in, and frees the old one. The new one is not confirmed yet.',
  })
  @Access('player')
  async changeEmail(
    @Context() request: ApiRequest,
    @Args('email') email: string,
    @PasswordArg('currentPassword') password: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new ChangeEmail(request.sender(commandId), email, proofOf(request, password)));
    return this.profiles.get(request.player.id);
  }

  @Mutation(() => Boolean, { description: "Changes the caller's password, and ends all its other tokens." })
  @Access('player')
  async changePassword(
    @Context() request: ApiRequest,
    @PasswordArg('currentPassword') current: Maybe<string>,
    @Args('newPassword') next: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new ChangePassword(request.sender(commandId), next, proofOf(request, current)));
    return true;
  }

  @Mutation(() => Boolean, {
    description: 'Deletes all that the caller typed, and every way into its account. Its matches stay, with no name.',
  })
  @Access('player')
  async eraseMe(@Context() request: ApiRequest, @PasswordArg() password: Maybe<string>) {
    await this.commands.execute(new EraseMe(request.sender(), proofOf(request, password)));
    return true;
  }
}
