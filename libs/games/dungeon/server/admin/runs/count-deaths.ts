import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { sql } from 'kysely';
import { Access, EventStore } from 'rollbook/server';
import { charactersProjection } from '../../characters/characters.projection';
import { DeathCauseEnum, EnemyTypeEnum } from '../../characters/enums';

@ObjectType({ description: 'How many characters died of one thing in one room.' })
@Access('admin')
export class DeathCount {
  @Field(() => DeathCauseEnum, { description: 'What took their last hit point.' })
  cause!: string;

  @Field(() => EnemyTypeEnum, { nullable: true, description: 'The enemy that struck the blow.' })
  enemy!: string | null;

  @Field(() => Int, { nullable: true, description: 'The number of the room; null between runs.' })
  room!: number | null;

  @Field(() => Int, { description: 'How many died so.' })
  deaths!: number;
}

export class CountDeaths extends Query<DeathCount[]> {}

@QueryHandler(CountDeaths)
export class CountDeathsHandler implements IQueryHandler<CountDeaths> {
  constructor(private readonly store: EventStore) {}

  async execute(): Promise<DeathCount[]> {
    const { rows } = await sql<DeathCount>`
      select death_cause as cause, death_enemy as enemy, death_room as room, count(*) as deaths
      from characters where status = 'DEAD'
      group by 1, 2, 3 order by 1, 2, 3`.execute(await this.store.read(charactersProjection));
    return rows;
  }
}
