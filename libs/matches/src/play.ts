import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiError, badInput, forbidden, found, parsed, refused, type Maybe, type Player } from '@rollbook/api';
import { decideMatch, seatOfAccount } from 'rollbook/engine';
import type { Entry, Game, Match, MatchCommand, OfferKind, Seat } from 'rollbook/engine';
import { Games } from './games';
import { MatchCommands } from './match-commands';
import { Matches } from './matches';
import { Outages } from './outages';

export type Move =
  | {
      readonly type: 'Act';
      readonly action: unknown;
      readonly expectedVersion: Maybe<number>;
      /** For a game's own mutations, which must not reach another game's action of the same name. */
      readonly game?: string;
    }
  | { readonly type: 'Resign' | 'TakeSeatBack' | 'Resume' }
  | { readonly type: 'MakeOffer'; readonly kind: OfferKind }
  | { readonly type: 'AnswerOffer'; readonly accept: boolean; readonly kind?: OfferKind };

export interface Played {
  /** Just after the command. */
  readonly match: Match;
  readonly entries: () => Promise<readonly Entry[]>;
}

/** What a player does from its seat. */
export class Play extends Command<Played> {
  constructor(
    readonly sender: Player,
    readonly matchId: string,
    readonly move: Move,
  ) {
    super();
  }
}

@CommandHandler(Play)
export class PlayHandler implements ICommandHandler<Play> {
  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly outages: Outages,
    private readonly games: Games,
  ) {}

  async execute({ sender, matchId, move }: Play): Promise<Played> {
    const versions = await this.matches.change(sender, matchId, payloadOf(move), async (stream, unit) => {
      const match = found(stream.state, 'match');
      const seat = seatOfAccount(match, sender.account);
      if (seat === null) throw forbidden('You have no seat in this match.');
      if (move.type === 'MakeOffer' && move.kind === 'TAKEBACK' && !this.games.allowsTakebacks(match.terms.game)) {
        throw refused('NO_TAKEBACKS', 'This game has no takebacks.');
      }
      // With a time for each turn, only a pause keeps what is left of it.
      const mayPause = 'kind' in move ? move.kind === 'PAUSE' : move.type === 'AnswerOffer';
      if (match.terms.clock || mayPause) await this.outages.makeUp(unit, stream);
      await this.matchCommands.play(unit, stream, (game, current, context) =>
        decideMatch(game, current, commandFor(game, match, seat, move), context),
      );
    });

    const { state: match } = await this.matches.after(versions, matchId);
    const [before = 0] = versions[this.matches.nameOf(matchId)] ?? [];
    return { match, entries: () => this.matches.entries(match, before, match.version) };
  }
}

function payloadOf(move: Move): unknown {
  if (move.type === 'Act') return [move.action, move.expectedVersion ?? null];
  return move.type === 'MakeOffer' || move.type === 'AnswerOffer' ? move : move.type;
}

function commandFor(game: Game, match: Match, seat: Seat, move: Move): MatchCommand {
  if (move.type !== 'Act') return { ...move, seat };
  if ((move.game ?? game.id) !== game.id) throw badInput(`That is a match of ${game.title}.`, 'WRONG_GAME');
  const action = parsed(game.schemas.action, move.action, 'That action');
  if ((move.expectedVersion ?? match.version) !== match.version) {
    throw new ApiError('CONFLICT', `The match has moved on; it is at version ${match.version}.`, 'VERSION_MISMATCH');
  }
  return { type: 'Act', seat, by: 'PLAYER', action: { ...action } };
}
