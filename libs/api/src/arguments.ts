import { Args, ID } from '@nestjs/graphql';

/** GraphQL leaves an argument out, or passes null. */
export type Maybe<Value> = Value | null | undefined;

export const IdArg = (name: string, description?: string) => Args(name, { type: () => ID, description });

export const OptionalArg = (name: string, type: object, description?: string) =>
  Args(name, { type: () => type, nullable: true, description });

export const COMMAND_ID_DESCRIPTION = 'Chosen by the client. Sending the same command again is harmless.';

export const CommandIdArg = () => OptionalArg('commandId', ID, COMMAND_ID_DESCRIPTION);
