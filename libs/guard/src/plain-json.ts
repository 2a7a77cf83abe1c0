/** A value that would not come back the same from the database. The message reads "NaN at scores.0". */
export class NotJson extends Error {
  readonly path: (string | number)[] = [];

  constructor(readonly found: string) {
    super();
  }

  get where(): string {
    return this.path.length === 0 ? this.found : `${this.found} at ${this.path.slice(0, MAX_SHOWN_KEYS).join('.')}`;
  }
}

const MAX_DEPTH = 100;
const MAX_SHOWN_KEYS = 8;

/**
 * Freezes a value through and through, so that a change in place throws, and throws NotJson for what JSON cannot hold.
 * What it shares with `sealed`, an earlier result, is skipped, so a large state costs only its change.
 */
export function seal(value: unknown, sealed?: unknown, depth = 0): void {
  if (typeof value !== 'object') {
    if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
    throw new NotJson(typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`);
  }
  if (value === null || value === sealed) return;
  if (depth > MAX_DEPTH) throw new NotJson('an object that holds itself');

  if (isList(value)) {
    const before = isList(sealed) ? sealed : [];
    for (let index = 0; index < value.length; index++) sealPart(index, value[index], before[index], depth);
  } else if (isPlainObject(value)) {
    const before = isPlainObject(sealed) ? sealed : {};
    for (const key in value) sealPart(key, value[key], before[key], depth);
  } else throw new NotJson(`a ${value.constructor.name}`);
  Object.freeze(value);
}

function sealPart(key: string | number, value: unknown, sealed: unknown, depth: number): void {
  try {
    seal(value, sealed, depth + 1);
  } catch (error) {
    if (error instanceof NotJson) error.path.unshift(key);
    throw error;
  }
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
