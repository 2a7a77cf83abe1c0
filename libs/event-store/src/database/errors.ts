/** The request cannot be served now, and may be sent again. */
export class Unavailable extends Error {}

/** A command was held up on its way to the log. */
export class HeldUp extends Unavailable {
  constructor() {
    super('The database cannot store moves just now. Try again shortly.');
  }
}

/** The service cannot start, for a reason that fits on one line and that the operator can mend. */
export class CannotStart extends Error {}

export const LOCK_TIMEOUT = '55P03';
/** SQLSTATEs: a lock or a statement that timed out, a full disk, an I/O error, a standby. */
const STALLED_STATES = [LOCK_TIMEOUT, '57014', '53100', '58030', '25006'];
/** SQLSTATE classes: connection, rollback, resources, operator intervention; an idle timeout. */
const TRANSIENT_STATE = /^(08|40|53|57)...$|^25P03$/;
const SOCKET_ERROR = /^E(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|NOENT)/;
/** pg gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when|Client has encountered|Query read timeout|Cannot use a pool after)/;

export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined;
}

export function messageOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  // A refused connection to a name with several addresses has an empty message.
  return String(message) || (codeOf(error) ?? 'unknown error');
}

/** Whether the database answered, to say that it cannot store anything for now. */
export function isStall(error: unknown): boolean {
  return STALLED_STATES.includes(codeOf(error) ?? '');
}

/** Whether the same work may succeed later, as opposed to being wrong in itself. */
export function isTransient(error: unknown): boolean {
  const code = codeOf(error) ?? '';
  return (
    error instanceof Unavailable ||
    isStall(error) ||
    TRANSIENT_STATE.test(code) ||
    SOCKET_ERROR.test(code) ||
    LOST_CONNECTION.test(messageOf(error))
  );
}
