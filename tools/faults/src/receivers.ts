import { createServer } from 'node:http';
import type { Server } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { listen, Relay } from './relay';

export interface Mail {
  readonly messageId: string;
  readonly to: string;
  readonly text: string;
}

export interface Post {
  readonly id: string;
  readonly body: string;
}

/** What has arrived, with every repeat. */
export interface Received {
  readonly mails: readonly Mail[];
  readonly posts: readonly Post[];
}

/** A server that can go down. It keeps its port meanwhile, and resets every connection. */
class Outlet {
  isUp = true;
  readonly relay = new Relay();

  constructor(private readonly server: Server) {}

  async start(): Promise<void> {
    const port = await listen(this.server);
    this.relay.targets = () => [this.isUp ? port : null];
    await this.relay.listen();
  }

  async goDownDuring(work: () => Promise<unknown>): Promise<void> {
    this.isUp = false;
    this.relay.cut();
    await work().finally(() => (this.isUp = true));
  }

  close(): void {
    this.relay.close();
    this.server.close();
  }
}

/** A mail server and a webhook's receiver, on loopback. */
export class Receivers implements Received {
  readonly mails: Mail[] = [];
  readonly posts: Post[] = [];

  readonly mail = new Outlet(
    new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      onData: (mail, _, done) => void this.#take(buffer(mail)).then(() => done(), done),
    }).on('error', () => undefined).server,
  );

  readonly webhook = new Outlet(
    createServer((request, response) => {
      text(request).then(
        (body) => {
          this.posts.push({ id: String(request.headers['webhook-id']), body });
          response.writeHead(204).end();
        },
        () => response.destroy(),
      );
    }),
  );

  get url(): string {
    return `http://127.0.0.1:${this.webhook.relay.port}/`;
  }

  get env(): Record<string, string> {
    return {
      SMTP_URL: `smtp://127.0.0.1:${this.mail.relay.port}`,
      ROLLBOOK_MAIL_FROM: 'games@example.test',
      ROLLBOOK_WEBHOOK_ALLOW: new URL(this.url).host,
    };
  }

  /** From the last mail to this address. */
  linkTokenFor(address: string): string | undefined {
    return /#token=([\w-]+)/.exec(this.mails.findLast(({ to }) => to === address)?.text ?? '')?.[1];
  }

  async #take(raw: Promise<Buffer>): Promise<void> {
    const { messageId = '', to, text = '' } = await PostalMime.parse(await raw);
    this.mails.push({ messageId, to: to?.[0]?.address ?? '', text });
  }
}
