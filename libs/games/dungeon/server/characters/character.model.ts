import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, SafeInt, type Pace } from 'rollbook/server';
import { CharacterStatusEnum } from './enums';
import { DeathModel, deathModel } from './history.model';
import { ownerOf, type Life } from './life';
import type { CharacterRow } from './tables';

/** What a list knows of a character without folding its life. */
export type CharacterSummary = Pick<
  CharacterRow,
  'id' | 'account' | 'profile' | 'status' | 'coins' | 'xp' | 'runs_finished' | 'ended_at' | 'death'
>;

@ObjectType('Character', { description: 'A character of Dungeon. It outlives its runs, trades, and dies for good.' })
@Access('anyone')
export class CharacterModel {
  #life: Promise<Life> | undefined;

  /** A character from a list is folded only if a field needs it. */
  constructor(
    readonly summary: CharacterSummary,
    private readonly fold: (pace: Pace) => Promise<Life>,
  ) {}

  static of(life: Life): CharacterModel {
    const { character, status, death } = life.state;
    if (!character) throw new Error('The character is not made.');
    const { profile, coins, xp, runsFinished } = character;
    const fate = { status, death, ended_at: status === 'ALIVE' ? null : life.updatedAt };
    const summary = { id: life.terms.id, account: ownerOf(life), profile, coins, xp, runs_finished: runsFinished };
    return new CharacterModel({ ...summary, ...fate }, () => Promise.resolve(life));
  }

  life(pace: Pace): Promise<Life> {
    return (this.#life ??= this.fold(pace));
  }

  @Field(() => ID, { description: 'Also the id of its match.' })
  get id() {
    return this.summary.id;
  }

  @Field(() => CharacterStatusEnum, { description: 'Whether it lives, or how its life ended.' })
  get status() {
    return this.summary.status;
  }

  @Field(() => Boolean, { description: 'False once it has died, retired or been expelled.' })
  get alive() {
    return this.summary.status === 'ALIVE';
  }

  @Field(() => SafeInt, { description: 'The coins that it holds.' })
  get coins() {
    return this.summary.coins;
  }

  @Field(() => SafeInt, { description: 'The XP of its finished runs.' })
  get xp() {
    return this.summary.xp;
  }

  @Field(() => Int, { description: 'How many runs it has survived.' })
  get runsFinished() {
    return this.summary.runs_finished;
  }

  @Field(() => DateTime, { nullable: true, description: 'When its life ended.' })
  get endedAt() {
    return this.summary.ended_at;
  }

  @Field(() => DeathModel, { nullable: true, description: 'Null unless it is dead.' })
  get death() {
    return this.summary.death && deathModel(this.summary.death);
  }
}

export const CharacterConnection = connectionOf(CharacterModel, 'Character');
