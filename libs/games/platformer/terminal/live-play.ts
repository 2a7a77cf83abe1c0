import { Act, GetMatch, RollbookError, type Client } from 'rollbook/client';
import type { ConfigFile } from 'rollbook/terminal';
import { Predictor, unsavedIn, viewSchema } from '../rules';
import type { Batch, PlatformerView, PredictorStatus } from '../rules';
import { Controls } from './controls';

export interface Scene {
  readonly view: PlatformerView;
  readonly status: PredictorStatus;
  readonly hurt: boolean;
}

const HURT_FLASH_MS = 200;
const LONGEST_SAVE_MS = 10_000;

/** A match as it is played here: keys go into the predictor, and its batches to the server. */
export class LivePlay {
  readonly controls = new Controls();
  readonly #predictor: Predictor;
  #isFiled: boolean;
  readonly #whenSaved = new Set<() => void>();
  /** The client retries a request by itself, so the predictor's own repeats need not pile up behind it. */
  #underWay: Batch | null = null;
  #hurtAt = -Infinity;
  #lastFrameAt: number | null = null;

  constructor(
    private readonly client: Client,
    private readonly matchId: string,
    view: PlatformerView,
    /** Holds the moves that the server lacked when the player left, until it has them. */
    private readonly file: ConfigFile,
    private readonly report: (error: unknown) => void,
  ) {
    const filed = this.file.read();
    this.#isFiled = filed !== null;
    this.#predictor = new Predictor(view, unsavedIn(filed));
  }

  frame(now: number): Scene {
    const predictor = this.#predictor;
    const keys = this.controls.held(now, predictor.view.hero.standing);
    // Shown at the time of the last frame and then let go, a tap lasts for one tick however late this frame is.
    predictor.advance(this.#lastFrameAt ?? now, keys);
    const happenings = predictor.advance(
      now,
      keys.filter((key) => key === 'LEFT' || key === 'RIGHT'),
    );
    this.#lastFrameAt = now;
    if (happenings.some(({ type }) => type === 'Hurt')) this.#hurtAt = now;
    if (happenings.some(({ type }) => type === 'DoorReached')) this.controls.release();

    const batch = predictor.nextBatch(now);
    if (batch && batch !== this.#underWay) this.#send(batch).catch(this.report);
    if (predictor.saved || predictor.status === 'OVER') this.#noteSaved();
    return { view: predictor.view, status: predictor.status, hurt: now - this.#hurtAt < HURT_FLASH_MS };
  }

  pause(): void {
    this.controls.release();
    this.#predictor.pause();
  }

  reconcile(view: PlatformerView): void {
    this.#predictor.reconcile(view);
  }

  /** Resolves when the server has all that was played. Frames must go on meanwhile. */
  save(): Promise<void> {
    this.pause();
    const { unsaved } = this.#predictor;
    if (unsaved && this.file.keep(JSON.stringify(unsaved))) this.#isFiled = true;
    return new Promise((resolve, reject) => {
      const silence = new RollbookError(
        'DISCONNECTED',
        'The server does not answer, so the last moments are not saved yet.',
      );
      const timer = setTimeout(() => end(() => reject(silence)), LONGEST_SAVE_MS).unref();
      const saved = () => end(resolve);
      const end = (settle: () => void) => {
        clearTimeout(timer);
        this.#whenSaved.delete(saved);
        settle();
      };
      this.#whenSaved.add(saved);
    });
  }

  #noteSaved(): void {
    if (this.#isFiled) this.file.forget();
    this.#isFiled = false;
    for (const resolve of this.#whenSaved) resolve();
  }

  async #send(batch: Batch): Promise<void> {
    this.#underWay = batch;
    try {
      const { act } = await this.client.request(Act, { matchId: this.matchId, action: batch });
      this.reconcile(viewSchema.parse(act.view));
    } catch (error) {
      if (!(error instanceof RollbookError) || error.code !== 'REFUSED') throw error;
      const { match } = await this.client.request(GetMatch, { id: this.matchId });
      if (match) this.#predictor.refused(error.reason ?? '', viewSchema.parse(match.view));
    } finally {
      if (this.#underWay === batch) this.#underWay = null;
    }
  }
}
