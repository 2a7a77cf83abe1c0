import { CommandBus } from '@nestjs/cqrs';
import {
  Args,
  ArgsType,
  Context,
  Field,
  ID,
  Mutation,
  ObjectType,
  Parent,
  ResolveField,
  Resolver,
} from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, DateTime, found, IdArg, type Maybe } from '@rollbook/api';
import { Accounts } from '../accounts';
import { newSecret } from '../grants';
import { Profile, SignIn } from '../profile';
import { Profiles } from '../profiles';
import { PasswordArg, proofOf } from '../ownership';
import { welcome } from '../welcome';
import { Identities } from './identities';
import { BeginOidcLink, CompleteOidcLink } from './link-identity';
import { IdentityProvider } from './provider';
import { CompleteOidcSignIn } from './sign-in';
import { UnlinkIdentity } from './unlink-identity';

@ObjectType({ description: "A user of the site's OpenID Connect provider, who can sign in to an account." })
@Access('anyone')
class Identity {
  @Field(() => ID, { description: 'For unlinkIdentity.' })
  id!: string;

  @Field(() => String, { description: "The provider's URL." })
  issuer!: string;

  @Field(() => String, { description: "The provider's id for its user." })
  subject!: string;

  @Field(() => DateTime, { description: 'When it joined the account.' })
  linkedAt!: number;
}

@ObjectType({ description: 'The start of a visit to the identity provider.' })
@Access('anyone')
class OidcVisit {
  @Field(() => String, { description: 'Where to send the browser. It comes back to /play/account/oidc/.' })
  url!: string;

  @Field(() => String, {
    description: 'Keep it in that browser, and give it to the mutation that completes the visit.',
  })
  secret!: string;
}

@ArgsType()
class VisitArgs {
  @Field(() => String, { description: 'From the mutation that began the visit.' })
  secret!: string;

  @Field(() => String, { description: 'The query string with which the browser came back.' })
  response!: string;
}

@Resolver(() => Profile)
export class OidcResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly linked: Identities,
    private readonly profiles: Profiles,
    private readonly provider: IdentityProvider,
  ) {}

  @ResolveField(() => [Identity], { nullable: true, description: 'Null for anyone but the owner and admins.' })
  @Access('owner')
  async identities(@Parent() { id }: Profile) {
    return this.linked.list(found(await this.accounts.load(id), 'account').state);
  }

  @Mutation(() => OidcVisit, { description: 'Begins a sign-in with the identity provider.' })
  @Access('anyone')
  beginOidcSignIn() {
    return this.#visit(newSecret());
  }

  @Mutation(() => SignIn, { description: "Signs in to the identity's account, which is made if there is none." })
  @Access('anyone')
  async completeOidcSignIn(@Context() request: ApiRequest, @Args() visit: VisitArgs) {
    return welcome(request, this.profiles, await this.commands.execute(new CompleteOidcSignIn(request.id, visit)));
  }

  @Mutation(() => OidcVisit, { description: "Begins to link an identity to the caller's account." })
  @Access('player')
  async beginOidcLink(@Context() request: ApiRequest, @PasswordArg() password: Maybe<string>) {
    return this.#visit(await this.commands.execute(new BeginOidcLink(request.sender(), proofOf(request, password))));
  }

  @Mutation(() => Profile, { description: 'Links the identity. A guest is registered by this, and keeps its history.' })
  @Access('player')
  async completeOidcLink(@Context() request: ApiRequest, @Args() visit: VisitArgs) {
    await this.commands.execute(new CompleteOidcLink(request.sender(), request.player.token, visit));
    return this.profiles.get(request.player.id);
  }

  @Mutation(() => Profile, { description: 'Takes an identity off the account, unless it is the only way in.' })
  @Access('player')
  async unlinkIdentity(
    @Context() request: ApiRequest,
    @IdArg('id') id: string,
    @PasswordArg() password: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new UnlinkIdentity(request.sender(commandId), id, proofOf(request, password)));
    return this.profiles.get(request.player.id);
  }

  async #visit(secret: string): Promise<OidcVisit> {
    return { url: await this.provider.urlFor(secret), secret };
  }
}
