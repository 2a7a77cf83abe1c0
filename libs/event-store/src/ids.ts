import { customAlphabet } from 'nanoid';

const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyz';

/** About 103 random bits, safe in a URL, a file name and a job id. */
export const newId: () => string = customAlphabet(ALPHABET, 20);

/** Shorter, since every event stores one, and it only finds a request's lines in the server's log. */
export const newRequestId: () => string = customAlphabet(ALPHABET, 10);

/** Text that fails this cannot be an id, so it need not be looked up. */
export function couldBeId(text: string): boolean {
  return /^[\w-]{1,80}$/.test(text);
}
