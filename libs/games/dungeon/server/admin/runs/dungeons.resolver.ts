import { QueryBus } from '@nestjs/cqrs';
import { Args, ID, Int, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, Admin, IdArg, OptionalArg, PageArgs, type Maybe } from 'rollbook/server';
import { CountDeaths, DeathCount } from './count-deaths';
import { CharacterRunConnection, FindAllRuns } from './find-all-runs';
import { MapRun, RunMap } from './map-run';

@Resolver(() => Admin)
export class DungeonsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => CharacterRunConnection, { description: 'Runs of Dungeon, newest first.' })
  @Access('admin')
  runs(@OptionalArg('character', ID) character: Maybe<string>, @Args() page: PageArgs) {
    return this.queries.execute(new FindAllRuns(character, page));
  }

  @ResolveField(() => RunMap, { nullable: true, description: "The graph of one of a character's runs." })
  @Access('admin')
  runMap(@IdArg('character') character: string, @Args('run', { type: () => Int }) run: number) {
    return this.queries.execute(new MapRun(character, run));
  }

  @ResolveField(() => [DeathCount], { description: 'All deaths in Dungeon, by cause, enemy and room.' })
  @Access('admin')
  deaths() {
    return this.queries.execute(new CountDeaths());
  }
}
