import type { Facing, Key } from '../rules';

/** Longer than the gap between a keyboard's repeats, and short enough that one tap is a step of two cells. */
const TAP_MS = 130;
/** A keyboard is silent for about this long before a held key starts to repeat. */
const REPEAT_DELAY_MS = 500;
/** Longer than a tick, so that the hero has left the ground when it is over. */
const TAKE_OFF_MS = 150;

/**
 * Works out which keys are held from presses alone. A terminal reports no release, and stops repeating one key when
 * another goes down. So a jump takes the run before it along, and keeps it up until the hero lands.
 */
export class Controls {
  #run: { readonly way: Facing; readonly at: number } | null = null;
  /** Goes on with no further press: until landing, or until the next direction or stop. */
  #kept: { readonly way: Facing; readonly until: 'landing' | 'stopped' } | null = null;
  #jumpedAt = -Infinity;
  #standing = true;
  #lastFrameAt = -Infinity;
  readonly #taps = new Set<Key>();

  /** In the air, the opposite direction first ends the drift. */
  run(way: Facing, now: number): void {
    const brakes = this.#kept !== null && this.#kept.way !== way;
    this.#kept = this.#flies(now) && !brakes ? { way, until: 'landing' } : null;
    this.#run = { way, at: now };
  }

  runOn(way: Facing): void {
    this.#kept = { way, until: 'stopped' };
    this.#run = null;
  }

  jump(now: number): void {
    if (this.#run && now - this.#run.at <= REPEAT_DELAY_MS) this.#kept ??= { way: this.#run.way, until: 'landing' };
    this.#jumpedAt = now;
    this.#taps.add('JUMP');
  }

  shoot(): void {
    this.#taps.add('SHOOT');
  }

  /** Stops a run that goes on by itself, and otherwise drops through a platform. */
  down(): void {
    if (!this.#kept) this.#taps.add('DROP');
    this.#kept = null;
    this.#run = null;
  }

  release(): void {
    this.#kept = null;
    this.#run = null;
    this.#taps.clear();
  }

  /** Call it once for each frame. `standing` is as the last frame left the hero, however long ago that was. */
  held(now: number, standing: boolean): Key[] {
    this.#standing = standing;
    if (this.#taps.has('JUMP')) this.#jumpedAt = now;
    if (this.#kept?.until === 'landing' && !this.#flies(this.#lastFrameAt)) this.#kept = null;
    this.#lastFrameAt = now;
    const way = this.#kept?.way ?? (this.#run && now - this.#run.at < TAP_MS ? this.#run.way : null);
    const keys = [...(way ? [way] : []), ...this.#taps];
    this.#taps.clear();
    return keys;
  }

  #flies(now: number): boolean {
    return !this.#standing || now - this.#jumpedAt < TAKE_OFF_MS;
  }
}
