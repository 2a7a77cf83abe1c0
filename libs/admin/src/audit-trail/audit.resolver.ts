import { QueryBus } from '@nestjs/cqrs';
import { Args, Field, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Accounts, Profile, Profiles, Texts } from '@rollbook/accounts';
import { Access, connectionOf, DateTime, Json, SafeInt } from '@rollbook/api';
import { idIn } from '@rollbook/event-store';
import { Admin } from '../models';
import type { AuditRow } from './audit.projection';
import { AuditSearchArgs, FindAuditEntries } from './find-audit-entries';

@ObjectType({ description: 'One action of an admin.' })
@Access('admin')
class AuditEntry {
  @Field(() => SafeInt, { description: 'The position of its event, whose commit holds all that the action did.' })
  position!: number;

  @Field(() => DateTime, { description: 'When it was done.' })
  at!: number;

  @Field(() => String, { description: 'Such as "BanAccount".' })
  action!: string;

  @Field(() => String, { description: 'The stream, projection or timer that was acted on.' })
  subject!: string;

  @Field(() => Json, { nullable: true, description: "The action's other arguments." })
  details!: unknown;
}

const AuditEntryConnection = connectionOf(AuditEntry, 'AuditEntry');

@Resolver(() => Admin)
export class AuditResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => AuditEntryConnection, { description: 'What admins have done, newest first.' })
  @Access('admin')
  audit(@Args() search: AuditSearchArgs) {
    return this.queries.execute(new FindAuditEntries(search));
  }
}

@Resolver(() => AuditEntry)
export class AuditEntryResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
    private readonly texts: Texts,
  ) {}

  @ResolveField(() => Profile, { description: 'Who did it.' })
  @Access('admin')
  admin(@Parent() { account }: AuditRow) {
    return this.profiles.get(account);
  }

  @ResolveField(() => Profile, { nullable: true, description: 'The subject, when that is an account.' })
  @Access('admin')
  player(@Parent() { subject }: AuditRow) {
    return this.profiles.find(idIn(this.accounts.kind.category, subject));
  }

  @ResolveField(() => String, { nullable: true, description: 'Null if none was given, or its author was erased.' })
  @Access('admin')
  reason(@Parent() { reason }: AuditRow) {
    return reason && this.texts.read(reason);
  }
}
