import { Injectable } from '@nestjs/common';
import { peopleAwaited } from 'rollbook/engine';
import type { Unit } from '@rollbook/event-store';
import { Heartbeat } from '@rollbook/timers';
import { MatchCommands, type OpenMatch } from './match-commands';

/** The least time that a player gets back after an outage, to notice that the service has returned. */
const MIN_GRACE_MS = 15_000;

/** Gives players back the time for which the service was down, as an event of their match. */
@Injectable()
export class Outages {
  constructor(
    private readonly matchCommands: MatchCommands,
    private readonly heartbeat: Heartbeat,
  ) {}

  /** For a deadline that has passed. True if it does not count, or not yet, since an outage still goes on. */
  async putOffDeadline(unit: Unit, stream: OpenMatch): Promise<boolean> {
    const { clock, waiting } = stream.existing;
    if (clock.deadline === null || peopleAwaited(waiting).length === 0) return false;
    const lost = await this.heartbeat.lostBetween(clock.runningSince, clock.deadline, unit.now);
    if (lost) await this.#giveBack(unit, stream, clock.deadline, lost);
    return lost !== 0;
  }

  /** Comes before a command that may stop a player's time, which would make the loss final. */
  async makeUp(unit: Unit, stream: OpenMatch): Promise<void> {
    const { clock, waiting } = stream.existing;
    if (clock.deadline === null || peopleAwaited(waiting).length === 0) return;
    const lost = await this.heartbeat.lostSoFar(clock.runningSince, Math.min(unit.now, clock.deadline), unit.now);
    if (lost > 0) await this.#giveBack(unit, stream, clock.deadline, lost);
  }

  async #giveBack(unit: Unit, stream: OpenMatch, old: number, lost: number): Promise<void> {
    const { clock, terms } = stream.existing;
    const turnMs = (terms.turnSeconds ?? Infinity) * 1000;
    const least = Math.min(MIN_GRACE_MS, (terms.clock?.seconds ?? Infinity) * 1000);
    const deadline = unit.now < old ? old + lost : unit.now + Math.min(Math.max(lost, least), turnMs);
    await this.matchCommands.decide(unit, stream, {
      type: 'ExtendDeadline',
      turn: clock.turn,
      deadline,
      reason: 'OUTAGE',
    });
  }
}
