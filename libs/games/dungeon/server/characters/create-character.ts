import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, EventStore, Matches, refused, SoloPlay, Texts, type Player } from 'rollbook/server';
import { dungeon, type Attributes } from '../../rules';
import { charactersProjection } from './characters.projection';
import type { Life } from './life';
import { Lives } from './lives';
import { awaitsCharacter } from './roll-attributes';
import { characterTables } from './tables';

export const MAX_LIVING_CHARACTERS = 50;

export class CreateCharacter extends Command<Life> {
  /** `picks` holds the index of a roll for each attribute. */
  constructor(
    readonly sender: Player,
    readonly profile: string,
    readonly picks: Attributes,
  ) {
    super();
  }
}

@CommandHandler(CreateCharacter)
export class CreateCharacterHandler implements ICommandHandler<CreateCharacter> {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly matches: Matches,
    private readonly soloPlay: SoloPlay,
    private readonly lives: Lives,
    private readonly texts: Texts,
  ) {}

  async execute({ sender, profile, picks }: CreateCharacter): Promise<Life> {
    const versions = await this.soloPlay.change(sender, sender.account, [profile, picks], async (solo, unit) => {
      const stream = await unit.open(this.matches, solo.state?.latest[dungeon.id] ?? '');
      if (!awaitsCharacter(await this.lives.read(stream.state)))
        throw refused('NO_ROLLS', 'Roll attributes for a new character first.');
      await this.#demandRoom(sender.account);
      const written = this.texts.write(unit, await unit.open(this.accounts, sender.account), profile);
      await this.lives.actForHouse(unit, stream, { type: 'CreateCharacter', profile: written, ...picks });
    });
    return this.lives.after(versions);
  }

  /** Needs no lock: an account has only one set of rolls at a time, so it cannot create two characters at once. */
  async #demandRoom(account: string): Promise<void> {
    const { living } = await characterTables(await this.store.read(charactersProjection))
      .selectFrom('characters')
      .select(({ fn }) => fn.countAll<number>().as('living'))
      .where('account', '=', account)
      .where('status', '=', 'ALIVE')
      .executeTakeFirstOrThrow();
    if (living < MAX_LIVING_CHARACTERS) return;
    throw refused('TOO_MANY_CHARACTERS', `An account has at most ${MAX_LIVING_CHARACTERS} living characters.`);
  }
}
