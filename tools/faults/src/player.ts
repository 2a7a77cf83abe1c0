import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { createClient, MatchFollower, OpenMatch, PlayAction, RollbookError } from 'rollbook/client';
import type { Client, Document, MatchProgress } from 'rollbook/client';
import { PATIENCE_MS } from './patience';
import type { HeardEvent, Moment, Witness } from './witness';

const Look: Document<
  { match: Moment & { build: string; suggestedAction?: unknown; legalActions?: unknown[] } },
  { id: string; hint: boolean }
> = `query ($id: ID!, $hint: Boolean!) { match(id: $id) {
  id status version toAct view build suggestedAction @include(if: $hint) legalActions @skip(if: $hint) } }`;

const RETRY_AFTER_MS = 250;

/** Somebody on the client that ships with Rollbook. It tells the witness all that it is told. */
export class Player {
  account = '';
  readonly client: Client;
  /** By the id of the match. */
  readonly #followers = new Map<string, MatchFollower<MatchProgress>>();

  constructor(
    url: string,
    readonly witness: Witness,
    /** Resolves when its next command may go. */
    readonly turn: () => Promise<void>,
  ) {
    // It tries until every command has a known outcome.
    this.client = createClient({ url, retryForMs: PATIENCE_MS, timeoutMs: 5000 });
  }

  become({ token, account }: { token: string; account: { id: string } }): this {
    this.client.setToken(token);
    this.account = account.id;
    return this;
  }

  /** For a mutation that takes no command id, which the client does not send again by itself. */
  async insist<Result, Variables extends object>(document: Document<Result, Variables>, variables: NoInfer<Variables>) {
    for (const giveUpAt = Date.now() + PATIENCE_MS; ;) {
      try {
        return await this.client.request(document, variables);
      } catch (error) {
        const mayPass = error instanceof RollbookError && (error.transient || error.code === 'RATE_LIMITED');
        if (!mayPass || Date.now() > giveUpAt) throw error;
        await setTimeout(RETRY_AFTER_MS);
      }
    }
  }

  async commandAtOnce<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ) {
    const commandId = randomUUID();
    const result = await this.witness.answerTo(this.client.request(document, { ...variables, commandId }));
    this.witness.commands.push({ account: this.account, commandId });
    return result;
  }

  async command<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ) {
    await this.turn();
    return this.commandAtOnce(document, variables);
  }

  /** Null when the rules refuse it. */
  attempt<Result, Variables extends object>(document: Document<Result, Variables>, variables: NoInfer<Variables>) {
    return this.command(document, variables).catch(nullIfRefused);
  }

  /** With the bot's suggestion, or else with the legal actions. */
  async look(id: string, { hint = false } = {}) {
    const { match } = await this.client.request(Look, { id, hint });
    this.witness.compare(this.followed(id), match);
    return match;
  }

  /** Plays the bot's suggestion, and gives the match as it then is. */
  async move(id: string): Promise<Moment> {
    const match = await this.look(id, { hint: true });
    if (match.suggestedAction !== null) return this.act(match, match.suggestedAction);
    await this.turn();
    return match;
  }

  /** Over the socket in a match that it follows, as the pages do, and otherwise over HTTP. */
  async act(before: Moment, action: unknown): Promise<Moment> {
    const { id, version } = before;
    const follower = this.#followers.get(id);
    await this.turn();
    const answer = follower
      ? this.witness.answerTo(follower.act(action))
      : this.commandAtOnce(PlayAction, { id, action, after: version }).then(({ act }) => act);
    const after = await answer.catch(nullIfRefused);
    // The platformer accepts standing idle, and stores nothing for it.
    if (after && after.version > version) this.witness.actions.push({ match: id, version: after.version, action });
    return after ?? before;
  }

  /** As its changes have left it. */
  followed(id: string): Moment | undefined {
    return this.#followers.get(id)?.match;
  }

  async follow(id: string): Promise<void> {
    const { match: opened } = await this.client.request(OpenMatch, { id });
    if (!opened) throw new Error(`The match ${id} was started, and is not found.`);
    const follower = new MatchFollower<MatchProgress>(this.client, opened, 0);
    const heard: HeardEvent[] = [];
    this.#followers.set(id, follower);
    this.witness.subscribers.push({ match: id, heard });
    const stop = follower.follow(
      {},
      {
        next({ events, match }) {
          heard.push(...events.map(({ version, type, at }) => ({ version, type, at })));
          if (match.status !== 'ACTIVE' && heard.at(-1)?.version === match.version) stop();
        },
        error: ({ message }) => this.witness.surprises.add(`A subscription ended: ${message}`),
      },
    );
  }
}

export function nullIfRefused(error: unknown): null {
  if (error instanceof RollbookError && error.code === 'REFUSED') return null;
  throw error;
}
