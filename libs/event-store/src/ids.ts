import { customAlphabet } from 'nanoid';

/** About 103 random bits, safe in a URL, a file name and a job id. */
export const newId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 20);

/** Text that fails this cannot be an id, so it need not be looked up. */
export function couldBeId(text: string): boolean {
  return /^[\w-]{1,80}$/.test(text);
}
