import { Readable } from 'node:stream';
import { Controller, Get, Header, Res, StreamableFile } from '@nestjs/common';
import { RouteGuard } from '@rollbook/api';
import type { FastifyReply } from 'fastify';
import { Exports } from './exports';

@Controller('account')
export class ExportController {
  constructor(
    private readonly guard: RouteGuard,
    private readonly exports: Exports,
  ) {}

  @Get('export')
  @Header('cache-control', 'no-store')
  async download(@Res({ passthrough: true }) { request, raw }: FastifyReply): Promise<StreamableFile> {
    const { player, pace } = await this.guard.admitRoute(request.raw, raw, request.id);
    return new StreamableFile(Readable.from(this.exports.write(player.id, pace), { objectMode: false }), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="player-${player.id}.json"`,
    });
  }
}
