import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Field, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, OptionalArg, type Maybe } from '@rollbook/api';
import { Mailer } from '@rollbook/outbox';
import { LogIn } from './log-in';
import { LogOut } from './log-out';
import { PlayAsGuest } from './play-as-guest';
import { SignIn } from './profile';
import { Profiles } from './profiles';
import { Register } from './register';
import { SignInSettings } from './sign-in-settings';
import { welcome } from './welcome';

@ObjectType({ description: 'The ways in that this site offers, beside playing as a guest.' })
@Access('anyone')
class SignInOptions {
  @Field(() => Boolean, { description: 'Whether players register and log in with a password. Admins always can.' })
  passwords!: boolean;

  @Field(() => Boolean, { description: 'Whether it mails the links that confirm an address and reset a password.' })
  mail!: boolean;

  @Field(() => String, { nullable: true, description: 'The name of its OpenID Connect provider, if it has one.' })
  provider!: string | null;
}

@Resolver()
export class SignInResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly settings: SignInSettings,
    private readonly mailer: Mailer,
    private readonly profiles: Profiles,
  ) {}

  @Query(() => SignInOptions, { description: 'What a page for signing in should offer.' })
  @Access('anyone')
  signInOptions(): SignInOptions {
    const { passwords, oidc } = this.settings;
    return { passwords, mail: this.mailer.enabled, provider: oidc?.name ?? null };
  }

  @Mutation(() => SignIn, {
    description: 'Makes a guest: an account with no email or password. Keep its token, which is the only way back.',
  })
  @Access('anyone')
  async playAsGuest(@Context() request: ApiRequest, @OptionalArg('name', String) name: Maybe<string>) {
    return welcome(request, this.profiles, await this.commands.execute(new PlayAsGuest(request.id, name ?? null)));
  }

  @Mutation(() => SignIn, {
    description:
      'Makes an account. A guest keeps the one that it has. A missing name is generated, never taken from the email.',
  })
  @Access('anyone')
  async register(
    @Context() request: ApiRequest,
    @Args('email') email: string,
    @Args('password') password: string,
    @OptionalArg('name', String) name: Maybe<string>,
  ) {
    const command = new Register(request.id, request.callerIfValid, { email, password, name: name ?? null });
    return welcome(request, this.profiles, await this.commands.execute(command));
  }

  @Mutation(() => SignIn, { description: 'Gives a new token.' })
  @Access('anyone')
  async logIn(@Context() request: ApiRequest, @Args('email') email: string, @Args('password') password: string) {
    return welcome(request, this.profiles, await this.commands.execute(new LogIn(request.id, email, password)));
  }

  @Mutation(() => Boolean, { description: 'Ends the token that this request carries.' })
  @Access('player')
  async logOut(@Context() request: ApiRequest) {
    await this.commands.execute(new LogOut(request.sender(), request.player.token));
    return true;
  }
}
