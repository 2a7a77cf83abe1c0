import { Context, Resolver, Subscription } from '@nestjs/graphql';
import { Access, ApiRequest, EACH_VALUE, feed, found, IdArg, Shared, type Caller } from '@rollbook/api';
import { Wakeup, type Folded } from '@rollbook/event-store';
import { PlacingModel } from './placing.model';
import { playerIn, type Tournament } from './rules/tournament';
import { TournamentModel } from './tournament.model';
import { Tournaments } from './tournaments';
import { Watchers } from './watchers';

const UPDATE_EVERY_MS = 1000;

@Resolver()
export class UpdatesResolver {
  readonly #shared = new WeakMap<Tournament, Shared>();

  constructor(
    private readonly tournaments: Tournaments,
    private readonly watchers: Watchers,
  ) {}

  @Subscription(() => TournamentModel, {
    ...EACH_VALUE,
    description: 'The tournament as it is now, and again after changes, about once a second at most.',
  })
  @Access('anyone')
  async tournamentUpdated(@Context() request: ApiRequest, @IdArg('id') id: string) {
    const now = found(await this.tournaments.load(id, request.pace), 'tournament');
    // Read now, since a request forgets its caller once it shares an answer.
    const caller = now.state.settings.password === null ? null : request.caller;
    return feed((signal) => this.#updates(now, caller, signal));
  }

  @Subscription(() => PlacingModel, {
    ...EACH_VALUE,
    nullable: true,
    description:
      "The caller's placing as it is now, and again as soon as it joins, withdraws, is seated or scores, and when " +
      'the tournament starts or ends. Null until it has joined.',
  })
  @Access('player')
  async placingUpdated(@Context() request: ApiRequest, @IdArg('tournamentId') id: string) {
    const now = found(await this.tournaments.load(id, request.pace), 'tournament');
    const account = request.player.id;
    return feed((signal) => this.#placings(now, account, signal));
  }

  async *#updates(now: Folded<Tournament>, caller: Caller | null, signal: AbortSignal) {
    for await (const folded of this.watchers.follow(now, signal, () => true)) {
      const model = TournamentModel.for({ caller }, folded);
      yield folded === now || model.playersHidden ? model : this.#share(model);
      // All who watch wake at the same moment, so they get one version and can share its answer.
      await new Wakeup().wait(signal, UPDATE_EVERY_MS - (Date.now() % UPDATE_EVERY_MS));
    }
  }

  #share(model: TournamentModel): Shared {
    const shared = this.#shared.get(model.state) ?? new Shared(model);
    this.#shared.set(model.state, shared);
    return shared;
  }

  async *#placings(now: Folded<Tournament>, account: string, signal: AbortSignal) {
    const differs = (given: Tournament, latest: Tournament) => {
      const [before, after] = [playerIn(given, account), playerIn(latest, account)];
      const isSame =
        before?.match === after?.match &&
        before?.withdrawn === after?.withdrawn &&
        before?.freeSince === after?.freeSince &&
        before?.points === after?.points;
      return !isSame || given.status !== latest.status;
    };
    for await (const folded of this.watchers.follow(now, signal, differs)) {
      yield new TournamentModel(folded, false).placingOf(account);
    }
  }
}
