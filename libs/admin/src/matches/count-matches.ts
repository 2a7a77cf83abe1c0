import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { GameModel, Games, matchesProjection } from '@rollbook/matches';
import { sql } from 'kysely';

@ObjectType({ description: 'How many matches a game has had.' })
@Access('admin')
export class MatchCount {
  @Field(() => GameModel, { description: 'What is played.' })
  game!: GameModel;

  @Field(() => Int, { description: 'Those being played.' })
  active!: number;

  @Field(() => Int, { description: 'Those with an outcome.' })
  finished!: number;

  @Field(() => Int, { description: 'Those that ended with none.' })
  aborted!: number;
}

export class CountMatches extends Query<MatchCount[]> {}

@QueryHandler(CountMatches)
export class CountMatchesHandler implements IQueryHandler<CountMatches> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute(): Promise<MatchCount[]> {
    const { rows } = await sql<Omit<MatchCount, 'game'> & { game: string }>`
      select game,
        count(*) filter (where status = 'ACTIVE') as active,
        count(*) filter (where status = 'FINISHED') as finished,
        count(*) filter (where status = 'ABORTED') as aborted
      from matches group by game`.execute(await this.store.read(matchesProjection));
    const ids = new Set([...this.games.all.map(({ id }) => id), ...rows.map(({ game }) => game)]);
    return [...ids].map((id) => ({
      ...(rows.find(({ game }) => game === id) ?? { active: 0, finished: 0, aborted: 0 }),
      game: new GameModel(id, this.games.find(id)),
    }));
  }
}
