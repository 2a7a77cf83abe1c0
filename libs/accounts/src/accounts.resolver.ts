import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { ChangeEmail } from './change-email';
import { ChangeName } from './change-name';
import { ChangePassword } from './change-password';
import { FindPlayers } from './find-players';
import { LogIn } from './log-in';
import { LogOut } from './log-out';
import { Profile, ProfileConnection, SignIn } from './profile';
import { Profiles } from './profiles';
import { Register, type SignedIn } from './register';

@Resolver()
export class AccountsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly profiles: Profiles,
  ) {}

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

  @Query(() => ProfileConnection, { description: 'Accounts in the order of their names.' })
  @Access('anyone')
  players(@OptionalArg('search', String, 'A part of the name.') search: Maybe<string>, @Args() page: PageArgs) {
    return this.queries.execute(new FindPlayers(search, page));
  }

  @Mutation(() => SignIn, { description: 'Makes an account. A missing name is generated, never taken from the email.' })
  @Access('anyone')
  async register(
    @Context() request: ApiRequest,
    @Args('email') email: string,
    @Args('password') password: string,
    @OptionalArg('name', String) name: Maybe<string>,
  ) {
    const form = { email, password, name: name ?? null };
    return this.#welcome(request, await this.commands.execute(new Register(request.id, form)));
  }

  @Mutation(() => SignIn, { description: 'Gives a new token.' })
  @Access('anyone')
  async logIn(@Context() request: ApiRequest, @Args('email') email: string, @Args('password') password: string) {
    return this.#welcome(request, await this.commands.execute(new LogIn(request.id, email, password)));
  }

  @Mutation(() => Boolean, { description: 'Ends the token that this request carries.' })
  @Access('player')
  async logOut(@Context() request: ApiRequest) {
    await this.commands.execute(new LogOut(request.sender(), request.player.token));
    return true;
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

  @Mutation(() => Profile, { description: 'Changes the email with which the caller logs in, and frees the old one.' })
  @Access('player')
  async changeEmail(
    @Context() request: ApiRequest,
    @Args('email') email: string,
    @Args('currentPassword') password: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new ChangeEmail(request.sender(commandId), { email, password }));
    return this.profiles.get(request.player.id);
  }

  @Mutation(() => Boolean, { description: "Changes the caller's password, and ends all its other tokens." })
  @Access('player')
  async changePassword(
    @Context() request: ApiRequest,
    @Args('currentPassword') current: string,
    @Args('newPassword') next: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const form = { current, next, keptToken: request.player.token };
    await this.commands.execute(new ChangePassword(request.sender(commandId), form));
    return true;
  }

  /** The account is read only if it is asked for, so that logging in needs no read model. */
  #welcome(request: ApiRequest, { token, caller }: SignedIn) {
    request.signIn(caller);
    const { profiles } = this;
    return {
      token,
      get account() {
        return profiles.get(caller.id);
      },
    };
  }
}
