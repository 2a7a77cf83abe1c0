import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { afterThisFile } from './clean-up';
import { until } from './until';

export const MAIL_FROM = 'games@example.test';

/**
 * A real SMTP server on loopback, which takes smtp-server's options. While it is stopped it keeps its port, so that
 * nothing else can take that, and drops every connection.
 */
export async function startMailServer(options = {}) {
  const [{ SMTPServer }, { default: PostalMime }] = await Promise.all([import('smtp-server'), import('postal-mime')]);
  const mails = [];
  const taken = new Set();
  let up = true;
  const smtp = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      const raw = await buffer(stream);
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await PostalMime.parse(raw)), recipients, raw: raw.toString() });
      done();
    },
    ...options,
  }).on('error', () => undefined);
  const listener = smtp.listen(0, '127.0.0.1');
  listener.on('connection', (socket) => up || socket.resetAndDestroy());
  await once(listener, 'listening');
  afterThisFile(() => new Promise((resolve) => smtp.close(resolve)));

  const to = (address) => mails.filter(({ recipients }) => recipients.includes(address));
  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${listener.address().port}`, ROLLBOOK_MAIL_FROM: MAIL_FROM },
    mails,
    to,
    /** Waits for a mail to this address that no earlier call has given. */
    async next(address) {
      const mail = await until(() => to(address).find((one) => !taken.has(one)));
      taken.add(mail);
      return mail;
    },
    stop: () => void (up = false),
    start: () => void (up = true),
  };
}
