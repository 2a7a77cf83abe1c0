import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, type Maybe, type Player } from '@rollbook/api';
import { EventStore, type ProjectionStatus } from '@rollbook/event-store';
import { Audit } from '../audit';

export class ActOnProjection extends Command<ProjectionStatus> {
  constructor(
    readonly admin: Player,
    readonly name: string,
    readonly action: 'PauseProjection' | 'ResumeProjection' | 'RebuildProjection',
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(ActOnProjection)
export class ActOnProjectionHandler implements ICommandHandler<ActOnProjection> {
  constructor(
    private readonly store: EventStore,
    private readonly audit: Audit,
  ) {}

  async execute({ admin, name, action, reason }: ActOnProjection): Promise<ProjectionStatus> {
    const { projections } = this.store;
    const isNamed = (candidate: { name: string }) => candidate.name === name;
    const projection = found(projections.all.find(isNamed), 'projection');
    await this.audit.perform(admin, { action, subject: name, reason });
    if (action === 'RebuildProjection') await projections.rebuild(projection);
    else await projections.setPaused(projection, action === 'PauseProjection');
    return found((await projections.statuses()).find(isNamed), 'projection');
  }
}
