import { Readable } from 'node:stream';
import { Controller, Get, Param, Res, StreamableFile } from '@nestjs/common';
import { found, refused, RouteGuard } from '@rollbook/api';
import type { FastifyReply } from 'fastify';
import { Matches } from './matches';
import { Records } from './records';
import { Visibility } from './visibility';

@Controller('matches')
export class RecordsController {
  constructor(
    private readonly guard: RouteGuard,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
    private readonly records: Records,
  ) {}

  @Get(':id/record')
  async record(
    @Param('id') id: string,
    @Res({ passthrough: true }) { request, raw }: FastifyReply,
  ): Promise<StreamableFile> {
    const { caller, pace } = await this.guard.admitRoute(request.raw, raw, request.id);
    const { state: match } = found(await pace.read(() => this.matches.load(id)), 'match');
    if (!this.visibility.isOpen(this.visibility.of(match, caller).summary)) {
      throw refused('RECORD_NOT_OPEN', 'A record is handed out once its match, and the day of a challenge, is over.');
    }
    return new StreamableFile(Readable.from(this.records.write(match, pace), { objectMode: false }), {
      type: 'application/jsonl; charset=utf-8',
      disposition: `attachment; filename="${match.terms.game}-${match.terms.id}.jsonl"`,
    });
  }
}
