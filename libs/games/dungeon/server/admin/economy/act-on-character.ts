import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Audit, Matches, type Player } from 'rollbook/server';
import type { ActionOf } from '../../../rules';
import { CharacterModel } from '../../characters/character.model';
import { Lives } from '../../characters/lives';

export type CharacterAction =
  | Omit<ActionOf<'RemoveListing'>, 'reason'>
  | Omit<ActionOf<'GrantItem'>, 'reason'>
  | Omit<ActionOf<'CorrectCoins'>, 'reason'>;

/** An action of the house, so the rules decide it and the character's record keeps it. */
export class ActOnCharacter extends Command<CharacterModel> {
  constructor(
    readonly admin: Player,
    readonly character: string,
    readonly action: CharacterAction,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(ActOnCharacter)
export class ActOnCharacterHandler implements ICommandHandler<ActOnCharacter> {
  constructor(
    private readonly audit: Audit,
    private readonly matches: Matches,
    private readonly lives: Lives,
  ) {}

  async execute({ admin, character, action, reason }: ActOnCharacter): Promise<CharacterModel> {
    const { type, ...details } = action;
    const entry = { action: type, subject: this.matches.nameOf(character), reason, details };
    const versions = await this.audit.perform(admin, entry, async (unit, reasonId) => {
      const stream = await unit.open(this.matches, character);
      await this.lives.characterIn(stream.state, type === 'RemoveListing' ? 'listing' : 'character');
      await this.lives.actForHouse(unit, stream, { ...action, reason: reasonId ?? '' });
    });
    return CharacterModel.of(await this.lives.after(versions, character));
  }
}
