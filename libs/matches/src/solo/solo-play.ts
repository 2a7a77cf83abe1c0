import { Injectable } from '@nestjs/common';
import { refused } from '@rollbook/api';
import type { Game } from 'rollbook/engine';
import { eventIn, EventStore, idIn, streamKind, Streams, THE_SERVER } from '@rollbook/event-store';
import type { OpenStream, StoredEvent, Unit } from '@rollbook/event-store';
import { z } from 'zod';
import { MatchCommands, type OpenMatch } from '../match-commands';
import { MATCH_CAP, Quotas } from '../quotas';
import { Secrets } from '../secrets';
import { dayOf } from './day';

const soloMatchBeganSchema = z.object({
  type: z.literal('SoloMatchBegan'),
  match: z.string(),
  game: z.string(),
  daily: z.string().nullable(),
  /** Whether it may reach a board. It is in the log, so that a rebuild of the boards needs no game. */
  ranked: z.boolean(),
});

const soloEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('NextMatchCommitted'), commitment: z.string() }),
  soloMatchBeganSchema,
]);
type SoloEvent = z.infer<typeof soloEventSchema>;

/** An account's state in solo games. */
export interface Solo {
  readonly nextCommitment: string | null;
  /** By game: the match begun last, challenges aside. */
  readonly latest: Readonly<Record<string, string>>;
  /** By game: the last challenge tried. */
  readonly dailies: Readonly<Record<string, { day: string; match: string }>>;
}

const soloKind = streamKind<Solo, SoloEvent>('solo', soloEventSchema, (before, event) => {
  const solo = before ?? { nextCommitment: null, latest: {}, dailies: {} };
  if (event.type === 'NextMatchCommitted') return { ...solo, nextCommitment: event.commitment };
  const { game, match, daily } = event;
  return daily === null
    ? { ...solo, nextCommitment: null, latest: { ...solo.latest, [game]: match } }
    : { ...solo, dailies: { ...solo.dailies, [game]: { day: daily, match } } };
});

export type OpenSolo = OpenStream<Solo, SoloEvent>;

/** What a stored SoloMatchBegan tells. */
export function soloStartIn(stored: StoredEvent) {
  return { ...eventIn(stored, soloMatchBeganSchema), account: idIn(soloKind.category, stored.stream) ?? '' };
}

/** Whether a player starts it with `startSolo`, and not from a lobby or through its house. */
export function isStartedDirectly({ seats, house }: Game): boolean {
  return seats.min === 1 && !house?.opensMatches;
}

/** One stream for each account, under the account's id. It hands each commitment to exactly one match. */
@Injectable()
export class SoloPlay extends Streams<Solo, SoloEvent> {
  constructor(
    store: EventStore,
    private readonly matchCommands: MatchCommands,
    private readonly secrets: Secrets,
    private readonly quotas: Quotas,
  ) {
    super(store, soloKind);
  }

  /** The commitment of the account's next solo match. The first is drawn when it is first asked for. */
  async nextCommitment(account: string): Promise<string | null> {
    const known = (await this.load(account))?.state.nextCommitment;
    if (known) return known;
    const versions = await this.change(THE_SERVER, account, null, async (solo) => {
      await this.#commit(solo);
    });
    return (await this.after(versions)).state.nextCommitment;
  }

  async begin(unit: Unit, solo: OpenSolo, game: Game, options: unknown, entropy: string | null): Promise<OpenMatch> {
    const commitment = await this.#commit(solo);
    const match = await this.#start(unit, solo, game, { options, commitment, entropy, daily: null });
    await this.#commit(solo);
    return match;
  }

  async beginDaily(unit: Unit, solo: OpenSolo, game: Game, options: unknown): Promise<OpenMatch> {
    const daily = dayOf(unit.now);
    if (solo.state?.dailies[game.id]?.day === daily) {
      throw refused('DAILY_ALREADY_TRIED', `You have had your try at today's ${game.title} challenge.`);
    }
    const commitment = await this.secrets.ofDay(game.id, daily);
    return this.#start(unit, solo, game, { options, commitment, entropy: null, daily });
  }

  async #commit(solo: OpenSolo): Promise<string> {
    const commitment = solo.state?.nextCommitment ?? (await this.secrets.draw());
    if (commitment !== solo.state?.nextCommitment) solo.add({ type: 'NextMatchCommitted', commitment });
    return commitment;
  }

  async #start(
    unit: Unit,
    solo: OpenSolo,
    game: Game,
    { entropy, ...terms }: { options: unknown; commitment: string; entropy: string | null; daily: string | null },
  ): Promise<OpenMatch> {
    await this.quotas.use(unit, MATCH_CAP, solo.id);
    const match = await this.matchCommands.start(unit, game, {
      ...terms,
      seats: [{ account: solo.id, host: true, seniority: 0 }],
      entropy: entropy === null ? [] : [entropy],
      turnSeconds: null,
      onAbandon: 'BOT',
      lobby: null,
      private: false,
      rated: false,
    });
    const ranked = isStartedDirectly(game) && game.ranked(terms.options);
    solo.add({ type: 'SoloMatchBegan', match: match.id, game: game.id, daily: terms.daily, ranked });
    return match;
  }
}
