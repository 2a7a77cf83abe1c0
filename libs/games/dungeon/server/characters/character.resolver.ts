import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, DateTime, IdArg, OptionalArg, PageArgs, Profile, Profiles } from 'rollbook/server';
import { SeenMatch, Visibility, Texts, type Maybe } from 'rollbook/server';
import { dungeon } from '../../rules';
import { CharacterConnection, CharacterModel } from './character.model';
import { Characters } from './characters';
import { FindCharacters } from './find-characters';
import { FindRuns } from './find-runs';
import { RunConnection } from './history.model';
import { itemModel, ItemModel } from './item.model';
import { Lives } from './lives';
import { namingIn } from './naming';
import { SheetModel, sheetOf } from './sheet.model';

@Resolver(() => CharacterModel)
export class CharacterResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lives: Lives,
    private readonly characters: Characters,
    private readonly profiles: Profiles,
    private readonly texts: Texts,
    private readonly visibility: Visibility,
  ) {}

  @Query(() => CharacterModel, { nullable: true, description: 'One character, living or not.' })
  @Access('anyone')
  async character(@IdArg('id') id: string) {
    const life = await this.lives.find(id);
    return life && CharacterModel.of(life);
  }

  @Query(() => CharacterConnection, { description: 'The characters that have XP, most first. The older wins a tie.' })
  @Access('anyone')
  hallOfFame(
    @OptionalArg('account', ID, "Only this account's characters.") account: Maybe<string>,
    @OptionalArg('alive', Boolean, 'Only the living, or with false only the others.') alive: Maybe<boolean>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindCharacters('HALL_OF_FAME', { account, alive }, page));
  }

  @Query(() => CharacterConnection, { description: 'The dead, latest first. Each has its `death`.' })
  @Access('anyone')
  graveyard(
    @OptionalArg('account', ID, "Only this account's characters.") account: Maybe<string>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindCharacters('GRAVEYARD', { account }, page));
  }

  @ResolveField(() => String, { description: 'As its player typed it. It need not be unique.' })
  @Access('anyone')
  async name(@Parent() { summary }: CharacterModel) {
    return namingIn(await this.texts.read(summary.profile)).name;
  }

  @ResolveField(() => String, { nullable: true, description: 'What its player wrote about it.' })
  @Access('anyone')
  async description(@Parent() { summary }: CharacterModel) {
    return namingIn(await this.texts.read(summary.profile)).description;
  }

  @ResolveField(() => Profile, { description: 'Who plays it.' })
  @Access('anyone')
  owner(@Parent() { summary }: CharacterModel) {
    return this.profiles.get(summary.account);
  }

  @ResolveField(() => DateTime, { description: 'When it was made.' })
  @Access('anyone')
  async createdAt(@Parent() { id }: CharacterModel) {
    return (await this.characters.row(id)).created_at;
  }

  @ResolveField(() => SeenMatch, { description: 'Its whole life, in which its player acts.' })
  @Access('anyone')
  async match(@Context() { caller, pace }: ApiRequest, @Parent() character: CharacterModel) {
    return this.visibility.of(await character.life(pace), caller);
  }

  @ResolveField(() => [ItemModel], { description: 'The items that it carries, equipped ones included.' })
  @Access('anyone')
  async backpack(@Context() { pace }: ApiRequest, @Parent() character: CharacterModel) {
    return (await character.life(pace)).state.character?.backpack.map(itemModel);
  }

  @ResolveField(() => SheetModel, { description: 'Its derived values, and where each bonus comes from.' })
  @Access('anyone')
  async sheet(@Context() { pace }: ApiRequest, @Parent() character: CharacterModel) {
    return sheetOf(await character.life(pace));
  }

  @ResolveField(() => RunConnection, { description: 'Its runs, newest first.' })
  @Access('anyone')
  runs(@Parent() { id }: CharacterModel, @Args() page: PageArgs) {
    return this.queries.execute(new FindRuns(id, page));
  }
}

@Resolver(() => SeenMatch)
export class MatchCharacterResolver {
  constructor(private readonly lives: Lives) {}

  @ResolveField(() => CharacterModel, {
    nullable: true,
    description: 'In Dungeon: the character whose life it is, as it is now.',
  })
  @Access('anyone')
  async character(@Parent() { id, summary }: SeenMatch) {
    const life = summary.terms.game === dungeon.id ? await this.lives.find(id) : null;
    return life && CharacterModel.of(life);
  }
}
