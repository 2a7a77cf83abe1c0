import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, found, IdArg, type Maybe } from '@rollbook/api';
import { Matches, SeenMatch, Visibility } from '@rollbook/matches';
import { Admin } from '../models';
import { RevealMatch } from './reveal-match';
import { Reveals } from './reveals';
import { Verification, VerifyMatch } from './verify-match';

@Resolver(() => Admin)
export class RevealResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly matches: Matches,
    private readonly reveals: Reveals,
    private readonly visibility: Visibility,
  ) {}

  @Mutation(() => SeenMatch, {
    description:
      'Admins only, and audited. Shows the caller all of a live match up to now, but never its secret or its rolls.',
  })
  @Access('admin')
  async revealMatch(
    @Context() request: ApiRequest,
    @IdArg('matchId') id: string,
    @Args('reason') reason: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    await this.commands.execute(new RevealMatch(request.sender(commandId), id, reason));
    return found(await this.revealedMatch(request, id), 'match');
  }

  @ResolveField(() => SeenMatch, {
    nullable: true,
    description: "A match with nothing hidden, as it stood at the caller's latest revealMatch. Null without one.",
  })
  @Access('admin')
  async revealedMatch(@Context() { player }: ApiRequest, @IdArg('id') id: string) {
    const version = (await this.reveals.load(id))?.state[player.id];
    if (version === undefined) return null;
    return this.visibility.as(found(await this.matches.loadAt(id, version), 'match').state, 'everything');
  }

  @ResolveField(() => Verification, { description: "Decides a match's commands again, also while it is live." })
  @Access('admin')
  verifyMatch(@IdArg('id') id: string) {
    return this.queries.execute(new VerifyMatch(id));
  }
}
