import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, PageArgs, SameForEveryone } from '@rollbook/api';
import { FindResults } from './find-results';
import { PlacingModel, ResultConnection, ResultModel } from './placing.model';
import { TournamentModel } from './tournament.model';

@Resolver(() => PlacingModel)
export class PlacingResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly profiles: Profiles,
  ) {}

  @ResolveField(() => Profile, { description: 'Whose line it is.' })
  @Access('anyone')
  @SameForEveryone()
  account(@Parent() { player }: PlacingModel) {
    return this.profiles.known(player.account);
  }

  /** Whoever has a placing may see all of the players. */
  @ResolveField(() => TournamentModel, { description: 'As it stood with this placing.' })
  @Access('anyone')
  @SameForEveryone()
  tournament(@Parent() { folded }: PlacingModel) {
    return new TournamentModel(folded, false);
  }

  @ResolveField(() => ResultConnection, { description: 'Newest first.' })
  @Access('anyone')
  @SameForEveryone()
  results(@Parent() { folded, player }: PlacingModel, @Args() page: PageArgs) {
    return this.queries.execute(new FindResults(folded.id, player.account, page));
  }
}

@Resolver(() => ResultModel)
export class ResultResolver {
  constructor(private readonly profiles: Profiles) {}

  @ResolveField(() => [Profile], { description: 'The others at the table.' })
  @Access('anyone')
  @SameForEveryone()
  others(@Parent() { accounts }: ResultModel) {
    return accounts.map((account) => this.profiles.known(account));
  }
}
