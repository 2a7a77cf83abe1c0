import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, Json } from '@rollbook/api';
import { sees, type Cause, type Viewer } from 'rollbook/engine';

@ObjectType('Roll', { description: 'One die, thrown in the open.' })
@Access('anyone')
class RollModel {
  @Field(() => Int, { description: 'How many faces the die has.' })
  sides!: number;

  @Field(() => Int, { description: 'The face that came up, from 1.' })
  face!: number;
}

@ObjectType('Cause', { description: 'The command that led to an event, and to those after it that have no cause.' })
@Access('anyone')
export class SeenCause {
  @Field(() => Json, {
    nullable: true,
    description:
      "With the seat and the action, if it has them. Until the match is over, only the viewer's own actions.",
  })
  command!: Cause['command'] | null;

  @Field(() => [RollModel], { nullable: true, description: 'In the order of throwing. Null until the match is over.' })
  rolls!: RollModel[] | null;
}

/** An action or a roll can tell what its events hide, such as what a search has missed. */
export function seenCause({ command, rolls }: Cause, viewer: Viewer, open: boolean): SeenCause {
  if (open) return { command, rolls: rolls.map(([sides, face]) => ({ sides, face })) };
  const shown = command.type === 'Act' ? sees(viewer, command.seat) : viewer === 'everything';
  return { command: shown ? command : null, rolls: null };
}
