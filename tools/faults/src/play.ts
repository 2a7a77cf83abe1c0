import { inspect } from 'node:util';
import { CreateLobby, JoinLobby, PlayAsGuest, StartMatch, type VariablesOf } from 'rollbook/client';
import { itemAt } from 'rollbook/engine';
import { Pace } from './pace';
import { eventually } from './patience';
import { Player } from './player';
import type { Site } from './site';
import { Witness, type Moment } from './witness';

/** What players do again and again. It returns soon after the play is over, and leaves no match of its own changing. */
export type Pastime = (play: Play, host: Player, guest: Player) => Promise<void>;

/** What the players of one run share. */
export class Play {
  readonly witness = new Witness();
  readonly pace = new Pace();
  readonly admin: Player;
  isOver = false;
  readonly #closed = new AbortController();
  readonly #players = new Set<Player>();

  constructor(readonly site: Site) {
    this.admin = this.#newPlayer();
  }

  async newGuest(turn?: Player['turn']): Promise<Player> {
    const player = this.#newPlayer(turn);
    return player.become((await player.insist(PlayAsGuest, {})).playAsGuest);
  }

  /** It has no time limit, since each outage may put off what it waits for. The run's end has one. */
  async until(holds: () => boolean): Promise<void> {
    if (!(await eventually(holds, this.#closed.signal))) throw new Error('The run was closed.');
  }

  /** Notes an error that no fault excuses. */
  surprise(where: string, error: unknown): void {
    if (this.#closed.signal.aborted) return;
    this.witness.surprises.add(`In ${where}: ${String(error)}`);
    this.site.note(`surprise in ${where}: ${inspect(error, { depth: 4 })}`);
  }

  /** Lets the players finish what they have begun, with no more rests. */
  end(): void {
    this.isOver = true;
    this.pace.burst(Infinity);
  }

  close(): void {
    this.end();
    this.#closed.abort();
    for (const { client } of this.#players) client.close();
  }

  #newPlayer(turn = () => this.pace.turn()): Player {
    const player = new Player(this.site.url, this.witness, turn);
    this.#players.add(player);
    return player;
  }
}

export const openLobby = async (host: Player, form: VariablesOf<typeof CreateLobby>) =>
  (await host.command(CreateLobby, form)).createLobby.id;

/** Both players follow the match. */
export async function startMatch(lobbyId: string, host: Player, guest: Player): Promise<string> {
  const { id } = (await host.command(StartMatch, { lobbyId })).startMatch;
  await Promise.all([host.follow(id), guest.follow(id)]);
  return id;
}

/** Starts a match for two, with the host in the first seat. */
export async function meet(host: Player, guest: Player, form: VariablesOf<typeof CreateLobby>): Promise<string> {
  const lobbyId = await openLobby(host, form);
  await guest.command(JoinLobby, { lobbyId });
  return startMatch(lobbyId, host, guest);
}

/** For a match with no bots. */
export const moveInTurn = (players: readonly Player[], { id, toAct }: Moment) =>
  itemAt(players, itemAt(toAct, 0)).move(id);

export const hasEnded = (player: Player, id: string) => (player.followed(id)?.status ?? 'ACTIVE') !== 'ACTIVE';
