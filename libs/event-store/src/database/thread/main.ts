// The embedded database's own thread, so that the node goes on while a statement runs or the disk syncs.
import { messages, type PGlite } from '@electric-sql/pglite';
import { openDurable, openUnsynced } from './cluster';

export interface Opening {
  readonly cluster: string;
  readonly durable: boolean;
}

/** What a server would send, or why the database has stopped for good. */
export type Reply = { readonly bytes: readonly Uint8Array[] } | { readonly failure: string };

/** SQLSTATEs: a full disk, and an I/O error. */
const DISK_FAILURES = ['53100', '58030'];

let pglite: PGlite | undefined;

export async function open({ cluster, durable }: Opening): Promise<void> {
  pglite = await (durable ? openDurable(cluster) : openUnsynced(cluster));
}

/** Takes messages of PostgreSQL's protocol one by one, since after a PANIC PGlite would spin for ever on the next. */
export default async function exchange(sent: readonly Uint8Array[]): Promise<Reply> {
  const bytes: Uint8Array[] = [];
  for (const message of sent) {
    if (!pglite) return { failure: 'its thread has ended' };
    const answer = await pglite.execProtocol(message, { throwOnError: false, syncToFs: false });
    const failure = answer.messages.find(isFailure);
    if (failure) return { failure: failure.message };
    bytes.push(answer.data);
  }
  return { bytes };
}

export async function close(): Promise<void> {
  await pglite?.close();
}

function isFailure(message: messages.BackendMessage): message is messages.DatabaseError {
  if (!(message instanceof messages.DatabaseError)) return false;
  return message.severity !== 'ERROR' || DISK_FAILURES.includes(message.code ?? '');
}
