import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Act, createClient, Register, Resign, RollbookError, type Client, type Document } from 'rollbook/client';
import type { MatchFields } from 'rollbook/client';
import { publicDice, type Game } from 'rollbook/engine';
import type { DemoBot } from 'rollbook/server';

const Attend: Document<unknown, { lobbyId: string }> = `
  subscription ($lobbyId: ID!) { lobbyUpdated(id: $lobbyId) { __typename } }`;

const RETRY_EVERY_MS = 250;
const RETRY_FOR_MS = 5000;

/** What all bots of a demo share. */
export interface Venue {
  readonly url: string;
  /** The pause before each action. */
  readonly paceMs: number;
  /** Ends every pause, after which the bots tidy up. */
  readonly closing: AbortSignal;
  /** Ends every request. */
  readonly closed: AbortSignal;
}

/** An account that plays through the public API, as any client would. */
export class Bot {
  private constructor(
    readonly id: string,
    readonly name: string,
    private readonly client: Client,
    private readonly venue: Venue,
  ) {}

  /** Its password is thrown away, so nobody can log in as a bot. */
  static async register(venue: Venue, nickname: string): Promise<Bot> {
    const client = createClient({ url: venue.url });
    const form = {
      email: `${randomBytes(8).toString('hex')}@demo.invalid`,
      password: randomBytes(24).toString('base64url'),
      name: `${nickname} Bot ${randomInt(100, 1000)}`,
    };
    const { token, account } = (await client.request(Register, form, { signal: venue.closed })).register;
    client.setToken(token);
    return new Bot(account.id, account.name, client, venue);
  }

  ask<Result, Variables extends object>(document: Document<Result, Variables>, variables: NoInfer<Variables>) {
    return this.client.request(document, variables, { signal: this.venue.closed });
  }

  /** For what the rules may well refuse, such as buying what another has just bought. Null when they do. */
  async attempt<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ) {
    try {
      return await this.ask(document, variables);
    } catch (error) {
      if (error instanceof RollbookError && error.code === 'REFUSED') return null;
      throw error;
    }
  }

  /** Keeps a socket open, so that the bot shows as present while it waits for others. Returns the way to close it. */
  attend(lobbyId: string): () => void {
    const ignore = () => undefined;
    return this.client.subscribe(Attend, { lobbyId }, { next: ignore, error: ignore });
  }

  /** Rejects once the demo is closing. */
  pause(ms = this.venue.paceMs): Promise<void> {
    return setTimeout(ms, undefined, { signal: this.venue.closing });
  }

  /** Plays what the game's own bot makes of the view. A real-time game refuses an action until its time has passed. */
  async move(game: Game, match: MatchFields): Promise<MatchFields> {
    const action = game.bot(match.view, publicDice('demo', match.id, match.version), match.seat ?? 0);
    const lastTryAt = Date.now() + RETRY_FOR_MS;
    await this.pause();
    while (Date.now() < lastTryAt) {
      const answer = await this.attempt(Act, { matchId: match.id, action });
      if (answer) return answer.act;
      await setTimeout(RETRY_EVERY_MS, undefined, { signal: this.venue.closing });
    }
    return (await this.ask(Act, { matchId: match.id, action })).act;
  }

  playing(game: Game): DemoBot {
    return { ask: this.ask.bind(this), attempt: this.attempt.bind(this), move: (match) => this.move(game, match) };
  }

  /** Does nothing to a match that is over. */
  async resign(matchId: string): Promise<void> {
    await this.attempt(Resign, { matchId });
  }
}
