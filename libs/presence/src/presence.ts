import { Field, ID, ObjectType } from '@nestjs/graphql';
import { Access, DateTime } from '@rollbook/api';

/** How long a player with no socket counts as online after a request. */
export const ONLINE_MS = 30_000;

@ObjectType({ description: 'Whether a player is here, on any node.' })
@Access('anyone')
export class Presence {
  @Field(() => ID, { description: 'Whose it is.' })
  accountId!: string;

  @Field(() => Boolean, { description: 'Whether the player has a socket open.' })
  connected!: boolean;

  @Field(() => Boolean, {
    description: `Whether the player is connected, or was seen in the last ${ONLINE_MS / 1000} seconds.`,
  })
  online!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'The last request or moment with a socket, if it is known.' })
  lastSeenAt!: number | null;
}
