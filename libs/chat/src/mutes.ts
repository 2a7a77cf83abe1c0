import { Injectable } from '@nestjs/common';
import { Accounts } from '@rollbook/accounts';
import { badInput, found, refused, timeLeft } from '@rollbook/api';
import { EventStore, streamKind, Streams, type Unit } from '@rollbook/event-store';
import { z } from 'zod';

export const MUTES = 'mute';

const muteEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('AccountMuted'), until: z.number() }),
  z.object({ type: z.literal('MuteLifted') }),
]);

interface Mute {
  readonly until: number | null;
}

/** Null when no mute is in force. A mute expires by the clock alone, with no event. */
export function mutedUntil(mute: Mute | null | undefined, now: number): number | null {
  return mute?.until != null && mute.until > now ? mute.until : null;
}

/** One stream for each account. Changes join the caller's command, so they commit with its audit entry. */
@Injectable()
export class Mutes extends Streams<Mute, z.infer<typeof muteEventSchema>> {
  constructor(
    store: EventStore,
    private readonly accounts: Accounts,
  ) {
    super(
      store,
      streamKind(MUTES, muteEventSchema, (_, event) => ({ until: 'until' in event ? event.until : null })),
    );
  }

  async until(account: string): Promise<number | null> {
    return mutedUntil((await this.load(account))?.state, this.store.clock.now());
  }

  /** For a command that shows typed text to others. It commits only if the account is still not muted. */
  async demandNone(unit: Unit, account: string): Promise<void> {
    const until = mutedUntil((await unit.open(this, account)).state, unit.now);
    if (until !== null) throw refused('MUTED', `You are muted for ${timeLeft(until, unit.now)}.`);
  }

  /** Replaces a mute that ends sooner. */
  async impose(unit: Unit, account: string, until: number): Promise<void> {
    if (until <= unit.now) throw badInput('A mute must end in the future.');
    found(await this.accounts.load(account), 'account');
    const mute = await unit.open(this, account);
    const held = mutedUntil(mute.state, unit.now);
    if (held !== null && held > until) {
      const length = timeLeft(held, unit.now);
      throw refused('ALREADY_MUTED', `That account is muted for ${length}. To shorten the mute, lift it first.`);
    }
    mute.add({ type: 'AccountMuted', until });
  }

  async lift(unit: Unit, account: string): Promise<void> {
    found(await this.accounts.load(account), 'account');
    const mute = await unit.open(this, account);
    if (mutedUntil(mute.state, unit.now) !== null) mute.add({ type: 'MuteLifted' });
  }
}
