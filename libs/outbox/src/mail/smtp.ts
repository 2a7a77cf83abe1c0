import { hash } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { Site } from '@rollbook/api';
import { messageOf } from '@rollbook/event-store';
import { z } from 'zod';
import type { Outcome } from '../message';
import { htmlOf, oneLine, textOf, type Letter } from './letter';

export interface MailSettings {
  readonly smtpUrl: string;
  /** Without a name, mail is from the site's. */
  readonly from: { readonly name: string; readonly address: string };
}

/** The server refuses this address or this mail for good. A refused log-in or sender is the operator's to mend. */
const rejection = z.object({ responseCode: z.number().min(500), command: z.enum(['RCPT TO', 'DATA']) });

/** Hands letters to the operator's mail server, each on a connection of its own. */
export class Smtp {
  constructor(
    private readonly settings: MailSettings,
    private readonly site: Site,
  ) {}

  async send(id: string, letter: Letter, signal: AbortSignal): Promise<Outcome> {
    const { smtpUrl, from } = this.settings;
    // Loaded here, so that a server with no mail starts without it.
    const { createTransport } = await import('nodemailer');
    const transport = createTransport(withSafeLogIn(smtpUrl));
    try {
      await transport.sendMail({
        from: { name: from.name || this.site.name, address: from.address },
        to: { name: '', address: letter.to },
        subject: oneLine(letter.subject),
        // The same for each attempt, so that mail programs can drop a second copy.
        messageId: `<${hash('sha256', id).slice(0, 32)}@${from.address.split('@').pop() ?? ''}>`,
        headers: headersOf(letter),
        text: textOf(letter, this.site),
        html: htmlOf(letter, this.site),
        signal,
      });
      return { state: 'SENT' };
    } catch (error) {
      const answer = this.#redacted(messageOf(error), letter);
      if (rejection.safeParse(error).success) return { state: 'FAILED', answer };
      throw new Error(answer, { cause: error });
    } finally {
      transport.close();
    }
  }

  /** A server's answer goes to the log, and may repeat what it was sent. */
  #redacted(answer: string, { to }: Letter): string {
    const { username, password } = new URL(this.settings.smtpUrl);
    const plain = unescape(password);
    const asSent = [`\0${unescape(username)}\0${plain}`, plain].map((text) => Buffer.from(text).toString('base64'));
    const secrets = [to, to.toLowerCase(), ...(password ? [...asSent, password, plain] : [])];
    return secrets.reduce((text, secret) => text.replaceAll(secret, '…'), answer);
  }
}

/** A password leaves this machine only under TLS, unless the URL says otherwise. */
export function withSafeLogIn(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(url.hostname);
  if (!url.password || isLocal || url.protocol === 'smtps:' || url.searchParams.has('requireTLS')) return smtpUrl;
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

function headersOf({ unsubscribe }: Letter) {
  return {
    'Auto-Submitted': 'auto-generated',
    ...(unsubscribe && {
      // Left on one line, since some mail programs cannot read a folded address.
      'List-Unsubscribe': { prepared: true, value: `<${new URL(unsubscribe.url).href}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    }),
  };
}
