import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiError, badInput, forbidden, found, parsed, type Maybe, type Player } from '@rollbook/api';
import { decideMatch, seatOfAccount } from 'rollbook/engine';
import type { Entry, Game, Match, MatchCommand, Seat } from 'rollbook/engine';
import { MatchCommands } from './match-commands';
import { Matches } from './matches';

export type Move =
  | {
      readonly type: 'Act';
      readonly action: unknown;
      readonly expectedVersion: Maybe<number>;
      /** For a game's own mutations, which must not reach another game's action of the same name. */
      readonly game?: string;
    }
  | { readonly type: 'Resign' | 'TakeSeatBack' };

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
  ) {}

  async execute({ sender, matchId, move }: Play): Promise<Played> {
    const payload = move.type === 'Act' ? [move.action, move.expectedVersion ?? null] : move.type;
    const versions = await this.matches.change(sender, matchId, payload, async (stream, unit) => {
      const match = found(stream.state, 'match');
      const seat = seatOfAccount(match, sender.account);
      if (seat === null) throw forbidden('You have no seat in this match.');
      await this.matchCommands.play(unit, stream, (game, _, context) =>
        decideMatch(game, match, commandFor(game, match, seat, move), context),
      );
    });

    const { state: match } = await this.matches.after(versions, matchId);
    const [before = 0] = versions[this.matches.nameOf(matchId)] ?? [];
    return { match, entries: () => this.matches.entries(match, before, match.version) };
  }
}

function commandFor(game: Game, match: Match, seat: Seat, move: Move): MatchCommand {
  if (move.type !== 'Act') return { type: move.type, seat };
  if ((move.game ?? game.id) !== game.id) throw badInput(`That is a match of ${game.title}.`, 'WRONG_GAME');
  const action = parsed(game.schemas.action, move.action, 'That action');
  if ((move.expectedVersion ?? match.version) !== match.version) {
    throw new ApiError('CONFLICT', `The match has moved on; it is at version ${match.version}.`, 'VERSION_MISMATCH');
  }
  return { type: 'Act', seat, by: 'PLAYER', action: { ...action } };
}
