import { Field, Int, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Accounts, banInForce, Profile, Texts } from '@rollbook/accounts';
import { Access, DateTime, found } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';

@ObjectType({ description: 'What shuts an account out.' })
@Access('admin')
class Ban {
  @Field(() => String, { nullable: true, description: 'As the player is told it. Null once its author is erased.' })
  reason!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Null for a ban for good.' })
  until!: number | null;
}

@ObjectType({ description: 'Whether an account can be used.' })
@Access('admin')
class Standing {
  @Field(() => Ban, { nullable: true, description: 'While one is in force.' })
  ban!: Ban | null;

  @Field(() => Boolean, { description: 'Whether it has been erased.' })
  erased!: boolean;

  @Field(() => Int, { description: 'How many of its tokens hold.' })
  tokens!: number;
}

@Resolver(() => Profile)
export class StandingResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly texts: Texts,
    private readonly clock: Clock,
  ) {}

  @ResolveField(() => Standing, { description: 'Admins only.' })
  @Access('admin')
  async standing(@Parent() { id }: Profile): Promise<Standing> {
    const { state } = found(await this.accounts.load(id), 'account');
    const now = this.clock.now();
    const ban = banInForce(state, now);
    return {
      ban: ban && { until: ban.until, reason: await this.texts.read(ban.reason) },
      erased: state.erasure !== undefined,
      tokens: state.tokens.filter(({ expiresAt }) => (expiresAt ?? Infinity) > now).length,
    };
  }
}
