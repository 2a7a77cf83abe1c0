import { Readable } from 'node:stream';
import { Controller, Get, Headers, Param, StreamableFile } from '@nestjs/common';
import { Tokens } from '@rollbook/accounts';
import { bearerToken, found, refused } from '@rollbook/api';
import { Matches } from './matches';
import { Records } from './records';
import { Sight } from './sight';

@Controller('matches')
export class RecordsController {
  constructor(
    private readonly tokens: Tokens,
    private readonly matches: Matches,
    private readonly sight: Sight,
    private readonly records: Records,
  ) {}

  @Get(':id/record')
  async record(@Param('id') id: string, @Headers('authorization') authorization?: string): Promise<StreamableFile> {
    const token = bearerToken(authorization);
    const caller = token === null ? null : await this.tokens.authenticate(token);
    const { state: match } = found(await this.matches.load(id), 'match');
    if (!this.sight.isOpen(this.sight.of(match, caller).summary)) {
      throw refused('RECORD_NOT_OPEN', 'A record is handed out once its match, and the day of a challenge, is over.');
    }
    return new StreamableFile(Readable.from(this.records.write(match), { objectMode: false }), {
      type: 'application/jsonl; charset=utf-8',
      disposition: `attachment; filename="${match.terms.game}-${match.terms.id}.jsonl"`,
    });
  }
}
