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
/** Keys that have waited this long for the server are dropped, since the player pressed them for an older screen. */
const STALE_MS = 3000;
const MOST_REPEATS_AHEAD = 2;
/** A terminal does not report that a key is held, so presses that are closer together than this count as repeats. */
const HELD_KEY_MS = 100;

/**
 * Hands keys to the layers one at a time. The next waits until the screen shows the result of the last, and of any
 * command that it sent, so typing ahead does what typing slowly would.
 */
export class Keyboard {
  readonly layers = new Set<Layer>();
  readonly modals = new Set<number>();
  readonly watchers = new Set<() => void>();
  /** Must lead to a call of `drawn` with this number or a later one. */
  #redraw: (frame: number) => void = () => undefined;
  #waiting: (Key & { readonly pressedAt: number; readonly held: boolean })[] = [];
  #lastPressedAt = -Infinity;
  #frameAsked = 0;
  #frameDrawn = 0;
  #holds = 0;
  #lastHandled: Key | null = null;

  constructor(private readonly now = () => performance.now()) {}

  connect(redraw: (frame: number) => void): void {
    this.#redraw = redraw;
  }

  press(key: Key): void {
    const pressedAt = this.now();
    const held = pressedAt - this.#lastPressedAt < HELD_KEY_MS;
    this.#lastPressedAt = pressedAt;
    if (this.#waiting.length < MOST_WAITING_KEYS) this.#waiting.push({ pressedAt, held, ...key });
    // Keys that arrive together are handled together.
    queueMicrotask(() => this.#handleNext());
  }

  /** Reports that a frame is on the screen. If a later one has been asked for meanwhile, keys go on waiting. */
  drawn(frame: number): void {
    this.#frameDrawn = frame;
    this.#handleNext();
  }

  /** Keeps keys back until the returned function is called. After a failure they are dropped. */
  hold(): (succeeded: boolean) => void {
    const heldAt = this.now();
    this.#holds++;
    return (succeeded) => {
      this.#holds--;
      const waitingSince = Math.max(heldAt, this.#waiting[0]?.pressedAt ?? heldAt);
      if (!succeeded || this.now() - waitingSince > STALE_MS) this.#waiting = [];
      this.#dropRepeats();
      this.#awaitDrawing();
    };
  }

  /** A held key that sends commands faster than they are answered must not run on after it is let go. */
  #dropRepeats(): void {
    const other = this.#waiting.findIndex(({ name, text }) => text !== '' || name !== this.#lastHandled?.name);
    const end = other < 0 ? this.#waiting.length : other;
    this.#waiting = this.#waiting.filter(({ held }, index) => !held || index < MOST_REPEATS_AHEAD || index >= end);
  }

  #handleNext(): void {
    while (this.#frameDrawn === this.#frameAsked && this.#holds === 0) {
      const key = this.#waiting.shift();
      if (!key) return;
      this.#lastHandled = key;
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
    this.#redraw(++this.#frameAsked);
  }
}
