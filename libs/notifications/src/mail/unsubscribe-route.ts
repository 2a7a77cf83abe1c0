import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { ApiError, RouteGuard } from '@rollbook/api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MailChoices } from './mail-choices';

const ROUTE = '/unsubscribe';

const withToken = (path: string, token: string) => `${path}?${new URLSearchParams({ token }).toString()}`;
const tokenOf = ({ url }: FastifyRequest) => new URL(url, 'http://host').searchParams.get('token') ?? '';

export const unsubscribePath = (token: string) => withToken(ROUTE, token);

/** One-click unsubscribing, as in RFC 8058. It is no controller, since only this route may take a multipart body. */
@Injectable()
export class UnsubscribeRoute implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly guard: RouteGuard,
    private readonly choices: MailChoices,
  ) {}

  onModuleInit(): void {
    void this.host.httpAdapter.getInstance().register((routes, _, done) => {
      routes.removeAllContentTypeParsers();
      routes.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
      // Mail programs fetch links unasked, so a GET only leads to a page with a button.
      routes.get(ROUTE, (request, reply) => reply.redirect(withToken('/play/unsubscribe/', tokenOf(request))));
      routes.post(ROUTE, (request, reply) => this.#unsubscribe(request, reply));
      done();
    });
  }

  async #unsubscribe(request: FastifyRequest, reply: FastifyReply): Promise<string> {
    await this.guard.admitRoute(request.raw, reply.raw, request.id);
    if (await this.choices.unsubscribe(tokenOf(request))) return 'You are unsubscribed.';
    throw new ApiError('NOT_FOUND', 'That link is not valid. You can turn the mail off in Settings.');
  }
}
