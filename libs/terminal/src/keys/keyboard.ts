import type { Key } from './read-keys';

/** By key name. Several names may share a binding: "up w". */
export type Bindings = Readonly<Record<string, ((key: Key) => unknown) | false | undefined>>;

export interface Layer {
  /** The modal that it lies in, or 0. */
  readonly modal: number;
  /** A later layer is asked first. */
  readonly order: number;
  readonly bindings: Bindings;
  readonly onText?: (text: string) => void;
}

const MOST_WAITING_KEYS = 2000;
/** Keys that were typed into a longer silence were not meant for what comes after it. */
const STALE_MS = 3000;

/**
 * Hands keys to the layers one at a time. The next waits until the screen shows the result of the last, and of any
 * command that it sent, so typing ahead does what typing slowly would.
 */
export class Keyboard {
  readonly layers = new Set<Layer>();
  readonly modals = new Set<number>();
  readonly watchers = new Set<() => void>();
  /** Must lead to a call of `drawn`. */
  #redraw: () => void = () => undefined;
  #waiting: Key[] = [];
  #drawing = false;
  #holds = 0;

  connect(redraw: () => void): void {
    this.#redraw = redraw;
  }

  press(key: Key): void {
    // An arrow that is held down must not run on after it is let go.
    const runsAhead =
      this.#holds > 0 &&
      !key.text &&
      this.#waiting.at(-1)?.name === key.name &&
      this.#waiting.at(-2)?.name === key.name;
    if (!runsAhead && this.#waiting.length < MOST_WAITING_KEYS) this.#waiting.push(key);
    // Keys that arrive together are handled together.
    queueMicrotask(() => this.#handleNext());
  }

  drawn(): void {
    this.#drawing = false;
    this.#handleNext();
  }

  /** Keeps keys back until the returned function is called. After a failure they are dropped. */
  hold(): (succeeded: boolean) => void {
    const since = performance.now();
    this.#holds++;
    return (succeeded) => {
      this.#holds--;
      if (!succeeded || performance.now() - since > STALE_MS) this.#waiting = [];
      this.#awaitDrawing();
    };
  }

  #handleNext(): void {
    while (!this.#drawing && this.#holds === 0) {
      const key = this.#waiting.shift();
      if (!key) return;
      for (const watcher of this.watchers) watcher();
      if (this.#deliver(key)) this.#awaitDrawing();
    }
  }

  /** Whether the screen may have changed. A binding says that it has not by returning false. */
  #deliver(key: Key): boolean {
    const top = Math.max(0, ...this.modals);
    const live = [...this.layers].filter(({ modal }) => modal === top).sort((one, other) => other.order - one.order);
    for (const { bindings, onText } of live) {
      if (key.text && onText) {
        onText(key.text + this.#takeText());
        return true;
      }
      const bound = Object.entries(bindings).find(([names, run]) => run && names.split(' ').includes(key.name))?.[1];
      if (bound) return bound(key) !== false;
    }
    return false;
  }

  #takeText(): string {
    const end = this.#waiting.findIndex(({ text }) => !text);
    const typed = this.#waiting.splice(0, end < 0 ? Infinity : end);
    return typed.map(({ text }) => text).join('');
  }

  #awaitDrawing(): void {
    this.#drawing = true;
    this.#redraw();
  }
}
