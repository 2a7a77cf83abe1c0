import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ConquestView } from '@rollbook/conquest';
import { itemAt } from 'rollbook/engine';
import { z } from 'zod';
import { inParallel } from './in-parallel';
import { Skirmish } from './skirmish';
import { Wire } from './wire';

export const ACT = `mutation ($id: ID!, $action: JSON!, $commandId: ID) {
  act(matchId: $id, action: $action, commandId: $commandId) { version } }`;
export const EVENTS_AND_VIEW = `subscription ($id: ID!, $after: Int) {
  matchUpdated(id: $id, after: $after) { events { version type data } match { version view } } }`;

export interface Update {
  readonly matchUpdated: { readonly match: Shown };
}

interface Shown {
  readonly version: number;
  readonly view: ConquestView;
}

export interface Player {
  readonly url: string;
  readonly token: string;
  readonly wire: Wire;
}

/** Registers accounts, each with a socket of its own. They take the nodes in turn. */
export async function registerPlayers(urls: readonly string[], count: number): Promise<Player[]> {
  return inParallel(count, 4, async (index) => {
    const url = itemAt(urls, index % urls.length);
    const stranger = await Wire.open(url);
    const { register } = await stranger.ask<{ register: { token: string } }>(
      'mutation ($email: String!) { register(email: $email, password: "a long password") { token } }',
      { email: `${randomUUID()}@example.test` },
    );
    stranger.close();
    return { url, token: register.token, wire: await Wire.open(url, register.token) };
  });
}

/** Starts a Conquest match for two through a lobby, and gives its id. */
export async function startConquest(host: Player, guest: Player, turnSeconds = 300): Promise<string> {
  const made = async ({ wire }: Player, mutation: string, variables: object) =>
    (await wire.ask<{ made: { id: string } }>(mutation, variables)).made.id;
  const create = 'mutation ($s: Int) { made: createLobby(game: "conquest", seats: 2, turnSeconds: $s) { id } }';
  const id = await made(host, create, { s: turnSeconds });
  await made(guest, 'mutation ($id: ID!) { made: joinLobby(lobbyId: $id) { id } }', { id });
  return made(host, 'mutation ($id: ID!) { made: startMatch(lobbyId: $id) { id } }', { id });
}

export interface TablePlan {
  /** What each seat subscribes to. */
  readonly subscription?: string;
  /** What a move is sent as. */
  readonly mutation?: string;
  readonly overHttp?: boolean;
}

/** A match in which both seats are subscribed, and which plays one move at a time. */
export class DrivenMatch {
  readonly #skirmish = new Skirmish();
  readonly #versions: number[];
  #shown: Shown;
  #onUpdate: (() => void) | undefined;

  static async open(players: readonly Player[], id: string, plan: TablePlan = {}): Promise<DrivenMatch> {
    const query = 'query ($id: ID!) { match(id: $id) { version view } }';
    const { match } = await itemAt(players, 0).wire.ask<{ match: Shown }>(query, { id });
    return new DrivenMatch(players, id, match, plan);
  }

  constructor(
    private readonly players: readonly Player[],
    readonly id: string,
    shown: Shown,
    private readonly plan: TablePlan,
  ) {
    this.#shown = shown;
    this.#versions = players.map(() => shown.version);
    for (const [seat, { wire }] of players.entries()) {
      wire.subscribe(plan.subscription ?? EVENTS_AND_VIEW, { id, after: shown.version }, ({ matchUpdated }: Update) => {
        this.#shown = matchUpdated.match;
        this.#versions[seat] = matchUpdated.match.version;
        this.#onUpdate?.();
      });
    }
  }

  get version(): number {
    return this.#shown.version;
  }

  /** Ends when the mover has its answer, and both seats have the move. */
  readonly move = async (): Promise<void> => {
    const { seat, action } = this.#skirmish.next(this.#shown.view);
    const player = itemAt(this.players, seat);
    const { mutation = ACT, overHttp } = this.plan;
    const variables = {
      id: this.id,
      action,
      after: this.version,
      expectedVersion: this.version,
      commandId: randomUUID(),
    };
    const { act } = await (overHttp ? post(player, mutation, variables) : player.wire.ask<Acted>(mutation, variables));
    while (this.#versions.some((version) => version < act.version)) {
      await new Promise<void>((resolve) => (this.#onUpdate = resolve));
    }
  };
}

/** Tables of new accounts and matches. With two nodes, the seats of each are on different ones. */
export async function withTables<Result>(
  urls: readonly string[],
  count: number,
  plan: TablePlan,
  work: (tables: DrivenMatch[]) => Promise<Result>,
): Promise<Result> {
  const players = await registerPlayers(urls, 2 * count);
  try {
    const tables = await inParallel(count, 8, async (index) => {
      const [host, guest] = [itemAt(players, 2 * index), itemAt(players, 2 * index + 1)];
      return DrivenMatch.open([host, guest], await startConquest(host, guest), plan);
    });
    return await work(tables);
  } finally {
    for (const { wire } of players) wire.close();
  }
}

const answerSchema = z.object({ data: z.object({ act: z.object({ version: z.number() }) }) });
type Acted = z.infer<typeof answerSchema>['data'];
const agent = new Agent({ keepAlive: true });

function post({ url, token }: Player, query: string, variables: object): Promise<Acted> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, { method: 'POST', agent, headers }, (response) => {
      resolve(json(response).then((answer) => answerSchema.parse(answer).data));
    })
      .on('error', reject)
      .end(JSON.stringify({ query, variables }));
  });
}
