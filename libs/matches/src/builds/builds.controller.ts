import { Controller, Get, Param, Res, StreamableFile } from '@nestjs/common';
import { forbidden, found, RouteGuard } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import type { FastifyReply } from 'fastify';
import { shortHash } from 'rollbook/engine';
import { findBuild } from './build.model';
import { readRules } from './files';

@Controller('builds')
export class BuildsController {
  constructor(
    private readonly guard: RouteGuard,
    private readonly store: EventStore,
  ) {}

  @Get(':game/:hash')
  async download(
    @Param('game') game: string,
    @Param('hash') hash: string,
    @Res({ passthrough: true }) { request, raw }: FastifyReply,
  ): Promise<StreamableFile> {
    const { caller, pace } = await this.guard.admitRoute(request.raw, raw, request.id);
    const { open } = found(await findBuild(this.store.sql, game, hash), 'build');
    if (!open && !caller?.admin) throw forbidden("This game's rules are closed, so only admins may download them.");
    const { code } = found(await pace.read(() => readRules(this.store.sql, hash)), 'build');
    return new StreamableFile(Buffer.from(code), {
      type: 'application/octet-stream',
      disposition: `attachment; filename="${game}-${shortHash(hash)}.cjs"`,
    });
  }
}
