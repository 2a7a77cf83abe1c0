import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, Json } from '@rollbook/api';
import { describeEvent } from 'rollbook/engine';
import type { Entry, Game, MatchEvent, SeatNames, Viewer } from 'rollbook/engine';
import { runSoon } from '@rollbook/guard';
import { seenCause, SeenCause } from './replay/seen-cause';

@ObjectType('MatchEvent', { description: 'One event of a match, without what the caller may not see.' })
@Access('anyone')
export class SeenEvent {
  readonly #entry: Entry;

  constructor(
    readonly game: Game,
    entry: Entry,
    /** The entry's event, redacted. */
    readonly seen: MatchEvent,
    private readonly viewer: Viewer,
    private readonly open: boolean,
    private readonly names: () => Promise<SeatNames>,
  ) {
    this.#entry = entry;
  }

  @Field(() => Int, { description: 'Its place in the match, from 1.' })
  get version() {
    return this.#entry.version;
  }

  @Field(() => String, { description: 'Such as BattleFought.' })
  get type() {
    return this.#own.type;
  }

  @Field(() => DateTime, { description: 'When it happened.' })
  get at() {
    return this.#entry.at;
  }

  @Field(() => Json, { description: 'Its fields, with its type.' })
  get data() {
    return this.#own;
  }

  @Field(() => String, { description: 'The event in a sentence.' })
  get text() {
    return this.names().then((nameOf) => runSoon(this.game, () => describeEvent(this.game, this.seen, nameOf)));
  }

  @Field(() => SeenCause, { nullable: true, description: 'On the first event of each command.' })
  get cause() {
    return this.#entry.cause && seenCause(this.#entry.cause, this.viewer, this.open);
  }

  get #own() {
    return this.seen.type === 'Played' ? this.seen.event : this.seen;
  }
}
