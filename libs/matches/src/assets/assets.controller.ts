import { mime } from '@fastify/send';
import { Controller, Get, Param, Res, StreamableFile } from '@nestjs/common';
import { found } from '@rollbook/api';
import type { FastifyReply } from 'fastify';
import { Assets } from './assets';

/** For a file that is opened as a page of its own: an SVG could otherwise run scripts on this origin. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

@Controller('games')
export class AssetsController {
  constructor(private readonly assets: Assets) {}

  @Get(':hash/:name')
  async file(
    @Param('hash') hash: string,
    @Param('name') name: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const bytes = found(await this.assets.read(hash, name), 'file');
    reply.header('cache-control', 'public, max-age=31536000, immutable').header('content-security-policy', INERT);
    return new StreamableFile(bytes, { type: mime.getType(name) ?? undefined });
  }
}
