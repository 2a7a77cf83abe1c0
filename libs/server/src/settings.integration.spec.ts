import { readSettings, warningsAbout } from './settings';

describe('settings', () => {
  it.each([
    ['ROLLBOOK_ADMIN_PASWORD', 'ROLLBOOK_ADMIN_PASSWORD'],
    ['ROLLBOOK_DATA_DIR', 'ROLLBOOK_DATA'],
    ['ROLLBOOK_PORT', 'PORT'],
    ['ROLLBOOK_DATABASE_URL', 'DATABASE_URL'],
    ['rollbook_log_level', 'ROLLBOOK_LOG_LEVEL'],
  ])('%s is warned of, with %s and without its value', (name, nearest) => {
    expect(warningsAbout({ [name]: 'a secret', PATH: '/bin', ROLLBOOK_DATA: 'here', ROLLBOOK_TOKEN: 'rb_1' })).toEqual([
      `${name} is not a setting, and is ignored. The nearest is ${nearest}.`,
    ]);
  });

  it.each(['12#ab', 'pass#word', '12/ab', '12?ab', '#pass'])(
    'a URL is refused, and not cut short, at the password %s',
    (password) => {
      for (const [name, url] of [
        ['DATABASE_URL', `postgres://me:${password}@db/games`],
        ['REDIS_URL', `redis://me:${password}@cache/0`],
        ['REDIS_URL', `redis://:${password}@cache`],
      ]) {
        expect(() => readSettings({ [name]: url })).toThrow(
          new Error(`${name} must have any #, / or ? in its password written as %23, %2F or %3F.`),
        );
      }
    },
  );

  it.each([
    'postgres://me:a%23b@db/games',
    'postgres://me:a@b@db/games',
    'postgres://me@/games?host=/run/postgresql',
    'postgres:///games?host=/run/postgresql&user=me@corp',
    'postgresql://db/games?user=me@corp&sslrootcert=/etc/ca.crt',
  ])('%s is taken as it is', (url) => {
    expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url);
  });

  it.each([
    [{ SMTP_URL: 'smtp://mail' }, 'ROLLBOOK_MAIL_FROM must be set, since SMTP_URL is.'],
    [{ SMTP_URL: ' ', ROLLBOOK_MAIL_FROM: 'a@example.com' }, 'SMTP_URL must be set, since ROLLBOOK_MAIL_FROM is.'],
    [{ SMTP_URL: 'smtp://me:a#b@mail', ROLLBOOK_MAIL_FROM: 'a@example.com' }, /^SMTP_URL must have any #/],
    [{ SMTP_URL: 'smtp://mail', ROLLBOOK_MAIL_FROM: 'Games' }, /^ROLLBOOK_MAIL_FROM must be an address/],
    [{ ROLLBOOK_WEBHOOK_ALLOW: '10.0.0.0/8, *' }, /^ROLLBOOK_WEBHOOK_ALLOW must be addresses/],
  ])('%j stops the start', (environment, line) => {
    expect(() => readSettings(environment)).toThrow(line);
  });

  it('mail is from an address, with or without a name', () => {
    const from = (text) => readSettings({ SMTP_URL: 'smtps://mail', ROLLBOOK_MAIL_FROM: text }).mail.from;
    expect(from('games@example.com')).toEqual({ name: '', address: 'games@example.com' });
    expect(from('"Club, The" <games@example.com>')).toEqual({ name: 'Club, The', address: 'games@example.com' });
  });

  it('a metrics token that could be guessed is refused', () => {
    expect(() => readSettings({ ROLLBOOK_METRICS_TOKEN: 'secret' })).toThrow(
      /^ROLLBOOK_METRICS_TOKEN must have at least 16/,
    );
  });
});
