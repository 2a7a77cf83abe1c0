import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eventIn, idIn, THE_SERVER, type StoredEvent } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { IDLE_MS } from './decide';
import { Lobbies } from './lobbies';
import { lobbyEventSchema, lobbyKind, type LobbyEvent } from './lobby';

/** Lets a lobby do what is due: reopen after its match, unseat the banned, start after the countdown, or close when idle. */
export class AdvanceLobby extends Command<void> {
  constructor(readonly lobbyId: string) {
    super();
  }
}

@CommandHandler(AdvanceLobby)
export class AdvanceLobbyHandler implements ICommandHandler<AdvanceLobby> {
  constructor(private readonly lobbies: Lobbies) {}

  async execute({ lobbyId }: AdvanceLobby): Promise<void> {
    await this.lobbies.execute(THE_SERVER, lobbyId, null, () => undefined);
  }
}

/** `dueAt` gives undefined for an event that leaves the timer as it is. */
function lobbyTimer(kind: string, dueAt: (event: LobbyEvent, at: number) => number | null | undefined): TimerRule {
  return {
    kind,
    set(stored) {
      const subject = idIn(lobbyKind.category, stored.stream);
      if (subject === null) return undefined;
      const event = eventIn(stored, lobbyEventSchema);
      const due = event.type === 'LobbyMatchBegan' || event.type === 'LobbyClosed' ? null : dueAt(event, stored.at);
      return due === undefined ? undefined : { subject, dueAt: due };
    },
    command: ({ subject }) => new AdvanceLobby(subject),
  };
}

const reopening = lobbyTimer('reopen', (event) => (event.type === 'LobbyReopened' ? null : undefined));

function afterMatch({ type, data, at }: StoredEvent) {
  const ended = type === 'MatchEnded' || type === 'MatchAborted';
  return ended && typeof data.lobby === 'string' ? { subject: data.lobby, dueAt: at } : undefined;
}

export const lobbyTimers: readonly TimerRule[] = [
  lobbyTimer('idle', (_, at) => at + IDLE_MS),
  lobbyTimer('countdown', (event) => {
    if (event.type === 'CountdownBegan') return event.endsAt;
    return event.type === 'CountdownStopped' ? null : undefined;
  }),
  { ...reopening, set: (stored) => afterMatch(stored) ?? reopening.set(stored) },
];
