import { dequal } from 'dequal/lite';
import { pause, waitAfter } from './backoff';
import type { Client } from './client';
import { RollbookError } from './error';
import { CommandsSince } from './operations';

/** An action whose request failed with a transient error, and so may or may not have been played. */
export interface Unanswered {
  /** The id of the match. */
  readonly id: string;
  /** The version on which it was sent. */
  readonly after: number;
  readonly action: unknown;
}

/**
 * Waits until the server answers, and tells whether the action was played, and as of which version. It never resends
 * it.
 */
export async function wasPlayed(
  client: Client,
  { id, after, action }: Unanswered,
  signal: AbortSignal,
): Promise<{ played: boolean; version: number }> {
  for (let failures = 0; ; failures++) {
    try {
      const { match } = await client.request(CommandsSince, { id, after }, { signal });
      if (!match) throw new RollbookError('NOT_FOUND', 'There is no such match.');
      const wanted = { type: 'Act', seat: match.seat, by: 'PLAYER' };
      const played = match.events.some(({ cause }) => {
        const command = fieldsOf(cause?.command);
        // The stored action also has its schema's defaults.
        return includes(command, wanted) && includes(fieldsOf(command.get('action')), action);
      });
      return { played, version: match.version };
    } catch (error) {
      if (!(error instanceof RollbookError && error.transient) || signal.aborted) throw error;
      await pause(waitAfter(failures), signal);
    }
  }
}

function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
}

function includes(fields: Map<string, unknown>, part: unknown): boolean {
  return [...fieldsOf(part)].every(([name, value]) => value === undefined || dequal(fields.get(name), value));
}
