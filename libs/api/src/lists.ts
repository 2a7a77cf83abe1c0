import type { Maybe } from './arguments';
import { positionCursor } from './paging';

export const BY_POSITION = { schema: positionCursor, of: ({ position }: { position: number }) => position };

/** Whether a filter holds text that no id, stream or type can be, and that need not reach the database. */
export function namesNothing(...filters: readonly Maybe<string>[]): boolean {
  return filters.some((text) => text != null && !/^[\w.-]{1,160}$/.test(text));
}
