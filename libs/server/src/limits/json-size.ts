const SCALAR_BYTES = 4;
/** Two quotes or brackets, and a comma. */
const PUNCTUATION_BYTES = 3;

/** About how long a value is as JSON. It takes a fraction of the time that writing it would. */
export function jsonSize(value: unknown): number {
  if (typeof value === 'string') return value.length + PUNCTUATION_BYTES;
  if (!isRecord(value)) return SCALAR_BYTES;
  let size = PUNCTUATION_BYTES;
  if (Array.isArray(value)) for (const item of value) size += jsonSize(item);
  else for (const key in value) size += key.length + PUNCTUATION_BYTES + jsonSize(value[key]);
  return size;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
