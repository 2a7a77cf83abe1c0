import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, ObjectType } from '@nestjs/graphql';
import { Access, BY_POSITION, connectionOf, EventStore, namesNothing, readPage, type Maybe } from 'rollbook/server';
import type { Page, PageArgs } from 'rollbook/server';
import { CharacterModel } from '../../characters/character.model';
import { Characters } from '../../characters/characters';
import { charactersProjection } from '../../characters/characters.projection';
import { selectRuns } from '../../characters/find-runs';
import { RunModel } from '../../characters/history.model';

@ObjectType({ description: 'A run, and whose it is.' })
@Access('admin')
class CharacterRun {
  position!: number;

  @Field(() => CharacterModel, { description: 'Who ran it, as it is now.' })
  character!: CharacterModel;

  @Field(() => RunModel, { description: 'How it went.' })
  run!: RunModel;
}

export const CharacterRunConnection = connectionOf(CharacterRun, 'CharacterRun');

export class FindAllRuns extends Query<Page<CharacterRun>> {
  constructor(
    readonly character: Maybe<string>,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindAllRuns)
export class FindAllRunsHandler implements IQueryHandler<FindAllRuns> {
  constructor(
    private readonly store: EventStore,
    private readonly characters: Characters,
  ) {}

  execute({ character, page }: FindAllRuns): Promise<Page<CharacterRun>> {
    return readPage<number, CharacterRun>(page, BY_POSITION, async (limit, before) => {
      if (namesNothing(character)) return [];
      let query = selectRuns(await this.store.read(charactersProjection)).select(['character', 'position']);
      if (character != null) query = query.where('character', '=', character);
      if (before !== null) query = query.where('position', '<', before);
      const rows = await query.orderBy('position', 'desc').limit(limit).execute();
      return Promise.all(
        rows.map(async (run) => ({ position: run.position, run, character: await this.characters.get(run.character) })),
      );
    });
  }
}
