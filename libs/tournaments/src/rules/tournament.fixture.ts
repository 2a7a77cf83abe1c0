import { range } from 'rollbook/engine';
import { join, withdraw } from './decide';
import { scoreMatch } from './scoring';
import { standingsOf } from './standings';
import { pairRound, start, tablesToSeat } from './steps';
import { evolveTournament, playerIn } from './tournament';

/** A tournament in memory, whose players are named p0, p1 and so on, and whose time is put forward by hand. */
export class LocalTournament {
  state = null;
  now = 0;
  events = [];

  constructor(format, length, ratings, { seats = 2, teams = undefined } = {}) {
    this.teams = teams;
    const settings = { game: 'race', format, startsAt: 0, length, seats };
    this.add({ type: 'TournamentOpened', settings, host: 'host', name: 'name' });
    for (const rating of typeof ratings === 'number' ? range(ratings).map(() => 1500) : ratings) this.enter(rating);
    this.add(...start(this.state).events);
  }

  add(...events) {
    for (const event of events) {
      this.state = evolveTournament(this.state, event, this.now);
      this.events.push({ event, at: this.now });
    }
    return events;
  }

  enter(rating, account = `p${this.state.players.length}`) {
    this.add(...join(this.state, account, rating).events);
  }

  leave(account) {
    this.add(...withdraw(this.state, account, 'LEFT').events);
  }

  player = (account) => playerIn(this.state, account);
  order = () => standingsOf(this.state).map(({ player }) => player.account);

  begin(players) {
    const match = `m${this.events.length}`;
    this.add({ type: 'TournamentMatchBegan', match, players, teams: this.teams });
    return { match, players };
  }

  seat = () => tablesToSeat(this.state, this.now).map((players) => this.begin([...players]));

  pair = () => this.add(...finished(pairRound(this.state)).events);

  /** `ranks` are by seat, and 1 is the best. */
  end({ match }, ranks, { at = this.now, ...fields } = {}) {
    const winners = range(ranks.length).filter((seat) => ranks[seat] === Math.min(...ranks));
    const outcome = { reason: 'HOME', winners, ranks, scores: ranks, teams: this.teams, forfeited: [] };
    return this.add(...scoreMatch(this.state, { match, at, event: { type: 'MatchEnded', ...outcome, ...fields } }));
  }

  abort({ match }) {
    const event = { type: 'MatchAborted', reason: 'ADMIN', forfeited: [] };
    return this.add(...scoreMatch(this.state, { match, at: this.now, event }));
  }

  /** The state as another node has it, from the events or from a snapshot. */
  refolded() {
    const stored = JSON.parse(JSON.stringify(this.events));
    return JSON.parse(
      JSON.stringify(stored.reduce((state, { event, at }) => evolveTournament(state, event, at), null)),
    );
  }
}

export function finished(work) {
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}

export const [FIRST_WINS, SECOND_WINS, DRAW] = [
  [1, 2],
  [2, 1],
  [1, 1],
];
