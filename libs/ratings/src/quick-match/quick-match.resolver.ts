import { CommandBus } from '@nestjs/cqrs';
import { Context, Int, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, EACH_VALUE, feed, IdArg, OptionalArg, type Maybe } from '@rollbook/api';
import { Lobbies, LobbyModel } from '@rollbook/lobbies';
import { GameModel, Games, SeenMatch, Visibility } from '@rollbook/matches';
import { ActInQueue, type QueueAction } from './act-in-queue';
import { Tickets } from './streams';
import { ticketIdOf } from './ticket';
import { TicketModel } from './ticket.model';

@Resolver(() => TicketModel)
export class QuickMatchResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly tickets: Tickets,
    private readonly games: Games,
    private readonly lobbies: Lobbies,
    private readonly visibility: Visibility,
  ) {}

  @Mutation(() => TicketModel, {
    description:
      'Waits for a rated match with players of near rating. Keep a socket open, or poll quickMatch. Until the caller has moved in the match that was found, it answers with that one.',
  })
  @Access('player')
  joinQuickMatch(
    @Context() request: ApiRequest,
    @IdArg('game') game: string,
    @OptionalArg('seats', Int, "The size of the table; the game's smallest by default.") seats: Maybe<number>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.#act(request, commandId, game, { type: 'Join', seats: seats ?? null });
  }

  @Mutation(() => TicketModel, { description: 'Stops waiting. The answer is MATCHED if it came too late.' })
  @Access('player')
  leaveQuickMatch(@Context() request: ApiRequest, @IdArg('game') game: string, @CommandIdArg() id: Maybe<string>) {
    return this.#act(request, id, game, { type: 'Leave' });
  }

  @Mutation(() => TicketModel, { description: 'Stops waiting, and starts an unrated match against bots.' })
  @Access('player')
  acceptBots(@Context() request: ApiRequest, @IdArg('game') game: string, @CommandIdArg() id: Maybe<string>) {
    return this.#act(request, id, game, { type: 'AcceptBots' });
  }

  @Query(() => TicketModel, { nullable: true, description: "The caller's latest wait for a game, if it has had one." })
  @Access('player')
  async quickMatch(@Context() { player }: ApiRequest, @IdArg('game') game: string) {
    const ticket = await this.tickets.load(ticketIdOf(this.games.named(game).id, player.id));
    return ticket && new TicketModel(ticket);
  }

  @Subscription(() => TicketModel, {
    ...EACH_VALUE,
    description: "The caller's latest wait for a game, if it has had one, and again after each change.",
  })
  @Access('player')
  quickMatchUpdated(@Context() { player }: ApiRequest, @IdArg('game') game: string) {
    const id = ticketIdOf(this.games.named(game).id, player.id);
    return feed((signal) => this.#updates(id, signal));
  }

  @ResolveField(() => GameModel, { description: 'What is to be played.' })
  @Access('player')
  game(@Parent() { ticket }: TicketModel) {
    return new GameModel(ticket.game, this.games.find(ticket.game));
  }

  @ResolveField(() => LobbyModel, { nullable: true, description: 'Once matched: the lobby, for chat and a rematch.' })
  @Access('player')
  async lobby(@Parent() { ticket }: TicketModel) {
    const lobby = await this.lobbies.load(ticket.lobby ?? '');
    return lobby && new LobbyModel(lobby);
  }

  @ResolveField(() => SeenMatch, { nullable: true, description: 'Once matched: the match, as it is now.' })
  @Access('player')
  match(@Context() { caller }: ApiRequest, @Parent() { ticket }: TicketModel) {
    return this.visibility.find(ticket.match ?? '', caller);
  }

  async #act(request: ApiRequest, commandId: Maybe<string>, game: string, action: QueueAction) {
    return new TicketModel(await this.commands.execute(new ActInQueue(request.sender(commandId), game, action)));
  }

  async *#updates(id: string, signal: AbortSignal) {
    const now = await this.tickets.load(id);
    if (now) yield new TicketModel(now);
    for await (const { folded } of this.tickets.follow(id, now, signal)) yield new TicketModel(folded);
  }
}
