import { useMutation } from '@tanstack/react-query';
import type { Document } from 'rollbook/client';
import { api } from '@rollbook/react/api/client';
import type { Command, Snapshot, Generation } from '@rollbook/workshop/protocol';

export const FollowWorkshop: Document<{ workshop: Snapshot }, object> = 'subscription { workshop }';
export const FollowGeneration: Document<{ workshopGeneration: Generation }, object> =
  'subscription { workshopGeneration }';

const Perform: Document<{ workshopCommand: string | null }, { command: Command }> =
  'mutation ($command: JSON!) { workshopCommand(command: $command) }';

export async function send(command: Command): Promise<string | null> {
  return (await api().request(Perform, { command })).workshopCommand;
}

export const useCommand = () => useMutation({ mutationFn: send });

/** For a command whose outcome the next snapshot shows, as it does a lost connection. */
export const tell = (command: Command) => send(command).catch(() => null);
