import { setImmediate } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accepted } from '@rollbook/api';
import { eventIn, idIn, THE_SERVER, type Unit } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { tournamentEventSchema } from './rules/events';
import { nextStep, type Step } from './rules/schedule';
import { pairRound, start, tablesToSeat } from './rules/steps';
import { Seating } from './seating';
import { tournamentKind, Tournaments, type OpenTournament } from './tournaments';

/** Lets a tournament do what is due: start, pair a round, seat its tables, or finish. Each step is a commit. */
export class AdvanceTournament extends Command<void> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

export const tournamentTimer: TimerRule = {
  kind: 'tournament',
  set(stored) {
    const subject = stored.type === 'TournamentScheduled' ? idIn(tournamentKind.category, stored.stream) : null;
    if (subject === null) return undefined;
    const event = eventIn(stored, tournamentEventSchema);
    return 'dueAt' in event ? { subject, dueAt: event.dueAt } : undefined;
  },
  command: ({ subject }) => new AdvanceTournament(subject),
};

/** More than the largest round takes. The timer stays due while any step is left. */
const MAX_STEPS = 100;

@CommandHandler(AdvanceTournament)
export class AdvanceTournamentHandler implements ICommandHandler<AdvanceTournament> {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly seating: Seating,
  ) {}

  async execute({ tournamentId: id }: AdvanceTournament): Promise<void> {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const attempt = { moreIsDue: false };
      await this.tournaments.execute(THE_SERVER, id, null, async (tournament, unit) => {
        const due = () => {
          const next = nextStep(tournament.existing, unit.now);
          return next && next.at <= unit.now ? next.step : null;
        };
        const step = due();
        if (step) await this.#take(step, tournament, unit);
        attempt.moreIsDue = step !== null && due() !== null;
      });
      if (!attempt.moreIsDue) return;
    }
  }

  async #take(step: Step, tournament: OpenTournament, unit: Unit): Promise<void> {
    if (step === 'seat') return this.seating.seat(unit, tournament, tablesToSeat(tournament.existing, unit.now));
    if (step === 'finish') return this.#finish(tournament);
    await this.seating.withdrawBarred(unit, tournament);
    const decision = step === 'start' ? start(tournament.existing) : await inTurns(pairRound(tournament.existing));
    tournament.add(...accepted(decision).events);
  }

  #finish(tournament: OpenTournament): Promise<void> {
    const { stall, players } = tournament.existing;
    if (!stall) return this.tournaments.end(tournament, 'FINISHED', 'COMPLETED');
    const status = players.some(({ played }) => played > 0) ? 'FINISHED' : 'CANCELLED';
    return this.tournaments.end(tournament, status, 'GAME_UNAVAILABLE');
  }
}

/** Gives the event loop a turn each time that the work yields. */
async function inTurns<Value>(work: Generator<void, Value>): Promise<Value> {
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    await setImmediate();
  }
}
