import { CommandBus } from '@nestjs/cqrs';
import { suggestedRolls } from '@rollbook/dungeon';
import { CreateCharacter } from '@rollbook/dungeon/server/characters/create-character';
import type { Life } from '@rollbook/dungeon/server/characters/life';
import { RollAttributes } from '@rollbook/dungeon/server/characters/roll-attributes';
import type { Server } from '@rollbook/server';

/** The rolls of one account are open one set at a time, so characters that are made at once need an account each. */
export async function makeCharacter({ app }: Server, account: string): Promise<Life> {
  const commands = app.get(CommandBus);
  const rolls = await commands.execute(new RollAttributes({ account }, null));
  return commands.execute(new CreateCharacter({ account }, `Character of ${account}`, suggestedRolls(rolls)));
}
