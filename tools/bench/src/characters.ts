import { CommandBus } from '@nestjs/cqrs';
import { CreateCharacter, RollAttributes, type Life } from '@rollbook/characters';
import { suggestedRolls } from '@rollbook/dungeon';
import type { Server } from '@rollbook/server';

/** The rolls of one account are open one set at a time, so characters that are made at once need an account each. */
export async function makeCharacter({ app }: Server, account: string): Promise<Life> {
  const commands = app.get(CommandBus);
  const rolls = await commands.execute(new RollAttributes({ account }, null));
  return commands.execute(new CreateCharacter({ account }, `Character of ${account}`, suggestedRolls(rolls)));
}
