/** An operation of JSON Patch (RFC 6902). */
export type PatchOperation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

type Fields = Readonly<Record<string, unknown>>;

/** An operation takes about as many bytes as this many values do. */
const VALUES_IN_AN_OPERATION = 4;
/** Libraries that apply a patch refuse these paths, so as not to change a prototype. */
const REFUSED_PATH = /\/(__proto__|constructor\/prototype)/;

/**
 * The patch from one JSON value to another. It follows from the two alone, so it tells nothing that they do not. Unlike
 * a library's, it keeps the order of keys, and replaces a part whole where that is shorter.
 */
export function patchBetween(before: unknown, after: unknown): PatchOperation[] {
  const comparison = new Comparison();
  comparison.compare(before, after);
  const { patch } = comparison;
  return patch.some(({ path }) => REFUSED_PATH.test(path)) ? [{ op: 'replace', path: '', value: after }] : patch;
}

class Comparison {
  readonly patch: PatchOperation[] = [];
  /** The way to the part at hand. Most parts are unchanged, so its text is made only for an operation. */
  readonly #keys: (string | number)[] = [];
  #values = 0;

  compare(older: unknown, newer: unknown): void {
    const operations = this.patch.length;
    const values = this.#values;
    if (Array.isArray(older) && Array.isArray(newer)) this.#compareLists(older, newer);
    else if (hasFields(older) && hasFields(newer)) this.#compareFields(older, newer);
    else if (older !== newer) this.#replace(newer);

    const added = this.patch.length - operations;
    if (added > 1 && added * VALUES_IN_AN_OPERATION > this.#values - values) {
      this.patch.length = operations;
      this.#replace(newer);
    }
  }

  #compareLists(older: readonly unknown[], newer: readonly unknown[]): void {
    for (let index = 0; index < newer.length; index++) {
      if (index < older.length) this.#compareAt(index, older[index] ?? null, newer[index] ?? null);
      else this.#add(index, newer[index] ?? null);
    }
    for (let index = older.length - 1; index >= newer.length; index--) this.#remove(index);
  }

  /** A key is added at the end, so one that is out of order is removed and added again. */
  #compareFields(older: Fields, newer: Fields): void {
    const keys = Object.keys(newer);
    let next = 0;
    for (const key in older) {
      if (older[key] === undefined) continue;
      while (next < keys.length && newer[keys[next] ?? ''] === undefined) next++;
      if (key === keys[next]) {
        this.#compareAt(key, older[key], newer[key]);
        next++;
      } else this.#remove(key);
    }
    if (next < keys.length)
      for (const key of keys.slice(next)) if (newer[key] !== undefined) this.#add(key, newer[key]);
  }

  #compareAt(key: string | number, older: unknown, newer: unknown): void {
    this.#values++;
    if (older === newer) return;
    this.#keys.push(key);
    this.compare(older, newer);
    this.#keys.pop();
  }

  #replace(value: unknown): void {
    this.patch.push({ op: 'replace', path: this.#path(), value });
  }

  #add(key: string | number, value: unknown): void {
    this.#values++;
    this.patch.push({ op: 'add', path: this.#path() + stepTo(key), value });
  }

  #remove(key: string | number): void {
    this.patch.push({ op: 'remove', path: this.#path() + stepTo(key) });
  }

  #path(): string {
    return this.#keys.reduce<string>((path, key) => path + stepTo(key), '');
  }
}

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const stepTo = (key: string | number) =>
  typeof key === 'string' && /[~/]/.test(key) ? `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}` : `/${key}`;
