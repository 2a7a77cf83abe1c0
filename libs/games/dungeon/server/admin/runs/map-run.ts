import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { sql } from 'kysely';
import { Access, EventStore, Matches } from 'rollbook/server';
import { dungeon } from '../../../rules';
import { storedTypes } from '../../characters/life';
import { Lives } from '../../characters/lives';

@ObjectType({ description: 'A room of a run.' })
@Access('admin')
class RunMapRoom {
  @Field(() => Int, { description: '0 is the start, and 31 the final room.' })
  number!: number;

  @Field(() => String, { description: 'Its proper name.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether the character has entered it.' })
  visited!: boolean;

  @Field(() => Int, { nullable: true, description: 'How many enemies are left in it; null if it is unvisited.' })
  enemies!: number | null;

  @Field(() => Int, { nullable: true, description: 'How many visible items lie in it; null if it is unvisited.' })
  items!: number | null;
}

@ObjectType({ description: 'A two-way passage between rooms.' })
@Access('admin')
class RunMapPassage {
  @Field(() => Int, { description: 'The room with the lower number.' })
  low!: number;

  @Field(() => Int, { description: 'The room with the higher number.' })
  high!: number;

  @Field(() => Boolean, { description: 'Whether no search has found it.' })
  hidden!: boolean;
}

@ObjectType({ description: 'The graph of a run as it stands, or as it stood at its end.' })
@Access('admin')
export class RunMap {
  @Field(() => Boolean, { description: 'True once the life has ended. Until then it holds what a spectator sees.' })
  whole!: boolean;

  @Field(() => Int, { description: 'The room that the character is in, or was in last.' })
  at!: number;

  @Field(() => Int, { description: "The version of the character's match that this shows." })
  version!: number;

  @Field(() => [RunMapRoom], { description: 'All 32 rooms, or the explored ones.' })
  rooms!: RunMapRoom[];

  @Field(() => [RunMapPassage], { description: 'All passages, or the visible ones of explored rooms.' })
  passages!: RunMapPassage[];
}

export class MapRun extends Query<RunMap | null> {
  constructor(
    readonly character: string,
    readonly run: number,
  ) {
    super();
  }
}

@QueryHandler(MapRun)
export class MapRunHandler implements IQueryHandler<MapRun> {
  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
    private readonly lives: Lives,
  ) {}

  async execute({ character, run: number }: MapRun): Promise<RunMap | null> {
    const life = await this.lives.find(character);
    if (!life) return null;
    const then = life.state.run?.number === number ? life : await this.#justBeforeEnd(character, number);
    const whole = life.status !== 'ACTIVE';
    const run = then && dungeon.view(then.state, whole ? 'everything' : 'spectator').run;
    return run && { whole, at: run.room.number, version: then.version, rooms: run.rooms, passages: run.passages };
  }

  async #justBeforeEnd(character: string, run: number) {
    const [ended] = await this.store.log.select(sql`
      stream = ${this.matches.nameOf(character)} and type = any(${storedTypes('RunEnded')})
      and data ->> 'run' = ${String(run)} order by version desc limit 1`);
    return ended
      ? await this.lives.characterIn((await this.matches.loadAt(character, ended.version - 1))?.state)
      : null;
  }
}
