import { setTimeout as sleep } from 'node:timers/promises';
import { Loop, messageOf, rowsOf, Wakeup, type EventStore } from '@rollbook/event-store';
import type { Scheduler } from '@rollbook/timers';
import { sql } from 'kysely';
import { backOffMs, type MessageRow, type Outcome, type Receiver } from './message';

/** A lost job, or a message that another node queued, waits for the next sweep. */
const SWEEP_MS = 1000;
/** Answers gather for this long, so that a busy outbox makes few commits. */
const GATHER_MS = 25;
/** For one receiver, on one node. */
const AT_ONCE = 8;
const ANSWER_WITHIN_MS = 15_000;
/** After this long, the message of a node that died is due again. */
const LEASE_MS = ANSWER_WITHIN_MS + 5000;
/** A receiver that failed gets nothing for this long, so that a dead one's backlog costs little. */
const PAUSE_MS = 1000;
const WARN_EVERY_MS = 60_000;
const STOP_WITHIN_MS = 2000;
const MAX_ANSWER_LENGTH = 300;

/** A receiver's state on this node. The times are by `performance.now`. */
export class Queue {
  sending = 0;
  pausedUntil = 0;
  quietUntil = 0;

  constructor(readonly receiver: Receiver) {}
}

type Result = Pick<MessageRow, 'id' | 'state' | 'due_at' | 'attempts' | 'attempted_at' | 'answer'>;

/** Takes the messages that are due, sends them with no connection or lock held, and notes what came of each. */
export class Dispatcher {
  readonly #loop: Loop;
  readonly #wakeAt: (dueAt: number) => void;
  readonly #attempts = new Map<AbortController, Promise<void>>();
  readonly #results: Result[] = [];
  /** The ids of the messages that this node has begun, until their results are stored. */
  readonly #taken = new Set<string>();

  constructor(
    private readonly store: EventStore,
    private readonly queues: ReadonlyMap<string, Queue>,
    scheduler: Scheduler,
  ) {
    const work = (stop: AbortSignal) => this.#work(stop);
    this.#loop = new Loop({ name: 'The outbox', everyMs: SWEEP_MS, logger: store.logger, work });
    this.#wakeAt = scheduler.alarm('outbox', () => this.wake());
  }

  wake(): void {
    this.#loop.wake();
  }

  /** Attempts get a moment to end, since one that is cut off may arrive twice. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    const ended = Promise.all(this.#attempts.values());
    await Promise.race([ended, sleep(STOP_WITHIN_MS, null, { ref: false })]);
    for (const attempt of this.#attempts.keys()) attempt.abort(new Error('The server stopped.'));
    await ended;
    await this.#record();
  }

  async #work(stop: AbortSignal): Promise<void> {
    await this.#record();
    const messages = await this.#take();
    for (const message of messages) this.#begin(message);
    if (messages.length > 0) await new Wakeup().wait(stop, GATHER_MS);
  }

  async #take(): Promise<MessageRow[]> {
    const free = [...this.queues.values()]
      .filter(({ sending, pausedUntil }) => sending < AT_ONCE && pausedUntil <= performance.now())
      .map(({ receiver, sending }) => ({ name: receiver.name, room: AT_ONCE - sending }));
    if (free.length === 0) return [];
    const now = this.store.clock.now();
    // A crash that loses this commit only makes the messages due sooner, so it need not wait for the disk.
    const { rows } = await sql<MessageRow>`
      update outbox set due_at = ${now + LEASE_MS} where id = any(array(
        select due.id from jsonb_to_recordset(${JSON.stringify(free)}) as free(name text collate "C", room int), lateral (
          select id from outbox where receiver = free.name and due_at <= ${now} and id <> all(${[...this.#taken]})
          order by due_at limit free.room for update skip locked
        ) due
      ))
      returning *, set_config('synchronous_commit', 'off', true)`.execute(this.store.sql);
    return rows.sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  #begin(message: MessageRow): void {
    const queue = this.queues.get(message.receiver);
    if (!queue) return;
    const attempt = new AbortController();
    const giveUp = () => attempt.abort(new Error(`No answer within ${ANSWER_WITHIN_MS / 1000} s.`));
    const timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
    queue.sending++;
    this.#taken.add(message.id);
    const ended = this.#attempt(queue, message, attempt.signal).then((result) => {
      clearTimeout(timer);
      queue.sending--;
      this.#attempts.delete(attempt);
      this.#results.push(result);
      this.wake();
    });
    this.#attempts.set(attempt, ended);
  }

  async #attempt(queue: Queue, message: MessageRow, signal: AbortSignal): Promise<Result> {
    const { id, attempts, attempted_at, answer } = message;
    const untried = { id, attempts, attempted_at, answer };
    const now = this.store.clock.now();
    if (now >= message.expires_at) return { state: 'FAILED', due_at: null, ...untried };
    const tried = { id, attempts: attempts + 1, attempted_at: now };
    let outcome: Outcome;
    try {
      outcome = await queue.receiver.send(message, signal);
    } catch (error) {
      const problem = storable(messageOf(signal.aborted ? signal.reason : error));
      queue.pausedUntil = performance.now() + PAUSE_MS;
      this.#warn(queue, problem);
      const dueAt = this.store.clock.now() + backOffMs(tried.attempts);
      return dueAt < message.expires_at
        ? { state: 'PENDING', due_at: dueAt, answer: problem, ...tried }
        : { state: 'FAILED', due_at: null, answer: problem, ...tried };
    }
    if (outcome.state === 'PENDING') return { state: 'PENDING', due_at: outcome.dueAt, ...untried };
    const told = storable(outcome.answer ?? '');
    if (outcome.state === 'FAILED') this.#warn(queue, told);
    return { state: outcome.state, due_at: null, answer: told, ...tried };
  }

  async #record(): Promise<void> {
    const results = [...this.#results];
    if (results.length === 0) return;
    await sql`
      update outbox o set state = r.state, due_at = r.due_at, attempts = r.attempts, attempted_at = r.attempted_at,
        answer = r.answer, data = case when r.state = 'PENDING' or o.account is null then o.data end
      from ${rowsOf('outbox', results)} r
      where o.id = any(${results.map(({ id }) => id)}) and o.id = r.id and o.state = 'PENDING'`.execute(this.store.sql);
    for (const { id } of this.#results.splice(0, results.length)) this.#taken.delete(id);
    const retries = results.flatMap(({ due_at }) => due_at ?? []);
    if (retries.length > 0) this.#wakeAt(Math.min(...retries));
  }

  #warn(queue: Queue, problem: string): void {
    if (queue.quietUntil > performance.now()) return;
    queue.quietUntil = performance.now() + WARN_EVERY_MS;
    this.store.logger.warn({ receiver: queue.receiver.name, problem }, 'A message was not delivered');
  }
}

/** Another server's words, which may be long or hold what PostgreSQL cannot store. */
function storable(answer: string): string {
  return answer.slice(0, MAX_ANSWER_LENGTH).replace(/[\p{Cc}\p{Cs}]+/gu, ' ');
}
