import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Int, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, ENTROPY_DESCRIPTION, hashedEntropy, Matches } from 'rollbook/server';
import { MAX_NAME_LENGTH, OptionalArg, PageArgs, Profile, SoloPlay, type Maybe } from 'rollbook/server';
import { dungeon } from '../../rules';
import { CharacterConnection, CharacterModel } from './character.model';
import { CreateCharacter, MAX_LIVING_CHARACTERS } from './create-character';
import { FindCharacters } from './find-characters';
import { Lives } from './lives';
import { MAX_DESCRIPTION_LENGTH, profileText } from './naming';
import { awaitsCharacter, RollAttributes } from './roll-attributes';

const ROSTER_SIZE = 2 * MAX_LIVING_CHARACTERS;

const RollArg = (name: string) => Args(name, { type: () => Int, description: 'The index of a roll, from 0 to 4.' });

/** An account's characters, and the making of new ones. */
@Resolver(() => Profile)
export class RosterResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly soloPlay: SoloPlay,
    private readonly matches: Matches,
    private readonly lives: Lives,
  ) {}

  @Mutation(() => [Int], {
    description:
      "Opens the next character's match, unless one is open already, and answers with its five rolls of 3d6.",
  })
  @Access('player')
  rollAttributes(
    @Context() request: ApiRequest,
    @OptionalArg('entropy', String, ENTROPY_DESCRIPTION) entropy: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.commands.execute(new RollAttributes(request.sender(commandId), hashedEntropy(entropy)));
  }

  @Mutation(() => CharacterModel, {
    description: 'Makes a character. Each attribute is an index, 0-4, into the rolls.',
  })
  @Access('player')
  async createCharacter(
    @Context() request: ApiRequest,
    @Args('name', { type: () => String, description: `At most ${MAX_NAME_LENGTH} characters.` }) name: string,
    @OptionalArg('description', String, `At most ${MAX_DESCRIPTION_LENGTH} characters.`) description: Maybe<string>,
    @RollArg('strength') strength: number,
    @RollArg('intellect') intellect: number,
    @RollArg('agility') agility: number,
    @RollArg('constitution') constitution: number,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const picks = { strength, intellect, agility, constitution };
    const command = new CreateCharacter(request.sender(commandId), profileText(name, description), picks);
    return CharacterModel.of(await this.commands.execute(command));
  }

  @ResolveField(() => [CharacterModel], {
    description: `All its living characters, then the others, each newest first: at most ${ROSTER_SIZE} together.`,
  })
  @Access('anyone')
  async characters(
    @Parent() { id }: Profile,
    @OptionalArg('alive', Boolean, 'Only the living, or with false only the others.') alive: Maybe<boolean>,
  ) {
    const query = new FindCharacters('LIVING_FIRST', { account: id, alive }, { first: ROSTER_SIZE });
    return (await this.queries.execute(query)).nodes;
  }

  @ResolveField(() => CharacterConnection, { description: 'Its dead, retired and expelled characters, newest first.' })
  @Access('anyone')
  pastCharacters(@Parent() { id }: Profile, @Args() page: PageArgs) {
    return this.queries.execute(new FindCharacters('LIVING_FIRST', { account: id, alive: false }, page));
  }

  @ResolveField(() => [Int], {
    nullable: true,
    description: 'For the owner: the five rolls from which no character has been made yet, if there are any.',
  })
  @Access('owner')
  async attributeRolls(@Parent() { id }: Profile) {
    const latest = (await this.soloPlay.load(id))?.state.latest[dungeon.id];
    const match = await this.lives.read((await this.matches.load(latest ?? ''))?.state);
    return awaitsCharacter(match) ? match.state.rolls : null;
  }
}
