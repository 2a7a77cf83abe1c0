import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest } from '@rollbook/api';
import { Mailer } from '@rollbook/outbox';
import { MailChoices } from './mail-choices';

@Resolver(() => Profile)
export class MailChoiceResolver {
  constructor(
    private readonly choices: MailChoices,
    private readonly mailer: Mailer,
    private readonly profiles: Profiles,
  ) {}

  @ResolveField(() => Boolean, {
    nullable: true,
    description: 'For the owner and admins: whether it wants what goes unseen by mail. Null if the site sends no mail.',
  })
  @Access('owner')
  mailsUnseen(@Parent() { id }: Profile) {
    return this.mailer.enabled ? this.choices.wants(id) : null;
  }

  @Mutation(() => Profile, {
    description: 'Whether the caller wants what goes unseen by mail, to its confirmed address.',
  })
  @Access('player')
  async setMailsUnseen(@Context() { player }: ApiRequest, @Args('wanted') wanted: boolean) {
    await this.choices.set(player.id, wanted);
    return this.profiles.get(player.id);
  }
}
