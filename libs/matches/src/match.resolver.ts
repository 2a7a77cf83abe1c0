import { Args, Context, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, badInput, found, OptionalArg, within, SameForEveryone, type Maybe } from '@rollbook/api';
import { NOBODY, renderMatch } from 'rollbook/engine';
import { runSoon } from '@rollbook/guard';
import { matchAt, pagesOf } from './history';
import { Matches } from './matches';
import { Records } from './records';
import { Secrets } from './secrets';
import { SeenEvent } from './seen-event';
import { SeenMatch } from './seen-match';
import { Visibility } from './visibility';

const DEFAULT_EVENTS = 2000;
const MAX_EVENTS = 10_000;
/** A longer record is only streamed: it would not fit an operation's budget. */
const MAX_RECORD_EVENTS = 15_000;

/** The fields of a match that need the store. Whoever has reached the match has passed `Visibility`. */
@Resolver(() => SeenMatch)
export class MatchResolver {
  constructor(
    private readonly matches: Matches,
    private readonly visibility: Visibility,
    private readonly secrets: Secrets,
    private readonly records: Records,
  ) {}

  @ResolveField(() => String, { description: 'The view as a text picture.' })
  @Access('anyone')
  @SameForEveryone()
  text(@Parent() seen: SeenMatch) {
    return seen.readOr('', async (match, game) => {
      const nameOf = await this.visibility.namesIn(match);
      return runSoon(game, () => renderMatch(game, match, game.view(match.state, seen.viewer), nameOf));
    });
  }

  @ResolveField(() => [SeenEvent], {
    description: 'Versions are contiguous: an event is never left out, only its secrets are.',
  })
  @Access('anyone')
  events(
    @Context() { pace }: ApiRequest,
    @Parent() seen: SeenMatch,
    @OptionalArg('after', Int, 'A version; 0 by default.') after: Maybe<number>,
    @OptionalArg('first', Int, `${DEFAULT_EVENTS} by default, and at most ${MAX_EVENTS}.`) first: Maybe<number>,
  ) {
    const count = within(first ?? DEFAULT_EVENTS, 'first', 0, MAX_EVENTS);
    if ((after ?? 0) < 0) throw badInput('after cannot be negative.');
    return seen.readOr([], async (match) => {
      const events: SeenEvent[] = [];
      for await (const page of pagesOf(this.matches, match, pace, after ?? 0, count))
        events.push(...this.visibility.events(match, page, seen.viewer));
      return events;
    });
  }

  @ResolveField(() => SeenMatch, { description: 'The match as it was just after that version.' })
  @Access('anyone')
  async at(
    @Context() { pace }: ApiRequest,
    @Parent() seen: SeenMatch,
    @Args('version', { type: () => Int }) version: number,
  ) {
    within(version, 'version', 1, await seen.version);
    const [then, [next]] = await Promise.all([
      matchAt(this.matches, seen.id, pace, version),
      seen.read((match) => this.matches.entries(match, version, 1)),
    ]);
    const { state } = found(then, 'version');
    // Between two events of one command nobody could act, and the rules need not have an action to offer.
    return this.visibility.as(next?.cause === null ? { ...state, waiting: NOBODY } : state, seen.viewer);
  }

  @ResolveField(() => String, { nullable: true, description: 'In hex, once the match has ended.' })
  @Access('anyone')
  secret(@Parent() { summary }: SeenMatch) {
    return this.visibility.isOpen(summary) ? this.secrets.read(summary.terms.commitment) : null;
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      'Once the match has ended: the JSON Lines file that `rollbook verify` reads. GET /matches/ID/record streams it.',
  })
  @Access('anyone')
  record(@Context() { pace }: ApiRequest, @Parent() seen: SeenMatch) {
    if (!this.visibility.isOpen(seen.summary)) return null;
    return seen.read(async (match) => {
      if (match.version > MAX_RECORD_EVENTS) throw badInput(`This record is long: use GET /matches/${seen.id}/record.`);
      let record = '';
      for await (const lines of this.records.write(match, pace)) record += lines;
      return record;
    });
  }
}
