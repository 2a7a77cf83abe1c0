import { ApiError, badInput } from '@rollbook/api';
import type { CountReads, Pace } from '@rollbook/event-store';
import { takeDuration } from '@rollbook/guard';
import type { GraphQLResolveInfo } from 'graphql';
import { pointsOfRead, type Allowance } from './allowance';
import { NO_SLOTS, SLOTS, type Need, type TaskStack } from './fair-queue';
import { jsonSize } from './json-size';
import { gone, LIMITS, POINTS, TOO_MUCH_WORK } from './limits';
import type { Widths } from './shape';

/** What the meter knows of one field of the schema. */
export interface FieldTraits {
  readonly isLeaf: boolean;
  readonly hasArguments: boolean;
  /** A command waits for its commit, and has a rate of its own. */
  readonly isCommand: boolean;
  /** How many of its caller's slots a call holds while it waits. 0 until the field has once returned a promise. */
  slots: number;
}

/** A list that holds more fields than this is completed item by item, in turn with other work. */
const FIELDS_AT_ONCE = 500;
/** A field whose game code runs longer than this, such as a hint, takes a slot a millisecond, so that fewer run in a row. */
const SLOW_GAME_MS = 5;
/** An answer this small is not stopped for the memory that others hold. */
const SMALL_FOR_CALLER = 2000;
const SMALL_FOR_NODE = 50_000;

const ASK_FOR_LESS = 'Ask for smaller pages or fewer fields.';

/** Counts what one execution really does, queues it behind other callers' work, and stops it past its budget. */
export class Meter implements Pace {
  #spent = 0;
  #computingMs = 0;
  #ended = false;
  readonly #tasks: TaskStack = [];
  /**
   * Fields return this promise, which never settles, once the operation has stopped. An error for each would cost more.
   */
  #never: Promise<never> | undefined;

  constructor(
    private readonly allowance: Allowance,
    private readonly widths: Widths,
    private readonly isAbandoned: () => boolean,
    private readonly onStop: (why: ApiError) => void,
  ) {}

  get spent(): number {
    return Math.ceil(this.#spent);
  }

  resolve(field: FieldTraits, info: GraphQLResolveInfo, resolver: () => unknown): unknown {
    this.#charge(POINTS.field + String(info.path.key).length * POINTS.byte);
    if (this.#ended) return this.#hang();
    if (this.allowance.queue.mayRun(field.slots)) return this.#call(field, info, resolver);
    return this.#defer(field, () => this.#call(field, info, resolver));
  }

  read<Result>(reading: (count: CountReads) => Promise<Result>): Promise<Result> {
    return this.allowance.oneRead(() => {
      this.#charge(POINTS.query);
      if (!this.#goesOn()) throw gone();
      return reading((events, bytes) => this.#charge(pointsOfRead(events, bytes)));
    });
  }

  /** Drops whatever is still waiting, such as the neighbours of a field that failed. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.allowance.queue.drop(this.#tasks);
    this.allowance.unfinished -= this.#spent;
    this.allowance.node.unfinished -= this.#spent;
  }

  #call(field: FieldTraits, info: GraphQLResolveInfo, resolver: () => unknown): unknown {
    const began = performance.now();
    let value: unknown;
    try {
      value = resolver();
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#chargeTime(performance.now() - began);
    }
    return value instanceof Promise ? this.#await(field, info, value) : this.#deliver(field, info, value);
  }

  #await(field: FieldTraits, info: GraphQLResolveInfo, pending: Promise<unknown>): Promise<unknown> {
    if (!field.isCommand) field.slots ||= field.hasArguments ? SLOTS / 2 : 1;
    this.#charge(field.hasArguments ? POINTS.query : POINTS.wait);
    const { queue } = this.allowance;
    const release = queue.hold(field.slots);
    return pending.then(
      (value) => {
        release();
        const gameMs = takeDuration(value);
        this.#chargeTime(gameMs);
        if (gameMs > SLOW_GAME_MS) field.slots = Math.min(Math.max(field.slots, Math.ceil(gameMs)), SLOTS);
        if (!this.#goesOn()) return this.#hang();
        if (queue.mayRun(0)) return this.#deliver(field, info, value);
        return this.#defer(NO_SLOTS, () => this.#deliver(field, info, value));
      },
      (error: unknown) => {
        release();
        return this.#ended ? this.#hang() : this.#fail(error);
      },
    );
  }

  #deliver({ isLeaf }: FieldTraits, { fieldNodes }: GraphQLResolveInfo, value: unknown): unknown {
    const isList = Array.isArray(value);
    if (isLeaf) this.#charge(jsonSize(value) * POINTS.byte);
    else if (value != null) this.#charge((isList ? value.length : 1) * POINTS.object);
    if (this.#ended) return this.#hang();
    if (isLeaf || !isList) return value;
    const width = fieldNodes.reduce((sum, node) => sum + (this.widths.get(node) ?? 0), 0);
    if (value.length * width <= FIELDS_AT_ONCE) return value;
    // The newest task runs first.
    return value
      .toReversed()
      .map((item: unknown) => this.#defer(NO_SLOTS, () => item))
      .reverse();
  }

  #defer(need: Need, work: () => unknown): Promise<unknown> {
    return this.allowance.queue.defer(this.#tasks, need, () => (this.#goesOn() ? work() : this.#hang()));
  }

  #fail(error: unknown): never {
    this.#charge(POINTS.error);
    throw error;
  }

  #hang(): Promise<never> {
    return (this.#never ??= new Promise(() => undefined));
  }

  #goesOn(): boolean {
    if (!this.#ended && this.isAbandoned()) this.#stop(gone());
    return !this.#ended;
  }

  #chargeTime(ms: number): void {
    this.#computingMs += ms;
    this.allowance.chargeTime(ms);
  }

  #charge(points: number): void {
    const { allowance } = this;
    allowance.charge(points);
    if (this.#ended) return;
    this.#spent += points;
    allowance.unfinished += points;
    allowance.node.unfinished += points;
    const excess = this.#excess();
    if (excess) this.#stop(excess);
  }

  #excess(): ApiError | undefined {
    const { unfinished, node } = this.allowance;
    if (this.#spent > LIMITS.cost)
      return badInput(`This operation costs more than ${LIMITS.cost} points. ${ASK_FOR_LESS}`, 'TOO_COSTLY');
    if (this.#computingMs > LIMITS.computingMs)
      return badInput(`This operation computes for over ${LIMITS.computingMs} ms. ${ASK_FOR_LESS}`, 'TOO_COSTLY');
    if (unfinished > LIMITS.unfinishedOfCaller && this.#spent > SMALL_FOR_CALLER)
      return new ApiError(
        'RATE_LIMITED',
        'Too many costly operations at once. Try again when one has been answered.',
        TOO_MUCH_WORK,
      );
    if (node.unfinished > LIMITS.unfinishedOnNode && this.#spent > SMALL_FOR_NODE)
      return new ApiError('UNAVAILABLE', 'The server is overloaded. Try again shortly.');
    return undefined;
  }

  #stop(why: ApiError): void {
    this.end();
    this.onStop(why);
  }
}
