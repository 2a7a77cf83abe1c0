import { ArgsType, Field, ID, ObjectType } from '@nestjs/graphql';
import { Access, COMMAND_ID_DESCRIPTION, DateTime, PageArgs, type Maybe } from '@rollbook/api';
import { MAX_REASON_LENGTH } from './audit';

@ObjectType({ description: 'What admins may read.' })
@Access('admin')
export class Admin {}

const WHY = `Why, for the audit, in at most ${MAX_REASON_LENGTH} characters.`;

@ArgsType()
class CommandArgs {
  @Field(() => ID, { nullable: true, description: COMMAND_ID_DESCRIPTION })
  commandId?: Maybe<string>;
}

/** For an action that costs a player something. */
@ArgsType()
export class ReasonedArgs extends CommandArgs {
  @Field(() => String, { description: WHY })
  reason!: string;
}

@ArgsType()
export class RoutineArgs extends CommandArgs {
  @Field(() => String, { nullable: true, description: WHY })
  reason?: Maybe<string>;
}

/** For an action that does its work again each time it is sent, and so takes no command id. */
@ArgsType()
export class ReasonArgs {
  @Field(() => String, { nullable: true, description: WHY })
  reason?: Maybe<string>;
}

@ArgsType()
export class TableSearchArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'The id of a game.' })
  game?: Maybe<string>;

  @Field(() => ID, { nullable: true, description: 'A player who has a seat.' })
  account?: Maybe<string>;

  @Field(() => DateTime, { nullable: true, description: 'Begun at this time or later.' })
  since?: Maybe<Date>;

  @Field(() => DateTime, { nullable: true, description: 'Begun before this time.' })
  until?: Maybe<Date>;
}
