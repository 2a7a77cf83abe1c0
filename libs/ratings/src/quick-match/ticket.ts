import { streamKind } from '@rollbook/event-store';
import { z } from 'zod';

const lapseSchema = z.enum(['CANCELLED', 'EXPIRED']);

const ticketEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('TicketTaken'), game: z.string(), seats: z.int() }),
  z.object({ type: z.literal('TicketOfferedBots') }),
  z.object({ type: z.literal('TicketMatched'), lobby: z.string(), match: z.string() }),
  z.object({ type: z.literal('TicketLapsed'), status: lapseSchema }),
]);

export type TicketEvent = z.infer<typeof ticketEventSchema>;

/** One player's latest wait for one game. It outlives the wait, so that a player who polls learns how that ended. */
export interface Ticket {
  readonly game: string;
  readonly seats: number;
  readonly since: number;
  readonly status: 'WAITING' | 'MATCHED' | z.infer<typeof lapseSchema>;
  readonly botsOffered: boolean;
  readonly lobby: string | null;
  readonly match: string | null;
}

function evolve(ticket: Ticket | null, event: TicketEvent, at: number): Ticket {
  if (event.type === 'TicketTaken') {
    const { game, seats } = event;
    return { game, seats, since: at, status: 'WAITING', botsOffered: false, lobby: null, match: null };
  }
  if (!ticket) throw new Error('A ticket must begin with TicketTaken.');
  switch (event.type) {
    case 'TicketOfferedBots':
      return { ...ticket, botsOffered: true };
    case 'TicketMatched':
      return { ...ticket, status: 'MATCHED', botsOffered: false, lobby: event.lobby, match: event.match };
    case 'TicketLapsed':
      return { ...ticket, status: event.status, botsOffered: false };
  }
}

export const ticketKind = streamKind('ticket', ticketEventSchema, evolve);

export function ticketIdOf(game: string, account: string): string {
  return `${account}-${game}`;
}
