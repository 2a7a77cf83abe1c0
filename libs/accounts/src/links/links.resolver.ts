import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Field, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest } from '@rollbook/api';
import { SignIn } from '../profile';
import { Profiles } from '../profiles';
import { welcome } from '../welcome';
import { ConfirmEmail, RequestEmailConfirmation } from './confirm-email';
import { MailedLinks } from './mailed-links';
import { CompletePasswordReset, RequestPasswordReset } from './reset-password';

const TokenArg = () => Args('token', { description: 'What follows "token=" in the link.' });

@ObjectType({ description: 'The account for which a link was mailed.' })
@Access('anyone')
class MailedLink {
  @Field(() => String, { description: "The account's name." })
  name!: string;

  @Field(() => String, { description: 'Where the link went.' })
  email!: string;
}

@Resolver()
export class LinksResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly links: MailedLinks,
    private readonly profiles: Profiles,
  ) {}

  @Query(() => MailedLink, { nullable: true, description: 'Null if the link does not work. Asking does not use it.' })
  @Access('anyone')
  async mailedLink(@TokenArg() secret: string) {
    return this.profiles.find(await this.links.accountOf(secret));
  }

  @Mutation(() => Boolean, { description: "Mails another link that confirms the caller's address." })
  @Access('player')
  async requestEmailConfirmation(@Context() request: ApiRequest) {
    await this.commands.execute(new RequestEmailConfirmation(request.sender().account));
    return true;
  }

  @Mutation(() => Boolean, { description: 'Confirms the address to which the link went. It signs nobody in.' })
  @Access('anyone')
  async confirmEmail(@Context() request: ApiRequest, @TokenArg() secret: string) {
    await this.commands.execute(new ConfirmEmail(request.id, request.callerIfValid, secret));
    return true;
  }

  @Mutation(() => Boolean, {
    description: 'Mails a link for a new password. Always true, whether or not the address is known.',
  })
  @Access('anyone')
  async requestPasswordReset(@Args('email') email: string) {
    await this.commands.execute(new RequestPasswordReset(email));
    return true;
  }

  @Mutation(() => SignIn, { description: "Sets the password, confirms the address, and ends the account's tokens." })
  @Access('anyone')
  async completePasswordReset(
    @Context() request: ApiRequest,
    @TokenArg() secret: string,
    @Args('password') password: string,
  ) {
    const signedIn = await this.commands.execute(new CompletePasswordReset(request.id, { secret, password }));
    return welcome(request, this.profiles, signedIn);
  }
}
