import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { Access, namesNothing, SafeInt, type Maybe } from '@rollbook/api';
import { range, sum } from 'rollbook/engine';
import { EventStore } from '@rollbook/event-store';
import { GameModel, Games } from '@rollbook/matches';
import { sql } from 'kysely';
import { diceProjection, EVERYONE } from './dice.projection';
import { chanceOfFair } from './fairness';

@ObjectType({ description: 'How one kind of die has fallen in the ended matches of one game.' })
@Access('admin')
export class DiceTally {
  @Field(() => GameModel, { description: 'What was played.' })
  game!: GameModel;

  @Field(() => Int, { description: 'How many faces the die has.' })
  sides!: number;

  @Field(() => [SafeInt], { description: 'How often each face came up, from 1.' })
  counts!: number[];

  @Field(() => SafeInt, { description: 'All rolls together.' })
  rolls!: number;

  @Field(() => Float, { description: 'The mean face. That of a fair die is (sides + 1) / 2.' })
  mean!: number;

  @Field(() => Float, {
    nullable: true,
    description: "The chance that a fair die falls at least this unevenly, by Pearson's test. Null for too few rolls.",
  })
  pValue!: number | null;
}

export class TallyDice extends Query<DiceTally[]> {
  constructor(readonly account: Maybe<string>) {
    super();
  }
}

@QueryHandler(TallyDice)
export class TallyDiceHandler implements IQueryHandler<TallyDice> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ account }: TallyDice): Promise<DiceTally[]> {
    if (namesNothing(account)) return [];
    const { rows } = await sql<{ game: string; sides: number; faces: Record<number, number> }>`
      select game, sides, jsonb_object_agg(face, count) as faces from dice_totals
      where account = ${account ?? EVERYONE} group by 1, 2 order by 1, 2`.execute(
      await this.store.read(diceProjection),
    );
    return rows.map(({ game, sides, faces }) => {
      const counts = range(sides).map((index) => faces[index + 1] ?? 0);
      const rolls = sum(counts);
      const mean = sum(counts.map((count, index) => count * (index + 1))) / rolls;
      return {
        game: new GameModel(game, this.games.find(game)),
        sides,
        counts,
        rolls,
        mean,
        pValue: chanceOfFair(counts),
      };
    });
  }
}
