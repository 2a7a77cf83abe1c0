import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, type Player } from '@rollbook/api';
import { EventStore, type ProjectionStatus } from '@rollbook/event-store';
import { Audit } from './audit';

export class RebuildProjection extends Command<ProjectionStatus> {
  constructor(
    readonly admin: Player,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RebuildProjection)
export class RebuildProjectionHandler implements ICommandHandler<RebuildProjection> {
  constructor(
    private readonly store: EventStore,
    private readonly audit: Audit,
  ) {}

  async execute({ admin, name }: RebuildProjection): Promise<ProjectionStatus> {
    const { projections } = this.store;
    const isNamed = (candidate: { name: string }) => candidate.name === name;
    const projection = found(projections.all.find(isNamed), 'projection');
    await this.audit.perform(admin, { action: 'RebuildProjection', subject: name, reason: null }, () => undefined);
    await projections.rebuild(projection);
    return found((await projections.statuses()).find(isNamed), 'projection');
  }
}
