import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eventIn, EventStore, idIn, streamKind, Streams, THE_SERVER } from '@rollbook/event-store';
import { leave, Lobbies, lobbyKind, peopleIn, type Lobby } from '@rollbook/lobbies';
import type { TimerRule } from '@rollbook/timers';
import { z } from 'zod';
import { AWAY_MS, Presences } from './presences';

/**
 * A roll call checks which seated players are away. Presence is not in the log, so each records when the next is due.
 */
const rollCalledSchema = z.object({ type: z.literal('RollCalled'), dueAt: z.number(), nextAt: z.number().nullable() });
const rollCallKind = streamKind('rollcall', rollCalledSchema, (_: { dueAt: number } | null, { dueAt }) => ({ dueAt }));

/** Someone who has only just joined may not have been reported by their node yet. */
const REPORTED_WITHIN_MS = 3000;

/** A stream of its own for each lobby, since an event in the lobby's would keep it from going idle. */
@Injectable()
export class RollCalls extends Streams<{ dueAt: number }, z.infer<typeof rollCalledSchema>> {
  constructor(store: EventStore) {
    super(store, rollCallKind);
  }
}

/** Unseats those who have been away from an open lobby for too long. */
export class CallRoll extends Command<void> {
  constructor(
    readonly lobbyId: string,
    readonly dueAt: number,
  ) {
    super();
  }
}

export const rollCallTimer: TimerRule = {
  kind: 'rollcall',
  set(stored) {
    const subject = idIn(lobbyKind.category, stored.stream) ?? idIn(rollCallKind.category, stored.stream);
    if (subject === null) return undefined;
    switch (stored.type) {
      case 'LobbyOpened':
      case 'LobbyReopened':
        return { subject, dueAt: stored.at + AWAY_MS };
      case 'LobbyMatchBegan':
      case 'LobbyClosed':
        return { subject, dueAt: null };
      case 'RollCalled':
        return { subject, dueAt: eventIn(stored, rollCalledSchema).nextAt };
      default:
        return undefined;
    }
  },
  command: ({ subject, dueAt }) => new CallRoll(subject, dueAt),
};

@CommandHandler(CallRoll)
export class CallRollHandler implements ICommandHandler<CallRoll> {
  constructor(
    private readonly lobbies: Lobbies,
    private readonly rollCalls: RollCalls,
    private readonly presences: Presences,
  ) {}

  async execute({ lobbyId, dueAt }: CallRoll): Promise<void> {
    await this.lobbies.execute(THE_SERVER, lobbyId, null, async (lobby, unit) => {
      const calls = await unit.open(this.rollCalls, lobbyId);
      if (unit.now < dueAt || calls.state?.dueAt === dueAt) return;
      const deadlines = await this.#deadlines(lobby.existing, unit.now);
      if (deadlines === null) return;

      for (const [account, at] of deadlines) if (at <= unit.now) lobby.add(...leave(lobby.existing, account, 'AWAY'));
      const coming = [...deadlines.values()].filter((at) => at > unit.now);
      calls.add({ type: 'RollCalled', dueAt, nextAt: coming.length > 0 ? Math.min(...coming) : null });
    });
  }

  /** When each player loses the seat by staying away; null during an outage. */
  async #deadlines(lobby: Lobby, now: number): Promise<Map<string, number> | null> {
    const deadlines = new Map<string, number>();
    if (lobby.status !== 'OPEN') return deadlines;
    for (const { accountId, lastSeenAt } of await this.presences.ofAll(peopleIn(lobby))) {
      const awayAt = await this.presences.awayAt(lastSeenAt ?? lobby.changedAt, now);
      if (awayAt === null) return null;
      deadlines.set(accountId, Math.max(awayAt, lobby.changedAt + REPORTED_WITHIN_MS));
    }
    return deadlines;
  }
}
