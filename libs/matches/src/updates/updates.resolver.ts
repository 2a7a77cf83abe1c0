import { Context, Int, Resolver, Subscription } from '@nestjs/graphql';
import { Access, ApiRequest, EACH_VALUE, feed, found, IdArg, OptionalArg, within, type Maybe } from '@rollbook/api';
import { matchAt } from '../history';
import { Matches } from '../matches';
import { Visibility } from '../visibility';
import { MatchChange, MatchUpdate } from './models';
import { Updates, type MakeChange } from './updates';

@Resolver()
export class UpdatesResolver {
  constructor(
    private readonly matches: Matches,
    private readonly visibility: Visibility,
    private readonly updates: Updates,
  ) {}

  @Subscription(() => MatchUpdate, {
    ...EACH_VALUE,
    description: 'Every event after version `after` (default: the current one), once and in order.',
  })
  @Access('anyone')
  async matchUpdated(
    @Context() request: ApiRequest,
    @IdArg('id') id: string,
    @OptionalArg('after', Int) after: Maybe<number>,
  ) {
    const { from, viewer } = await this.#open(request, id, after);
    return feed((signal) => this.updates.updates(id, from, viewer, signal));
  }

  @Subscription(() => MatchChange, {
    resolve: (make: MakeChange) => make(),
    description:
      'Like `matchUpdated`, with only what changes, which costs far less. With no event to catch up on, it first sends the match as it is.',
  })
  @Access('anyone')
  async matchChanged(
    @Context() request: ApiRequest,
    @IdArg('id') id: string,
    @OptionalArg('after', Int, 'A version; the current one by default.') after: Maybe<number>,
    @OptionalArg('legalActions', Boolean, 'Whether the match is to have its `legalActions`.')
    legalActions: Maybe<boolean>,
    @OptionalArg('text', Boolean, 'Whether the match is to have its `text`.') text: Maybe<boolean>,
  ) {
    const { now, from, viewer } = await this.#open(request, id, after);
    const wanted = { legalActions: legalActions ?? false, text: text ?? false };
    return feed((signal) => this.updates.changes(now, from, viewer, wanted, signal));
  }

  async #open({ caller, pace }: ApiRequest, id: string, after: Maybe<number>) {
    const now = found(await this.matches.load(id), 'match');
    const { viewer } = this.visibility.of(now.state, caller);
    const cursor = within(after ?? now.version, 'after', 0, now.version);
    return { now, viewer, from: cursor === now.version ? now : await matchAt(this.matches, id, pace, cursor) };
  }
}
