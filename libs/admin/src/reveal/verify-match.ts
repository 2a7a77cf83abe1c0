import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, found } from '@rollbook/api';
import { Discrepancy } from 'rollbook/engine';
import { EventStore } from '@rollbook/event-store';
import { MatchAudit, Matches, Secrets, Visibility } from '@rollbook/matches';

@ObjectType({ description: "Whether a match's events follow from its secret and its recorded actions." })
@Access('admin')
export class Verification {
  @Field(() => Boolean, { description: 'Whether all of them do.' })
  sound!: boolean;

  @Field(() => Int, { description: 'The last event that was checked: the newest, or the first that differs.' })
  version!: number;

  @Field(() => String, { nullable: true, description: 'What differs. Until the match is open, only where.' })
  problem!: string | null;
}

export class VerifyMatch extends Query<Verification> {
  constructor(readonly match: string) {
    super();
  }
}

@QueryHandler(VerifyMatch)
export class VerifyMatchHandler implements IQueryHandler<VerifyMatch> {
  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
    private readonly secrets: Secrets,
    private readonly visibility: Visibility,
  ) {}

  async execute({ match: id }: VerifyMatch): Promise<Verification> {
    const { state: match } = found(await this.matches.load(id), 'match');
    try {
      const audit = new MatchAudit(this.matches.gameOf(match), await this.secrets.read(match.terms.commitment));
      await audit.readTo(this.store.log, this.matches.nameOf(id), match.version);
      return { sound: true, version: match.version, problem: null };
    } catch (error) {
      if (!(error instanceof Discrepancy)) throw error;
      // The full message quotes the event, with all that it hides.
      const problem = this.visibility.isOpen(match)
        ? error.message
        : `Event ${error.version} does not follow from the secret and the recorded actions.`;
      return { sound: false, version: error.version, problem };
    }
  }
}
