import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ConquestView } from '@rollbook/conquest';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { MatchChanged, SendAction } from 'rollbook/client';
import { itemAt } from 'rollbook/engine';
import { z } from 'zod';
import { inParallel } from './in-parallel';
import { Skirmish } from './skirmish';
import { Wire } from './wire';

export const ACT = `mutation ($id: ID!, $action: JSON!, $commandId: ID) {
  act(matchId: $id, action: $action, commandId: $commandId) { version } }`;
export const EVENTS_AND_VIEW = `subscription ($id: ID!, $after: Int) {
  matchUpdated(id: $id, after: $after) { events { version type data } match { version view } } }`;

const [CHANGES, SEND_ACTION] = [String(MatchChanged), String(SendAction)];

interface Shown {
  readonly version: number;
  readonly view: ConquestView;
  readonly legalActions?: readonly object[];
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

export const startConquest = (host: Player, guest: Player, turnSeconds?: number) =>
  startMatch('conquest', host, guest, turnSeconds);

/** Starts a match for two through a lobby, and gives its id. */
async function startMatch(game: string, host: Player, guest: Player, turnSeconds = 300): Promise<string> {
  const made = async ({ wire }: Player, mutation: string, variables: object) =>
    (await wire.ask<{ made: { id: string } }>(mutation, variables)).made.id;
  const create = `mutation ($s: Int) { made: createLobby(game: "${game}", seats: 2, turnSeconds: $s) { id } }`;
  const id = await made(host, create, { s: turnSeconds });
  await made(guest, 'mutation ($id: ID!) { made: joinLobby(lobbyId: $id) { id } }', { id });
  return made(host, 'mutation ($id: ID!) { made: startMatch(lobbyId: $id) { id } }', { id });
}

/** By default, Conquest as the browser and the terminal play it. */
export interface TablePlan {
  /** Another game, whose seats ask for their legal actions and play the first. */
  readonly game?: string;
  /** Each seat asks for its whole view with each move, and for the events without their sentences. */
  readonly wholeView?: boolean;
  readonly overHttp?: boolean;
}

/** Gives `onMatch` the match after each of its updates. The first may be the match as it is now. */
export function follow(wire: Wire, id: string, after: number, plan: TablePlan, onMatch: (match: Shown) => void): void {
  if (plan.wholeView) {
    wire.subscribe(EVENTS_AND_VIEW, { id, after }, (data: { matchUpdated: { match: Shown } }) =>
      onMatch(data.matchUpdated.match),
    );
    return;
  }
  let match: Shown | undefined;
  const variables = { id, after, legalActions: plan.game !== undefined, text: false };
  wire.subscribe(CHANGES, variables, (data: { matchChanged: { patch: Operation[] } }) => {
    match = jsonPatch.applyPatch(match, data.matchChanged.patch).newDocument;
    if (match) onMatch(match);
  });
}

/** A match in which both seats are subscribed, and which plays one move at a time. */
export class DrivenMatch {
  readonly #skirmish = new Skirmish();
  #onUpdate: (() => void) | undefined;

  static async open(players: readonly Player[], id: string, plan: TablePlan = {}): Promise<DrivenMatch> {
    const query = `query ($id: ID!) { match(id: $id) { version view ${plan.game ? 'legalActions' : ''} } }`;
    const shown = players.map(async ({ wire }) => (await wire.ask<{ match: Shown }>(query, { id })).match);
    return new DrivenMatch(players, id, await Promise.all(shown), plan);
  }

  constructor(
    private readonly players: readonly Player[],
    readonly id: string,
    /** By seat. */
    private readonly shown: Shown[],
    private readonly plan: TablePlan,
  ) {
    for (const [seat, { wire }] of players.entries()) {
      follow(wire, id, this.version, plan, (match) => {
        shown[seat] = match;
        this.#onUpdate?.();
      });
    }
  }

  get version(): number {
    return itemAt(this.shown, 0).version;
  }

  /** Ends when the mover has its answer, and both seats have the move. */
  readonly move = async (): Promise<void> => {
    const { seat, action } = this.plan.game ? this.#firstLegal() : this.#skirmish.next(itemAt(this.shown, 0).view);
    const player = itemAt(this.players, seat);
    const variables = { id: this.id, action, expectedVersion: this.version, commandId: randomUUID() };
    const { act } = await (this.plan.overHttp
      ? post(player, variables)
      : player.wire.ask<Acted>(SEND_ACTION, variables));
    while (this.shown.some(({ version }) => version < act.version)) {
      await new Promise<void>((resolve) => (this.#onUpdate = resolve));
    }
  };

  #firstLegal() {
    const seat = this.shown.findIndex(({ legalActions }) => legalActions?.length);
    return { seat, action: itemAt(this.shown, seat).legalActions?.[0] };
  }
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
      return DrivenMatch.open([host, guest], await startMatch(plan.game ?? 'conquest', host, guest), plan);
    });
    return await work(tables);
  } finally {
    for (const { wire } of players) wire.close();
  }
}

const answerSchema = z.object({ data: z.object({ act: z.object({ version: z.number() }) }) });
type Acted = z.infer<typeof answerSchema>['data'];
const agent = new Agent({ keepAlive: true });

function post({ url, token }: Player, variables: object): Promise<Acted> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, { method: 'POST', agent, headers }, (response) => {
      resolve(json(response).then((answer) => answerSchema.parse(answer).data));
    })
      .on('error', reject)
      .end(JSON.stringify({ query: SEND_ACTION, variables }));
  });
}
