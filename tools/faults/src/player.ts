import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { createClient, Register, RollbookError, type Client, type Document } from 'rollbook/client';
import type { Witness } from './witness';

export interface Moment {
  readonly id: string;
  readonly status: string;
  readonly version: number;
  readonly toAct: readonly number[];
  readonly suggestedAction: unknown;
}

export const MOMENT = 'id status version toAct suggestedAction';
const Look: Document<{ match: Moment }, { id: string }> = `query ($id: ID!) { match(id: $id) { ${MOMENT} } }`;
const Act: Document<{ act: Moment }, { id: string; action: unknown }> = `
  mutation ($id: ID!, $action: JSON!, $commandId: ID) { act(matchId: $id, action: $action, commandId: $commandId) { ${MOMENT} } }`;
const Updates: Document<
  { matchUpdated: { events: Witness['subscribers'][number]['heard'] } },
  { id: string; after: number }
> = `
  subscription ($id: ID!, $after: Int) { matchUpdated(id: $id, after: $after) { events { version type at } } }`;

/** Far longer than any fault, so that every command ends with a known outcome. */
const RETRY_FOR_MS = 180_000;
const PACE_MS = 100;

/** An account on the client that ships with Rollbook. It tells the witness all that it is told. */
export class Player {
  private constructor(
    readonly account: string,
    readonly client: Client,
    readonly witness: Witness,
  ) {}

  static async register(url: string, witness: Witness): Promise<Player> {
    const form = { email: `${randomUUID()}@example.test`, password: randomUUID() };
    // A registration cannot be sent again, so it is given all the time that a busy machine needs.
    const patient = createClient({ url, timeoutMs: RETRY_FOR_MS });
    const { token, account } = (await patient.request(Register, form)).register;
    patient.close();
    const client = createClient({ url, token, retryForMs: RETRY_FOR_MS, timeoutMs: 5000 });
    return new Player(account.id, client, witness);
  }

  async command<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ) {
    const commandId = randomUUID();
    const result = await this.client.request(document, { ...variables, commandId });
    this.witness.commands.push({ account: this.account, commandId });
    return result;
  }

  /** Null when the rules refuse it. */
  async attempt<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ) {
    try {
      return await this.command(document, variables);
    } catch (error) {
      if (error instanceof RollbookError && error.code === 'REFUSED') return null;
      throw error;
    }
  }

  async look(id: string): Promise<Moment> {
    return (await this.client.request(Look, { id })).match;
  }

  /** Plays the bot's suggestion, if there is one. */
  async move(before: Moment): Promise<Moment> {
    const { id, suggestedAction: action } = before;
    await setTimeout(PACE_MS);
    const after = action === null ? undefined : (await this.attempt(Act, { id, action }))?.act;
    // The platformer accepts standing idle, and stores nothing for it.
    if (after && after.version > before.version)
      this.witness.actions.push({ match: id, version: after.version, action });
    return after ?? this.look(id);
  }

  watch(match: string): void {
    const heard: Witness['subscribers'][number]['heard'] = [];
    this.witness.subscribers.push({ match, heard });
    const stop = this.client.subscribe(
      Updates,
      { id: match, after: 0 },
      {
        next({ matchUpdated: { events } }) {
          heard.push(...events);
          if (events.some(({ type }) => type === 'MatchEnded' || type === 'MatchAborted')) stop();
        },
        error: ({ message }) => this.witness.surprises.add(`A subscription ended: ${message}`),
        complete: () => this.witness.surprises.add('A subscription ended with no error.'),
      },
    );
  }
}
