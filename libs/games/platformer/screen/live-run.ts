import { RollbookError, type Document } from 'rollbook/client';
import { api } from 'rollbook/react';
import { platformer, Predictor } from '../rules';
import type { Batch, Happening, Input, Key, PlatformerView, PredictorStatus } from '../rules';
import { KeptMoves } from './kept-moves';

// No command id: the predictor repeats a batch itself, and the rules refuse one that was stored.
const PlayInputs: Document<{ act: { view: unknown } }, { id: string; action: Batch }> = `
  mutation PlayInputs($id: ID!, $action: JSON!) {
    act(matchId: $id, action: $action) {
      view
    }
  }
`;

const ReadRun: Document<{ match: { view: unknown } | null }, { id: string }> = `
  query ReadRun($id: ID!) {
    match(id: $id) {
      view
    }
  }
`;

export interface Moment {
  readonly view: PlatformerView;
  readonly status: PredictorStatus;
  readonly saved: boolean;
  /** The last happening that the overlay announces, and its tick. */
  readonly news: { readonly happening: Happening; readonly tick: number } | null;
  /** Why the last batch did not get through. */
  readonly trouble: Error | null;
}

const NEWSWORTHY: readonly Happening['type'][] = ['Hurt', 'Collected', 'EnemyKilled'];
const RETRY_CHECK_MS = 250;

/** Joins a predictor to the held keys and the server. It is a store for `useSyncExternalStore`. */
export class LiveRun {
  readonly #id: string;
  readonly #predictor: Predictor;
  readonly #kept: KeptMoves;
  readonly #listeners = new Set<() => void>();
  /** By what holds them: a key of the keyboard, or a finger. */
  readonly #held = new Map<string, Key>();
  /** Pressed since the last frame, so that a tap between two frames is not lost. */
  #tapped: Key[] = [];
  #moment: Moment;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, confirmed: PlatformerView) {
    this.#id = id;
    this.#kept = new KeptMoves(id);
    this.#predictor = new Predictor(confirmed, this.#kept.read());
    const { view, status, saved } = this.#predictor;
    this.#moment = { view, status, saved, news: null, trouble: null };
  }

  readonly moment = (): Moment => this.#moment;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  hold(by: string, key: Key): void {
    this.#held.set(by, key);
    this.#tapped.push(key);
  }

  release(by: string): void {
    this.#held.delete(by);
  }

  frame(now: number): void {
    const happenings = this.#predictor.advance(now, [...new Set([...this.#tapped.splice(0), ...this.#held.values()])]);
    const happening = happenings.findLast(({ type }) => NEWSWORTHY.includes(type));
    this.#publish(happening && { news: { happening, tick: this.#predictor.view.tick } });
    this.#sendWhatIsDue();
  }

  /** A hidden tab gets no more frames, nor does a page that was left, so a timer sends the rest until it is saved. */
  pause(): void {
    this.#held.clear();
    this.#tapped = [];
    this.#predictor.pause();
    this.#publish();
    this.#sendUntilSaved();
  }

  perform(inputs: readonly Input[]): void {
    this.#predictor.perform(inputs);
  }

  /** The predictor resumes only on a key press, so this presses two keys that cancel each other. */
  resume(): void {
    this.#tapped.push('LEFT', 'RIGHT');
  }

  reconcile(view: PlatformerView): void {
    this.#predictor.reconcile(view);
    this.#publish();
  }

  #sendUntilSaved(): void {
    clearTimeout(this.#retry);
    const { status, unsaved } = this.#predictor;
    const isRefused = this.#moment.trouble instanceof RollbookError;
    if (!unsaved || status === 'PLAYING' || isRefused) return;
    this.#sendWhatIsDue();
    this.#retry = setTimeout(() => this.#sendUntilSaved(), RETRY_CHECK_MS);
  }

  #sendWhatIsDue(): void {
    const batch = this.#predictor.nextBatch(performance.now());
    if (!batch) return;
    this.#send(batch).then(
      (accepted) => {
        this.#publish({ trouble: null });
        if (accepted) this.#sendWhatIsDue();
      },
      (error: unknown) => this.#publish({ trouble: inPlainWords(error) }),
    );
  }

  async #send(batch: Batch): Promise<boolean> {
    const id = this.#id;
    try {
      const { act } = await api().request(PlayInputs, { id, action: batch });
      this.#predictor.reconcile(platformer.schemas.view.parse(act.view));
      return true;
    } catch (error) {
      if (!(error instanceof RollbookError) || error.code !== 'REFUSED') throw error;
      const { match } = await api().request(ReadRun, { id });
      this.#predictor.refused(error.reason ?? '', platformer.schemas.view.parse(match?.view));
      return false;
    }
  }

  #publish(change: Partial<Moment> = {}): void {
    const { view, status, saved, unsaved } = this.#predictor;
    const [was, is] = [this.#moment, { ...this.#moment, view, status, saved, ...change }];
    if (
      was.view === view &&
      was.status === status &&
      was.saved === saved &&
      was.news === is.news &&
      was.trouble === is.trouble
    )
      return;
    this.#moment = is;
    // Leaving the page always pauses the run, so nothing need be stored while it plays.
    this.#kept.write(status === 'PLAYING' ? null : unsaved);
    for (const listener of this.#listeners) listener();
  }
}

function inPlainWords(error: unknown): Error {
  if (error instanceof RollbookError && !error.transient) return error;
  return new Error('The server does not answer. Your moves are kept, and sent when it is back.', { cause: error });
}
