import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../clock';
import { codeOf, HeldUp, isStall, isTransient, LOCK_TIMEOUT, Unavailable } from '../database/errors';
import { newId } from '../ids';
import type { Appender, AppendOutcome } from '../log/appender';
import type { Append } from '../log/batch';
import type { Log, Versions } from '../log/log';
import { hashOfPayload, type Receipt, type Receipts } from '../log/receipts';
import type { StoreActivity } from '../store-activity';
import { KeyedMutex } from './keyed-mutex';
import type { Sender } from './sender';
import { Unit } from './unit';

export interface CommandPlan {
  readonly sender: Sender;
  /**
   * What tells this command from another with the same id. Never a password, and only what was sent: a default or a
   * look-up may differ when the command is repeated.
   */
  readonly payload?: unknown;
  /** Stream names or other keys. On one node, commands that share a key run one at a time. */
  readonly locks: readonly string[];
  /** Opens streams and adds events, or throws to refuse. It runs again when a stream has moved on. */
  decide(unit: Unit): Promise<void> | void;
}

export class CommandIdReused extends Error {}
export class Contention extends Error {}

const MAX_ATTEMPTS = 20;
const MAX_BACKOFF_MS = 40;
const RESEND_AFTER_MS = [20, 200];
/** Only this node can send an id again that it supplied, and does so within seconds. */
const RESEND_DAYS = 1;
/** A command that is held up is decided again, with a new time, until this long after it arrived. */
const PATIENCE_MS = 4000;
/** A decision that took this long has waited for the database, and would be stored under a time long past. */
const SLOW_DECISION_MS = 2000;

/** The loop of load, decide and append. */
export class Commander {
  readonly #mutex = new KeyedMutex();

  constructor(
    private readonly log: Log,
    private readonly receipts: Receipts,
    private readonly appender: Appender,
    private readonly clock: Clock,
    private readonly activity: StoreActivity,
  ) {}

  /** Answers with the versions that the command left its streams at; a repeat gets the first answer. */
  execute(plan: CommandPlan): Promise<Versions> {
    const { account, commandId } = plan.sender;
    const locks = commandId == null ? plan.locks : [...plan.locks, `${account ?? ''}/${commandId}`];
    const giveUpAt = performance.now() + PATIENCE_MS;
    return this.#mutex.runExclusive(locks, () => this.#run(plan, giveUpAt));
  }

  async #run(plan: CommandPlan, giveUpAt: number): Promise<Versions> {
    const { account, commandId = null, requestId = null } = plan.sender;
    const payloadHash = commandId === null ? 0 : hashOfPayload(plan.payload);
    // A command without an id gets one, so that its append can safely be resent when the outcome is unknown.
    const id = commandId ?? newId();

    let wasSlow = false;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (attempt === 1) await plan.sender.precondition?.check();
      if (attempt > 1) await setTimeout(Math.random() * Math.min(2 ** attempt, MAX_BACKOFF_MS));
      const precondition = attempt === 0 ? plan.sender.precondition : undefined;
      const unit = new Unit(this.clock.now(), this.log.upcasters, attempt === 0);
      try {
        await plan.decide(unit);
      } catch (refusal) {
        if (isStall(refusal)) this.activity.emit('stall', unit.now, refusal);
        if (isTransient(refusal)) throw refusal;
        if (unit.guessed || precondition) continue;
        // A repeated command is often refused because the first copy succeeded, so look for its receipt.
        const receipt = commandId === null ? undefined : await this.receipts.find(account, commandId);
        if (receipt) return answerOf(receipt, payloadHash);
        throw refusal;
      }

      const changes = unit.changes();
      if (changes.events.length === 0 && commandId === null) {
        if (unit.guessed || precondition) continue;
        return changes.versions;
      }
      if (!wasSlow && this.clock.now() - unit.now > SLOW_DECISION_MS) {
        wasSlow = true;
        continue;
      }
      const { versions, events, rowChanges } = changes;
      const receiptDays = commandId === null ? RESEND_DAYS : unit.receiptDays;
      const outcome = await this.#append(
        {
          account,
          requestId,
          commandId: id,
          hash: payloadHash,
          receiptDays,
          precondition,
          versions,
          events,
          rowChanges,
        },
        unit.now,
      );
      if (!outcome) {
        if (performance.now() > giveUpAt) throw new HeldUp();
        continue;
      }
      if (outcome.kind === 'repeated' && !precondition) return answerOf(outcome.receipt, payloadHash);
      if (outcome.kind === 'appended') {
        unit.committed();
        return changes.versions;
      }
    }
    throw new Contention('Too many others are acting here at once. Try again.');
  }

  /** Null when it was held up, and is certainly not stored. */
  async #append(append: Append, decidedAt: number): Promise<AppendOutcome | null> {
    const resendUntil = Date.now() + 1000;
    for (let resends = 0; ; resends++) {
      try {
        return await this.appender.append(append);
      } catch (error) {
        if (isStall(error)) this.activity.emit('stall', decidedAt, error);
        if (resends === 0 && (error instanceof HeldUp || codeOf(error) === LOCK_TIMEOUT)) return null;
        if (isStall(error)) throw new HeldUp();
        const delay = RESEND_AFTER_MS[resends];
        // Only a connection that failed quickly is worth another try; the client must not wait through an outage.
        if (!delay || !isTransient(error) || error instanceof Unavailable || Date.now() > resendUntil) throw error;
        await setTimeout(delay);
      }
    }
  }
}

function answerOf(receipt: Receipt, payloadHash: number): Versions {
  if (receipt.hash !== payloadHash) throw new CommandIdReused('That command id was used for a different command.');
  return receipt.versions;
}
